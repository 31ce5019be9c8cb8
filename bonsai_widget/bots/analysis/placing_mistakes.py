"""How one way to place a turn's tiles falls short of another."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from statistics import fmean
from typing import TypeAlias

from ...engine import scoring
from ...engine.goals import Colour
from ...engine.grid import Cell
from ...engine.moves import Verb
from ...engine.position import Position
from ...engine.pruning import withering
from ...engine.tiles import FLOWER, FRUIT, KINDS, LEAF, Kind, counted
from ...engine.tree import Tree
from ...engine.turn import after
from ...locales import Text
from ..reasons import joined, unmet_goals
from ..value.objective import reaches, tiles_short
from .decisions import Decision

#: A kind of mistake, and its reason.
_Finding: TypeAlias = tuple[str, Text]

# Fewer points than this are seldom the whole story before the last turn.
_MANY_POINTS = 3
# In half cells, from the bud's column.
_MIDDLE_OF_POT = 1


class _Placing:
    def __init__(self, decision: Decision) -> None:
        placed = [move for move in decision.moves if move.verb is Verb.PLACE]
        before, grown = decision.before.player, reduce(after, placed, decision.before).player
        self.tree = grown.tree
        self.gain = scoring.score(grown).total - scoring.score(before).total
        self.cells = {kind: {m.cell for m in placed if m.cell and m.kind is kind} for kind in KINDS}
        self.tiles = Counter({kind: len(cells) for kind, cells in self.cells.items()})
        self.claims = [m.goal for m in decision.onwards if m.goal and m.verb is Verb.CLAIM]


def placing_mistake(played: Decision, better: Decision) -> _Finding:
    """Which tiles to have placed, if others, and what that or other cells would have brought."""
    own, other = _Placing(played), _Placing(better)
    tiles = _tiles(own, other)
    effect = next(_effects(played.before, own, other), None)
    if not effect:
        return ("tiles-placed", tiles) if tiles else ("cells", _cells(own, other))
    return effect[0], joined(effect[1], tiles or _cells(own, other))


def _effects(position: Position, own: _Placing, other: _Placing) -> Iterator[_Finding]:
    """The most telling first."""
    for goal in other.claims:
        if not own.tree.meets(goal):
            yield "goal-missed", Text("why.goal-missed", goal=goal.label, n=goal.points)
    last = position.is_last_turn
    if other.tree.wood_room and not own.tree.wood_room and not last:
        yield "shut-in", Text("why.shut-in")
    withers, fewer = (
        withering(one.tree).bit_count() * position.mode.withers for one in (own, other)
    )
    if withers > fewer:
        yield "withering", Text("why.withering", n=withers, least=fewer)
    points = "points-missed", Text("why.points", n=other.gain, own=own.gain)
    # A gain that counts a tile which is about to wither would be a false one.
    more = 0 if last and fewer else other.gain - own.gain
    if more >= (1 if last else _MANY_POINTS):
        yield points
    if last:
        return
    yield from _goals(position, own.tree, other.tree)
    if more > 0:
        yield points
    for kind in (FRUIT, LEAF, FLOWER):
        left, most = (len(one.tree.cells_for(kind)) for one in (own, other))
        if most > left:
            yield "little-room", Text("why.room", kind=kind.label, n=most, own=left)


def _goals(position: Position, own: Tree, other: Tree) -> Iterator[_Finding]:
    for goal in unmet_goals(position):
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
    more, fewer = counted(lacking.elements()), counted(extra.elements())
    if lacking and extra:
        return Text("why.other-tiles", tiles=more, own=fewer)
    if lacking:
        return Text("why.more-tiles", tiles=more)
    return Text("why.fewer-tiles", own=fewer) if extra else None


def _cells(own: _Placing, other: _Placing) -> Text:
    """For the same tiles on other cells. A board may be mirrored, so no side is named."""
    kind: Kind = next(kind for kind in KINDS if own.cells[kind] != other.cells[kind])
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
