"""Editing a tree freely: any tile on any cell, whatever the rules would say."""

from ...engine.errors import IllegalMove
from ...engine.grid import BUD, POT, Cell
from ...engine.positions.faults import legal_part
from ...engine.tiles import Kind
from ...engine.tree import MOST_TILES, Tree
from ...locales import Text

#: How many steps from the bud a tile may be put.
REACH = 24


def read_free_tree(text: str) -> Tree:
    """The tree in a text, with its illegal tiles too. Legal ones may lie beyond `REACH`."""
    return Tree._read(text, _grow)


def with_tile(tree: Tree, kind: Kind | None, cell: Cell) -> Tree:
    """The tree with this kind on a cell, or with None nothing. Raises `IllegalMove`."""
    tiles = tree.tiles()
    if cell == BUD:
        raise IllegalMove(Text("editor.bud-stays"))
    if kind is None:
        if tiles.pop(cell, None) is None:
            raise IllegalMove(Text("editor.no-tile"))
        return Tree.of(tiles)
    if cell in POT:
        raise IllegalMove(Text("refusal.pot"))
    if cell not in tiles and not _in_reach(cell):
        raise IllegalMove(Text("editor.out-of-reach"))
    if cell not in tiles and len(tiles) > MOST_TILES:
        raise IllegalMove(Text("editor.pot-full", n=MOST_TILES))
    return Tree.of(tiles | {cell: kind})


def legal_cells(tree: Tree, kind: Kind) -> list[Cell]:
    """The empty cells on which this kind would break no rule. Faulty tiles support nothing."""
    if tree.filled.bit_count() > MOST_TILES:
        return []
    supported = set(legal_part(tree).cells_for(kind))
    return [cell for cell in tree.cells_for(kind) if cell in supported and _in_reach(cell)]


def _in_reach(cell: Cell) -> bool:
    q, r = cell
    return max(abs(q), abs(r), abs(q + r)) <= REACH


def _grow(tree: Tree, kind: Kind, cell: Cell) -> Tree:
    return with_tile(tree, kind, cell) if tree.refusal(kind, cell) else tree.grown(kind, cell)
