"""The coach of a learner's first game: one tip at a time, from the rules and the position."""

from ..engine.cards import GROWTH, HELPER, PARCHMENT, TOOL
from ..engine.game import Game
from ..engine.goals import Colour, Goal
from ..engine.legal import goals_due, larger_goals, legal_moves, may_place
from ..engine.moves import CULTIVATE, Move, Verb
from ..engine.position import Phase, Player, Position
from ..engine.scoring import parchment_points, tile_bonus
from ..engine.seats import Chooser, Seat
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Kind
from ..engine.turn import after
from ..locales import Text

#: This seed deals the simplest goals (brown, green, orange) and an easy first market.
FIRST_SEED = 19

# With this few cards left, a growth card, a tool or a larger goal comes too late to pay off.
_FEW_CARDS = 8
_GOOD_PARCHMENT = 6
_FEW = 2


def first_game(rival: Chooser | Seat) -> Game:
    """A gentle deal for two: the learner moves first."""
    return Game([None, rival], seed=FIRST_SEED)


def coach(game: Game, seat: int) -> Text | None:
    """A tip for the decision that this seat faces. None if it faces none."""
    position = game.position
    if position.phase is Phase.OVER or position.seat != seat:
        return None
    player, legal = position.player, game.legal_moves()
    match position.phase:
        case Phase.ACTION:
            return _action(position, player, legal)
        case Phase.PLACE:
            return _placing(position, player, legal)
        case Phase.GOALS:
            return _goals(position, player)
        case Phase.DISCARD:
            return _discard(position, player)
    return _choice(position, player)


def _choice(position: Position, player: Player) -> Text:
    if player.cards[-1].family is HELPER:
        return Text("coach.choose-for-helper")
    if position.is_last_turn:
        return Text("coach.choose-any")
    wants_fruit = position.phase is Phase.MASTER_TILE and not player.hand[FRUIT.order]
    if wants_fruit and (gain := _best_gain(player, FRUIT)) > 0:
        return Text("coach.choose-fruit", n=gain)
    if player.tree.wood_room.bit_count() <= _FEW and not player.hand[WOOD.order]:
        return Text("coach.choose-wood")
    return Text("coach.choose")


def _action(position: Position, player: Player, legal: list[Move]) -> Text:
    if position.is_last_turn:
        return Text("coach.last-turn" if any(player.hand) else "coach.last-turn-empty")
    if legal[0].verb is Verb.PRUNE:
        return Text("coach.prune")
    if not player.cards and player.tree.count(WOOD) == 1:
        return Text("coach.opening")
    held = sum(player.hand)
    can_place = CULTIVATE in legal and any(
        may_place(kind, player.hand, player.symbols) and player.tree.room_for(kind)
        for kind in KINDS
    )
    if can_place and (near := _one_tile_away(after(position, CULTIVATE))):
        return Text("coach.goal-in-reach", goal=near[0].label)
    if can_place and held >= player.limit - 1:
        return Text("coach.hand-full", n=held, limit=player.limit)
    if tip := _market(position, player, can_place):
        return tip
    if held and 0 < len(position.deck) <= _FEW_CARDS // 2:
        return Text("coach.ending", n=len(position.deck))
    if not can_place:
        return Text("coach.nothing-fits" if held else "coach.hand-empty")
    return Text("coach.either" if held > _FEW else "coach.gather")


def _one_tile_away(position: Position) -> tuple[Goal, Kind] | None:
    """While placing: the best open goal that one more tile would meet, and that tile's kind."""
    player = position.player
    near = [
        (goal, move.kind)
        for move in legal_moves(position)
        if move.kind and move.cell
        for goal in player.tree.grown(move.kind, move.cell).goals_met() - player.tree.goals_met()
        if goal in position.goals and player.is_open(goal)
    ]
    return max(near, key=lambda pair: (pair[0].points, pair[0]), default=None)


def _best_gain(player: Player, kind: Kind) -> int:
    """The most that the board shows on a cell for this kind, or 0 if it has no cell."""
    tree = player.tree
    totals = [tree.grown(kind, cell).score().total for cell in tree.cells_for(kind)]
    return max(totals) - tree.score().total + tile_bonus(player.cards, kind) if totals else 0


def _market(position: Position, player: Player, can_place: bool) -> Text | None:
    cards = [(slot, card) for slot, card in enumerate(position.market, 1) if card]
    worth, slot = max(
        (
            (parchment_points(player, card), slot)
            for slot, card in cards
            if card.family is PARCHMENT
        ),
        default=(0, 0),
    )
    if worth >= _GOOD_PARCHMENT:
        return Text("coach.parchment", slot=slot, n=worth)
    early = len(position.deck) > _FEW_CARDS
    for slot, card in reversed(cards):  # the slots on the right give more tiles
        if card.family is HELPER and can_place:
            return Text("coach.helper", slot=slot)
        if card.family is GROWTH and early:
            return Text("coach.growth", slot=slot, kind=card.tiles[0].label)
        if card.family is TOOL and early and card not in player.cards:
            return Text("coach.tool", slot=slot)
    return None


def _placing(position: Position, player: Player, legal: list[Move]) -> Text:
    tree = player.tree
    kinds = {move.kind for move in legal if move.kind}
    if not kinds:
        return Text("coach.done")
    if near := _one_tile_away(position):
        return Text("coach.goal-tile", goal=near[0].label, kind=near[1].label)
    if tree.wood_room.bit_count() <= _FEW and not position.is_last_turn:
        if WOOD in kinds:
            return Text("coach.wood-first")
        if LEAF in kinds:
            return Text("coach.keep-room")
    if FRUIT in kinds:
        return Text("coach.fruit", n=_best_gain(player, FRUIT))
    if LEAF in kinds:
        return Text("coach.leaves" if tree.count(LEAF) else "coach.first-leaf")
    if FLOWER in kinds:
        gain = _best_gain(player, FLOWER)
        return Text("coach.flower", n=gain) if gain > 0 else Text("coach.flower-crowded")
    outwards = any(
        goal.colour in (Colour.BLUE, Colour.PINK) and player.is_open(goal)
        for goal in position.goals
    )
    return Text("coach.wood-outwards" if outwards else "coach.wood")


def _goals(position: Position, player: Player) -> Text:
    goal = max(goals_due(position, player), key=lambda goal: goal.points)
    larger = larger_goals(position, goal)
    if not larger:
        return Text("coach.claim", goal=goal.label, n=goal.points)
    if len(position.deck) <= _FEW_CARDS:
        return Text("coach.claim-late", goal=goal.label, n=goal.points)
    other = larger[0]
    return Text(
        "coach.claim-or-wait",
        n=goal.points,
        goal=other.label,
        more=other.points,
        demand=other.demand,
    )


def _discard(position: Position, player: Player) -> Text:
    if position.is_last_turn:
        return Text("coach.discard-any")
    most = max(KINDS, key=lambda kind: player.hand[kind.order])
    return Text("coach.discard", kind=most.label, n=player.hand[most.order], limit=player.limit)
