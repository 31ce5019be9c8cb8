"""The coach of a learner's first game: one tip at a time.

A tip states a fact of the position in a beginner's words. One that points to a move is given only
where the analysis finds that move about as good as any.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..bots.action_reasons import cause
from ..bots.reasons import Stake, joined, new_cells
from ..engine.cards import GROWTH, HELPER, TOOL
from ..engine.game import Game
from ..engine.goals import Colour, Goal
from ..engine.legal import goals_due, larger_goals, legal_moves, may_place
from ..engine.moves import CHOOSE, CLAIM, CULTIVATE, DONE, MEDITATE, Move, Verb
from ..engine.position import Phase, Player, Position
from ..engine.scoring import final_parchment_points, tile_bonus
from ..engine.seats import Chooser, Seat
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Kind
from ..engine.tree import Tree
from ..engine.turn import after
from ..locales import Text

#: This seed deals the simplest goals (brown, green, orange) and an easy first market.
FIRST_SEED = 19

# With this few cards left, a growth card, a tool or a larger goal comes too late to pay off.
_FEW_CARDS = 8
_GOOD_PARCHMENT = 6
_FEW = 2
# A move counts as good if its worth is within this many points of the best.
_NEARLY_BEST = 2.5


class Tip(NamedTuple):
    text: Text
    #: The moves that the tip points to. Empty if it leaves the decision open.
    moves: tuple[Move, ...] = ()


def first_game(rival: Chooser | Seat) -> Game:
    """A gentle deal for two: the learner moves first."""
    return Game([None, rival], seed=FIRST_SEED)


def coach(game: Game, seat: int) -> Text | None:
    """A tip for the decision that this seat faces. None if it faces none."""
    position = game.position
    if position.phase is Phase.OVER or position.seat != seat:
        return None
    for tip in tips(position):
        if not tip.moves or not _good_turns(position).keys().isdisjoint(tip.moves):
            return tip.text
    return tip_for(position, next(iter(_good_turns(position).values())))


def _good_turns(position: Position) -> dict[Move, tuple[Move, ...]]:
    """The turns that are nearly best, keyed by their first moves, the best first."""
    from ..bots.analysis.ranking import ranked  # numpy loads only once a bot has to think

    found, _ = ranked(position)
    return {one.moves[0]: one.moves for one in found if one.worth > found[0].worth - _NEARLY_BEST}


def tip_for(position: Position, turn: tuple[Move, ...]) -> Text:
    """A tip from the reason of a good turn, for a position that no plain tip fits."""
    move = turn[0]
    if move.kind and move.verb is Verb.DISCARD:
        return _discard(position.player, move.kind)
    said = cause(position, turn, Stake())
    if move.kind:
        return joined(Text("coach.choose-kind", kind=move.kind.label), said)
    return said


def tips(position: Position) -> Iterator[Tip]:
    """The tips that are true of a position, the most useful first."""
    player, legal = position.player, list(legal_moves(position))
    match position.phase:
        case Phase.ACTION:
            yield from _action(position, player, legal)
        case Phase.PLACE:
            yield Tip(_placing(position, player, legal))
        case Phase.GOALS:
            yield from _goals(position, player)
        case Phase.DISCARD:
            if position.is_last_turn:
                yield Tip(Text("coach.discard-any"))
        case _:
            yield from _choice(position, player)


def _choice(position: Position, player: Player) -> Iterator[Tip]:
    tree = player.tree
    can_place = player.cards[-1].family is HELPER and tree.wood_room
    opens = _wood_opens_cells(tree)
    if can_place and opens and _best_gain(player, LEAF) > 0:
        yield Tip(Text("coach.choose-for-helper"))
    if position.is_last_turn:
        if not can_place:
            yield Tip(Text("coach.choose-any"))
        return
    wants_fruit = position.phase is Phase.MASTER_TILE and not player.hand[FRUIT.order]
    if wants_fruit and (gain := _best_gain(player, FRUIT)) > 0 and not position.mode.withers:
        yield Tip(Text("coach.choose-fruit", n=gain), (CHOOSE[FRUIT.order],))
    if opens and tree.wood_room.bit_count() <= _FEW and not player.hand[WOOD.order]:
        yield Tip(Text("coach.choose-wood"), (CHOOSE[WOOD.order],))
    yield Tip(Text("coach.choose" if tree.wood_room else "coach.choose-shut-in"))


def _wood_opens_cells(tree: Tree) -> bool:
    return any(new_cells(tree, tree.grown(WOOD, cell), WOOD) for cell in tree.cells_for(WOOD))


def _action(position: Position, player: Player, legal: list[Move]) -> Iterator[Tip]:
    if position.is_last_turn:
        yield Tip(Text("coach.last-turn" if any(player.hand) else "coach.last-turn-empty"))
        return
    if legal[0].verb is Verb.PRUNE:
        yield Tip(Text("coach.prune"))
    held, cultivate = sum(player.hand), (CULTIVATE,)
    is_opening = position.round == 1 and not player.cards and player.tree.count(WOOD) == 1
    if is_opening and held < player.limit and all(position.market):
        yield Tip(Text("coach.opening"))
    fits = any(player.hand[kind.order] and player.tree.room_for(kind) for kind in KINDS)
    can_place = CULTIVATE in legal and any(
        may_place(kind, player.hand, player.symbols) and player.tree.room_for(kind)
        for kind in KINDS
    )
    if can_place and (near := _one_tile_away(after(position, CULTIVATE))):
        yield Tip(Text("coach.goal-in-reach", goal=near[0].label), cultivate)
    if can_place and player.limit - 1 <= held <= player.limit:
        yield Tip(Text("coach.hand-full", n=held, limit=player.limit), cultivate)
    yield from _market(position, player, can_place)
    if can_place and 0 < len(position.deck) <= _FEW_CARDS // 2:
        yield Tip(Text("coach.ending", n=len(position.deck)), cultivate)
    if not held:
        yield Tip(Text("coach.hand-empty"), MEDITATE)
    elif not fits and player.tree.wood_room:
        yield Tip(Text("coach.nothing-fits"), MEDITATE)
    elif held <= _FEW:
        yield Tip(Text("coach.gather"), MEDITATE)


def _one_tile_away(position: Position) -> tuple[Goal, Kind] | None:
    """The best open goal that one more tile would meet, and that tile's kind."""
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


def _market(position: Position, player: Player, can_place: bool) -> Iterator[Tip]:
    # The slots on the right give more tiles.
    cards = [(slot, card) for slot, card in enumerate(position.market, 1) if card][::-1]
    worths = [(final_parchment_points(position, card), slot) for slot, card in cards]
    for worth, slot in sorted(worths, reverse=True):
        if worth >= _GOOD_PARCHMENT:
            yield Tip(Text("coach.parchment", slot=slot, n=worth), (MEDITATE[slot - 1],))
    early = len(position.deck) > _FEW_CARDS
    for slot, card in cards:
        take = (MEDITATE[slot - 1],)
        if card.family is HELPER and can_place:
            yield Tip(Text("coach.helper", slot=slot), take)
        if card.family is GROWTH and early:
            yield Tip(Text("coach.growth", slot=slot, kind=card.tiles[0].label), take)
        if card.family is TOOL and early and card not in player.cards:
            yield Tip(Text("coach.tool", slot=slot), take)


def _placing(position: Position, player: Player, legal: list[Move]) -> Text:
    tree = player.tree
    kinds = {move.kind for move in legal if move.kind}
    if not kinds:
        return Text("coach.done")
    if near := _one_tile_away(position):
        return Text("coach.goal-tile", goal=near[0].label, kind=near[1].label)
    if tree.wood_room.bit_count() <= _FEW and not position.is_last_turn:
        if WOOD in kinds and _wood_opens_cells(tree):
            return Text("coach.wood-first")
        if LEAF in kinds:
            return Text("coach.keep-room")
    if position.mode.withers and kinds & {FRUIT, FLOWER}:
        return Text("coach.withers")
    if FRUIT in kinds:
        return Text("coach.fruit", n=_best_gain(player, FRUIT))
    if LEAF in kinds:
        return Text("coach.leaves" if tree.count(LEAF) else "coach.first-leaf")
    if FLOWER in kinds:
        if (gain := _best_gain(player, FLOWER)) > 0:
            return Text("coach.flower", n=gain)
        return Text("coach.flower-crowded" if DONE in legal else "coach.flower-owed")
    if not _wood_opens_cells(tree):
        return Text("coach.wood-opens-none")
    outwards = any(
        goal.colour in (Colour.BLUE, Colour.PINK) and player.is_open(goal) and not tree.meets(goal)
        for goal in position.goals
    )
    return Text("coach.wood-outwards" if outwards else "coach.wood")


def _goals(position: Position, player: Player) -> Iterator[Tip]:
    goal = max(goals_due(position, player), key=lambda goal: goal.points)
    larger, claim = larger_goals(position, goal), (CLAIM[goal],)
    if not larger:
        yield Tip(Text("coach.claim", goal=goal.label, n=goal.points), claim)
    elif len(position.deck) <= _FEW_CARDS:
        yield Tip(Text("coach.claim-late", goal=goal.label, n=goal.points), claim)
    else:
        other = larger[0]
        details = {"goal": other.label, "demand": other.demand}
        yield Tip(Text("coach.claim-or-wait", n=goal.points, more=other.points, **details))


def _discard(player: Player, kind: Kind) -> Text:
    """A tip that names the kind that the analysis would discard."""
    held, tip = player.hand[kind.order], Text("coach.discard", limit=player.limit, kind=kind.label)
    if not any(tree.room_for(kind) for tree in player.trees):
        return joined(tip, Text("hint.discard-no-room", kind=kind.label))
    return joined(tip, Text("coach.discard-spare", n=held)) if held > 1 else tip
