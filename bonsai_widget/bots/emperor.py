"""A wide search for a win of the Emperor's challenge. Unlike a bot, it knows the deck's order.

The challenge has hardly a wood or a leaf to spare. So the trees follow blueprints, which leaves
only the cards to choose, and a game is rated by the tiles that it lacks and could still get.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from ..engine import scoring
from ..engine.cards import GROWTH, HELPER, MASTER, PARCHMENT, Card
from ..engine.legal import legal_moves, may_place
from ..engine.moves import DONE, Move, Verb
from ..engine.position import Player, Position, Step
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Counts, Kind
from ..engine.tree import Tree
from ..engine.turn import after

Moves = tuple[Move, ...]

#: For each pot and kind: how many tiles the goals need, and their cells in order.
_BLUEPRINTS = (
    {
        WOOD: (10, "-1,1 -2,1 0,1 1,1 2,1 3,1 0,2 1,2 0,3"),
        LEAF: (1, "-3,1 -1,3"),
        FLOWER: (4, "-4,1 -3,2 -3,0 -4,2 -2,4"),
        FRUIT: (0, ""),
    },
    {
        WOOD: (4, "0,1 0,2 0,3"),
        LEAF: (7, "-1,1 -1,2 -1,3 -1,4 0,4 1,3 1,2 1,1"),
        FLOWER: (0, "-2,1 2,1 -2,3 -2,5 0,5 2,3"),
        FRUIT: (4, "-2,2 -2,4 -1,5 1,4 2,2"),
    },
)
_ORDER = (WOOD, LEAF, FRUIT, FLOWER)

# The worth of placing a needed tile, of getting one of each kind, and of a point.
_PLACED, _GOT, _POINT = 6.0, (10.0, 10.0, 3.0, 4.0), 0.7
_PARCHMENT_POINTS = {Card.PARCHMENT_WOOD: 14, Card.PARCHMENT_GROWTH: 4}


@cache
def _next_tile(tree: Tree, pot: int, kind: Kind) -> Move | None:
    planned = (Move(f"place {kind} {cell}") for cell in _BLUEPRINTS[pot][kind][1].split())
    return next((move for move in planned if move in tree.placements(kind)), None)


def _turns(position: Position, moves: Moves = ()) -> Iterator[tuple[Moves, Position]]:
    """The ways to finish a turn by the blueprints."""
    if position.step in (Step.ACTION, Step.OVER) and moves:
        yield moves, position
        return
    for move in _choices(position, moves):
        yield from _turns(after(position, move), (*moves, move))


def _choices(position: Position, moves: Moves) -> list[Move]:
    if position.step is not Step.PLACE:
        legal = [m for m in legal_moves(position) if m.verb not in (Verb.RENOUNCE, Verb.PRUNE)]
        if position.step is Step.DISCARD:
            return [min(legal, key=lambda move: -_rating(after(position, move).player))]
        return legal[:1] if position.step is Step.GOALS else legal
    player, choices = position.player, []
    last = moves[-1].kind if moves[-1].verb is Verb.PLACE else None
    for kind in _ORDER[_ORDER.index(last or WOOD) :]:
        if may_place(kind, player.hand, position.symbols) and (
            move := _next_tile(player.tree, player.pot, kind)
        ):
            choices.append(move)
            if position.symbols[kind.order]:  # its own symbol costs nothing to use
                return choices
    return choices or [DONE]


@cache
def _needs(trees: tuple[Tree, ...]) -> tuple[Counts, float]:
    """The tiles of each kind that are still to place, and what that costs."""
    by_pot = [
        [max(plan[kind][0] - tree.count(kind), 0) for kind in KINDS]
        for tree, plan in zip(trees, _BLUEPRINTS, strict=True)
    ]
    uneven = abs(sum(by_pot[0]) - sum(by_pot[1]))
    needs = tuple(map(sum, zip(*by_pot, strict=True)))
    return needs, _PLACED * sum(needs) + max(uneven - 4, 0)


@cache
def _points(trees: tuple[Tree, ...]) -> int:
    return sum(tree.score().total for tree in trees)


def _rating(player: Player) -> float:
    needs, cost = _needs(player.trees)
    for worth, need, held in zip(_GOT, needs, player.hand, strict=True):
        cost += worth * (need - held) if need > held else -0.5 * (held - need)
    return -cost


def _card_worth(card: Card, cards_left: int) -> float:
    """What a card is worth for the rest of the game."""
    if card.family is GROWTH:
        return _PLACED * cards_left / 14
    if card.family is PARCHMENT:
        return _POINT * _PARCHMENT_POINTS.get(card, 8)
    return 0 if card.family in (MASTER, HELPER) else cards_left / 7


class _Prospects:
    """The most that the rest of the deck can give, whatever the player holds."""

    def __init__(self, start: Position) -> None:
        self._bare = Player(start.player.trees, (0,) * len(KINDS), limit=99)
        self._known: dict[object, float] = {}

    def of(self, position: Position) -> float:
        key = _time_left(position), position.market
        if key not in self._known:
            position = position.copy()
            position.players = (self._bare,)
            worths = [self._action(position, move) for move in legal_moves(position)]
            self._known[key] = max(worths, default=0)
        return self._known[key]

    def _action(self, position: Position, move: Move) -> float:
        turn, worth = position.turn, 0.0
        position = after(position, move)
        while position.turn == turn:
            worth += _PLACED * 0.9 * sum(position.symbols)
            position = after(position, DONE if position.symbols else legal_moves(position)[0])
        worth += sum(each * held for each, held in zip(_GOT, position.player.hand, strict=True))
        worth += sum(_card_worth(card, len(position.deck)) for card in position.player.cards)
        return worth + self.of(position)


def _time_left(position: Position) -> tuple[int, int]:
    return len(position.deck), position.turns_left or 0


def search(start: Position, beam: int) -> Moves:
    """The best game that a beam of this width finds."""
    prospects = _Prospects(start)

    def promise(line: tuple[Moves, Position]) -> float:
        position = line[1]
        cards = sum(_card_worth(card, len(position.deck)) for card in position.player.cards)
        tiles = _POINT / 2 * _points(position.player.trees)
        return _rating(position.player) + cards + tiles + prospects.of(position)

    # Games are compared when they have equally many cards left, not after equally many turns.
    waiting: dict[tuple[int, int], dict[object, tuple[Moves, Position]]] = defaultdict(dict)
    waiting[_time_left(start)][None] = (), start
    while (time := max(waiting)) != (0, 0):
        for before, position in sorted(waiting.pop(time).values(), key=promise)[: -beam - 1 : -1]:
            for moves, end in _turns(position):
                player = end.player
                key = end.market, player.trees, player.hand, player.pot, tuple(sorted(player.cards))
                waiting[_time_left(end)].setdefault(key, (before + moves, end))
    return max(
        waiting[time].values(),
        key=lambda line: (len(line[1].player.claims), scoring.score(line[1].player).total),
    )[0]
