"""The sandbox: a tree on which any tile may be put, with what the rules would say of each."""

from typing import SupportsIndex

from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.grid import BUD, POT, Cell
from ..engine.tile_faults import legal_part, tile_faults
from ..engine.tiles import Kind
from ..engine.tree import MOST_TILES, Tree
from ..locales import Text

#: How many steps from the bud a tile may lie.
REACH = 24


class Sandbox:
    """A tree to edit freely. `tree` is always a `Tree`, with its score and goals."""

    def __init__(self, tree: Tree | str | None = None) -> None:
        self.tree = tree if isinstance(tree, Tree) else Tree()
        if not isinstance(tree, Tree | None):
            # Not `Tree.parse`, which refuses illegal tiles. Legal ones may lie beyond `REACH`.
            self.tree = Tree._read(tree, _grow)

    def put(self, kind: Kind | str, cell: Cell) -> None:
        """Put a tile on a cell, in place of any that is there. Raises `IllegalMove`."""
        self.tree = _with_tile(self.tree, kind, cell)

    def remove(self, cell: Cell) -> None:
        """Take the tile off a cell, and no other. Raises `IllegalMove` if there is none."""
        cell, tiles = _read_cell(cell), self.tree.tiles()
        if tiles.pop(cell, None) is None:
            raise IllegalMove(Text("sandbox.no-tile"))
        self.tree = Tree.of(tiles)

    def clear(self) -> None:
        self.tree = Tree()

    def cells_for(self, kind: Kind) -> list[Cell]:
        """The empty cells on which this kind would break no rule. Faulty tiles support nothing."""
        if len(self.tree.tiles()) > MOST_TILES:
            return []
        supported = set(legal_part(self.tree).cells_for(kind))
        return [cell for cell in self.tree.cells_for(kind) if cell in supported and _in_reach(cell)]

    def faults(self) -> dict[Cell, Text]:
        """The tiles that the rules would not allow, each with its own reason."""
        return tile_faults(self.tree)


def _in_reach(cell: Cell) -> bool:
    q, r = cell
    return max(abs(q), abs(r), abs(q + r)) <= REACH


def _grow(tree: Tree, kind: Kind, cell: Cell) -> Tree:
    return _with_tile(tree, kind, cell) if tree.refusal(kind, cell) else tree.grown(kind, cell)


def _with_tile(tree: Tree, kind: Kind | str, cell: Cell) -> Tree:
    try:
        kind = Kind.read(kind)
    except BadOption as error:
        raise IllegalMove(error.reason) from None
    cell = _read_cell(cell)
    tiles = tree.tiles()
    if cell in POT:
        raise IllegalMove(Text("refusal.pot"))
    if cell not in tiles and not _in_reach(cell):
        raise IllegalMove(Text("sandbox.out-of-reach"))
    if cell not in tiles and len(tiles) > MOST_TILES:
        raise IllegalMove(Text("sandbox.full", n=MOST_TILES))
    return Tree.of(tiles | {cell: kind})


def _read_cell(cell: object) -> Cell:
    """A cell that may be changed."""
    match cell:
        case [SupportsIndex() as q, SupportsIndex() as r]:
            found = q.__index__(), r.__index__()
        case _:
            raise IllegalMove(Text("sandbox.not-a-cell", got=quoted(cell)))
    if found == BUD:
        raise IllegalMove(Text("sandbox.bud-stays"))
    return found
