"""How one way to place a turn's tiles falls short of another."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from statistics import fmean
from typing import TypeAlias

from ...engine.goals import Colour, Goal
from ...engine.grid import Cell
from ...engine.moves import Verb
from ...engine.position import Position
from ...engine.pruning import withering
from ...engine.tiles import FLOWER, FRUIT, KINDS, LEAF, Kind, tiles_in_words
from ...engine.tree import Tree
from ...engine.turn import after
from ...locales import Text
from ..reasons import Stake, points_gained, unmet_goals
from ..value.objective import reaches, tiles_short
from .decisions import Decision

#: A kind of mistake, and its reason.
_Finding: TypeAlias = tuple[str, Text]
_Findings: TypeAlias = Iterator[_Finding]


# Fewer points than this are seldom the whole story before the last turn.
_MANY_POINTS = 3
# A goal that is more tiles away than this is seldom why a turn was better.
_FARTHEST_GOAL = 4
# The pot's middle lies so many half cells from the bud's column.
_MIDDLE_OF_POT = 1


class _Placing:
    def __init__(self, decision: Decision) -> None:
        placed = [move for move in decision.moves if move.verb is Verb.PLACE]
        then = reduce(after, placed, decision.before)
        self.tree, self.gain = then.player.tree, points_gained(decision.before, then)
        self.withering = sum(
            withering(tree).bit_count() for tree in then.player.trees if then.mode.withers
        )
        self.cells = {kind: {m.cell for m in placed if m.cell and m.kind is kind} for kind in KINDS}
        self.tiles = Counter({kind: len(cells) for kind, cells in self.cells.items()})
        self.claims = [m.goal for m in decision.onwards if m.goal and m.verb is Verb.CLAIM]


def placing_mistake(played: Decision, better: Decision, stake: Stake) -> _Finding:
    """What other tiles or cells would have brought. Failing that, which they were."""
    own, other = _Placing(played), _Placing(better)
    if found := next(_effects(played.before, own, other, stake), None):
        return found
    tiles = _tiles(own, other)
    return ("tiles-placed", tiles) if tiles else ("cells", _cells(own, other))


def _effects(position: Position, own: _Placing, other: _Placing, stake: Stake) -> _Findings:
    """The most telling first."""
    for goal in other.claims:
        if not own.tree.meets(goal) and (stake.part == "goal" or position.is_last_turn):
            yield "goal-missed", Text("why.goal-missed", goal=goal.label, n=goal.points)
    last = position.is_last_turn
    if other.tree.wood_room and not own.tree.wood_room and not last:
        yield "shut-in", Text("why.shut-in")
    if own.withering > other.withering:
        yield "withering", Text("why.withering", n=own.withering, least=other.withering)
    if not last:
        yield from _for_stake(position, own, other, stake)
    points = "points-missed", Text("why.points", n=other.gain, own=own.gain)
    more = other.gain - own.gain
    if more >= (1 if last else _MANY_POINTS):
        yield points
    if last:
        return
    near = [one for one in unmet_goals(position) if tiles_short(other.tree, one) <= _FARTHEST_GOAL]
    for goal in near:
        yield from _goal(goal, own.tree, other.tree)
    if more > 0:
        yield points
    for kind in (FRUIT, LEAF, FLOWER):
        yield from _room(kind, own.tree, other.tree)


def _for_stake(position: Position, own: _Placing, other: _Placing, stake: Stake) -> _Findings:
    if stake.part == "goal" and stake.goal and stake.goal in unmet_goals(position):
        yield from _goal(stake.goal, own.tree, other.tree)
    if not (kind := stake.kind):
        return
    if other.tiles[kind] > own.tiles[kind] and (tiles := _tiles(own, other)):
        yield "tiles-placed", tiles
    sides, most = own.tree.flower_points(), other.tree.flower_points()
    if stake.part == "flower" and most > sides:
        yield "points-missed", Text("why.flower-sides", n=most, own=sides)
    if other.tiles[kind] == own.tiles[kind]:
        # Flowers have cells to spare, as a rule, and leaves make room for both.
        for one in {FLOWER: (LEAF,), FRUIT: (FRUIT, LEAF)}.get(kind, (kind,)):
            yield from _room(one, own.tree, other.tree)


def _room(kind: Kind, own: Tree, other: Tree) -> _Findings:
    left, most = (len(tree.cells_for(kind)) for tree in (own, other))
    if most > left:
        yield "little-room", Text("why.room", kind=kind.label, n=most, own=left)


def _goal(goal: Goal, own: Tree, other: Tree) -> _Findings:
    have, less = (min(tree.progress(goal), goal.need) for tree in (other, own))
    if have > less:
        text = Text("why.nearer", goal=goal.label, have=have, need=goal.need, own=less)
        yield "away-from-goal", text
    elif (goal.colour is Colour.BLUE and tiles_short(other, goal) < tiles_short(own, goal)) or (
        goal.colour is Colour.PINK and _tiles_to_protrude(other) < _tiles_to_protrude(own)
    ):
        yield "away-from-goal", Text("why.reach", goal=goal.label)


def _tiles_to_protrude(tree: Tree) -> int:
    return min(reaches(tree, tree.filled, tree.room_for(FLOWER)))


def _tiles(own: _Placing, other: _Placing) -> Text | None:
    lacking, extra = other.tiles - own.tiles, own.tiles - other.tiles
    more, fewer = tiles_in_words(lacking.elements()), tiles_in_words(extra.elements())
    if lacking and extra:
        return Text("why.other-tiles", tiles=more, own=fewer)
    if lacking:
        return Text("why.more-tiles", tiles=more)
    return Text("why.fewer-tiles", own=fewer) if extra else None


def _cells(own: _Placing, other: _Placing) -> Text:
    """The advice for a turn that put the right tiles on the wrong cells."""
    return _cells_of(next(one for one in KINDS if own.cells[one] != other.cells[one]), own, other)


def _cells_of(kind: Kind, own: _Placing, other: _Placing) -> Text:
    """The advice on one kind's cells. A board may be mirrored, so no side is named."""
    (own_x, own_y), (x, y) = (
        _centre(one.cells[kind] - another.cells[kind])
        for one, another in ((own, other), (other, own))
    )
    ways = {
        "outwards": abs(x) - abs(own_x),
        "inwards": abs(own_x) - abs(x),
        "higher": 2 * (y - own_y),
        "lower": 2 * (own_y - y),
        "across": abs(x - own_x) if x * own_x < 0 else 0,
    }
    way = max(ways, key=ways.__getitem__)
    return Text(f"why.{way if ways[way] > 0 else 'elsewhere'}", kind=kind.label)


def _centre(cells: set[Cell]) -> tuple[float, float]:
    return fmean(2 * q + r - _MIDDLE_OF_POT for q, r in cells), fmean(r for _, r in cells)
