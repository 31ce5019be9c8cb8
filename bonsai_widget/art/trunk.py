"""Wood tiles as one trunk: which grows from which, how thick, and along what curve."""

from functools import lru_cache
from math import sin
from typing import NamedTuple

from ..engine.grid import BUD, Cell, neighbours
from .geometry import centre, jitter, points, unit

_SOIL = 2j
_THICKEST = 29


class Bough(NamedTuple):
    """A tapering quadratic curve through one cell."""

    start: complex
    bend: complex
    end: complex
    start_width: float
    end_width: float

    def at(self, along: float, across: float = 0) -> complex:
        """A point on it: along runs from 0 to 1, and across from -1 to 1, edge to edge."""
        back = self.start + (self.bend - self.start) * along
        ahead = self.bend + (self.end - self.bend) * along
        width = self.start_width + (self.end_width - self.start_width) * along
        return back + (ahead - back) * along + unit(ahead - back) * 0.5j * width * across

    def heading(self) -> complex:
        return self.end - self.start

    def outline(self) -> str:
        # A bough starts a little inside the bough before it, to cover that one's end.
        lap = unit(self.start - self.bend)
        left = _through(self.at(0, -1) + lap, self.at(0.5, -1), self.at(1, -1))
        right = _through(self.at(1, 1), self.at(0.5, 1), self.at(0, 1) + lap)
        return f"M{points(left[0])}Q{points(*left[1:])}L{points(right[0])}Q{points(*right[1:])}"

    def streak(self, first: float, last: float, across: float, breadth: float) -> str:
        """A brush stroke along the grain, pointed at both ends."""
        start, end, middle = self.at(first, across), self.at(last, across), (first + last) / 2
        out = _through(start, self.at(middle, across - breadth), end)[1]
        back = _through(end, self.at(middle, across + breadth), start)[1]
        return f"M{points(start, places=0)}Q{points(out, end, back, start, places=0)}"


def grow(wood: set[Cell], leaves: set[Cell]) -> dict[Cell, list[Bough]]:
    """Each wood cell's boughs, the main one first. A cell follows the one it grows from."""
    parents = _parents(wood)
    loads = dict.fromkeys(parents, 1)
    children: dict[Cell, list[Cell]] = {cell: [] for cell in parents}
    for cell, parent in reversed(parents.items()):
        if parent is not None:
            loads[parent] += loads[cell]
            children[parent].append(cell)
    widths = {cell: min(6.5 + 6.2 * load**0.5, _THICKEST) for cell, load in loads.items()}

    boughs = {}
    for cell, parent in parents.items():
        bend = _bend(cell)
        if parent is not None:
            start = (_bend(parent) + bend) / 2
        else:
            start = _SOIL if cell == BUD else bend + 18j
        width = widths[cell] * (1.3 if cell == BUD else 1)
        boughs[cell] = [
            Bough(start, bend, (bend + _bend(child)) / 2, width, widths[child])
            for child in sorted(children[cell], key=loads.__getitem__, reverse=True)
        ] or [Bough(start, bend, _tip(cell, start, leaves), width, 2.5)]
    return boughs


def roots(bud: Bough) -> str:
    """The outline of the flare where the trunk grips the soil."""
    left, right = bud.at(0.7, -0.9), bud.at(0.7, 0.9)
    waist, reach = bud.start_width * 0.5, bud.start_width * 0.75 + 11
    return (
        f"M{points(_SOIL - reach)}Q{points(-waist - 2j, left)}"
        f"L{points(right)}Q{points(waist - 2j, _SOIL + reach)}"
    )


def _parents(wood: set[Cell]) -> dict[Cell, Cell | None]:
    """Each wood cell's parent on a shortest way from the bud. Loose wood makes its own trunk."""
    parents: dict[Cell, Cell | None] = {}
    for root in sorted(wood, key=lambda cell: (abs(centre(cell)), cell)):
        if root in parents:
            continue
        parents[root] = None
        reached = [root]
        for cell in reached:
            for near in neighbours(cell):
                if near in wood and near not in parents:
                    parents[near] = cell
                    reached.append(near)
    return parents


@lru_cache(maxsize=512)
def _bend(cell: Cell) -> complex:
    """A bough's bend, which is off the centre so that a straight row of tiles winds."""
    if cell == BUD:
        return -9j
    q, r = cell
    sway = complex(6 * sin(2.1 * r + 3), 5 * sin(2.1 * q + 1))
    return centre(cell) + sway + 1.5 * complex(jitter(q, r), jitter(r, q, 0))


def _tip(cell: Cell, start: complex, leaves: set[Cell]) -> complex:
    """Where a limb ends: it turns upwards, or runs into a leaf that lies that way."""
    here = centre(cell)
    onward = unit(unit(here - start) - 0.5j + 0.4 * jitter(cell))
    ways = [unit(centre(near) - here) for near in neighbours(cell) if near in leaves]
    ahead = [way for way in ways if (way / unit(here - start)).real > 0.2]
    if ahead:
        return here + 23 * min(ahead, key=lambda way: abs(way - onward))
    return here + (27 if cell == BUD else 19) * onward


def _through(start: complex, middle: complex, end: complex) -> tuple[complex, complex, complex]:
    """The quadratic curve that passes three points, as its ends and control point."""
    return start, 2 * middle - (start + end) / 2, end
