"""Which tiles of a freely built tree the rules would not allow.

Every tree of a real game passes: pruning also takes whatever needed the cut tile, and no tile needs
one that withers.
"""

from functools import lru_cache

from ..locales import Text
from .grid import BUD, Cell
from .tiles import FRUIT, KINDS, Kind
from .tree import Tree


def tile_faults(tree: Tree) -> dict[Cell, Text]:
    """The tiles that are not in the `legal_part`, each with its own reason."""
    legal = legal_part(tree).tiles()
    return {
        cell: _neighbour_fault(tree, kind, cell) or Text(f"cut-off.{kind}")
        for cell, kind in tree.tiles().items()
        if cell not in legal
    }


@lru_cache(maxsize=8)
def legal_part(tree: Tree) -> Tree:
    """The tiles that have the right neighbours and can be grown from the bud."""
    frame = tree.frame
    bits = [frame.bit(BUD), 0, 0, 0]
    for kind in KINDS:
        own = tree.bits[kind.order]
        if kind is FRUIT:
            own &= ~frame.around(own)
        while ready := Tree.from_bits(frame, tuple(bits)).room_for(kind) & own:
            bits[kind.order] |= ready
    return tree.without(tree.filled ^ sum(bits))


def _neighbour_fault(tree: Tree, kind: Kind, cell: Cell) -> Text | None:
    """The rule that a tile would break even if all the other tiles were legal."""
    others = tuple(bits & ~tree.frame.bit(cell) for bits in tree.bits)
    return Tree.from_bits(tree.frame, others).refusal(kind, cell)
