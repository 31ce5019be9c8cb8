"""The hexagonal grid, the pot on it, and its cells as bits of an integer."""

from collections.abc import Callable, Iterable
from functools import lru_cache

Cell = tuple[int, int]

BUD: Cell = (0, 0)
DIRECTIONS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
POT = frozenset((q, r) for r, left in ((0, -2), (-1, -1), (-2, 0)) for q in range(left, 4)) - {BUD}

#: A cell protrudes from these values of x = 2q + r outwards, and is below from this row down.
LEFT_X, RIGHT_X, BELOW_R = -4, 6, -2

_FIRST_RADIUS = 16
# Tiles keep this far from a frame's border, so that shifted bits never wrap into another row.
_MARGIN = 4


def neighbours(cell: Cell) -> list[Cell]:
    """The six cells round a cell, in order."""
    q, r = cell
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


class Frame:
    """A square part of the grid, in which a set of cells is one integer with a bit for each.

    A tree that nears its border moves to a frame twice as wide, so the grid has no edge.
    """

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.side = 2 * radius
        self.pot = self.mask(POT)
        #: Every cell but the pot's. `& ~mask` is slow on long integers, so trees start from this.
        self.outside_pot = (1 << self.side**2) - 1 - self.pot
        self.left = self._rows(lambda r: (-radius, (LEFT_X - r) // 2 + 1))
        self.right = self._rows(lambda r: (-((r - RIGHT_X) // 2), radius))
        self.below = self._rows(lambda r: (-radius, radius if r <= BELOW_R else -radius))

    def _rows(self, span: Callable[[int], tuple[int, int]]) -> int:
        """The cells from each row's first q up to, but without, its second."""
        mask = 0
        for r in range(-self.radius, self.radius):
            start, stop = span(r)
            mask |= ((1 << (stop - start)) - 1) * self.bit((start, r))
        return mask

    def bit(self, cell: Cell) -> int:
        """The cell's bit, or 0 for a cell outside the frame."""
        column, row = cell[0] + self.radius, cell[1] + self.radius
        if 0 <= column < self.side and 0 <= row < self.side:
            return 1 << (row * self.side + column)
        return 0

    def has_room_for(self, cell: Cell) -> bool:
        return max(abs(cell[0]), abs(cell[1])) <= self.radius - _MARGIN

    def mask(self, cells: Iterable[Cell]) -> int:
        mask = 0
        for cell in cells:
            mask |= self.bit(cell)
        return mask

    def cells(self, mask: int) -> list[Cell]:
        """The cells of a mask, row by row from the bottom left."""
        side, radius = self.side, self.radius
        cells = []
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            cells.append((index % side - radius, index // side - radius))
        cells.reverse()
        return cells

    def shifts(self, mask: int) -> tuple[int, int, int, int, int, int]:
        """The mask moved one step in each of the six directions, in order."""
        up = self.side
        return mask << 1, mask << up, mask << (up - 1), mask >> 1, mask >> up, mask >> (up - 1)

    def around(self, mask: int) -> int:
        """The cells that touch any cell of the mask."""
        right = mask << 1
        pair = mask | right
        return right | mask >> 1 | pair << (self.side - 1) | pair >> self.side

    def between_pairs(self, mask: int) -> int:
        """The cells that touch two cells of the mask that also touch each other."""
        a, b, c, d, e, f = self.shifts(mask)
        return a & (b | f) | c & (b | d) | e & (d | f)

    def __reduce__(self) -> tuple[Callable[[int], "Frame"], tuple[int]]:
        return _frame, (self.radius,)


@lru_cache(maxsize=1024)
def bit_and_neighbours(frame: Frame, cell: Cell) -> tuple[int, int]:
    """A cell's bit and its neighbours' bits. Both are 0 where the frame has no room for a tile."""
    bit = frame.bit(cell) if frame.has_room_for(cell) else 0
    return bit, frame.around(bit)


_FRAMES: dict[int, Frame] = {}


def _frame(radius: int) -> Frame:
    # Trees compare their frames by identity: `setdefault` keeps one of each, even among threads.
    return _FRAMES.get(radius) or _FRAMES.setdefault(radius, Frame(radius))


def frame_for(cells: Iterable[Cell]) -> Frame:
    """The smallest frame with room for these cells. Equal trees thus have equal bits."""
    frame = _frame(_FIRST_RADIUS)
    for cell in cells:
        while not frame.has_room_for(cell):
            frame = _frame(2 * frame.radius)
    return frame
