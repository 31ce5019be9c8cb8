"""The two ways in which tiles leave a tree: pruning, and withering in a hot summer."""

from .grid import Cell
from .tree import Tree


def cut(tree: Tree, cell: Cell) -> int:
    """The tile on a cell, with the flowers and fruit that would be left without their leaves."""
    frame, bit = tree.frame, tree.frame.bit(cell)
    _, leaf, flower, fruit = tree.bits
    leaf &= ~bit
    bare_flowers = flower and flower & ~frame.around(leaf)
    bare_fruit = fruit and fruit & ~frame.between_pairs(leaf)
    return bit | bare_flowers | bare_fruit


def candidates(tree: Tree) -> dict[Cell, int]:
    """Each tile that would make room for wood, with how many tiles would go in all."""
    wood, leaf, flower, fruit = tree.bits
    cells = tree.frame.cells(tree.frame.around(wood) & (leaf | flower | fruit))
    return {cell: cut(tree, cell).bit_count() for cell in cells}


def prunable(tree: Tree) -> list[Cell]:
    """The tiles that may be pruned: with no room for wood, those that remove the fewest."""
    losses = candidates(tree)
    fewest = min(losses.values())
    return [cell for cell, loss in losses.items() if loss == fewest]


def withering(tree: Tree) -> int:
    """The fruit that touch no flower, and the flowers that touch no fruit."""
    _, _, flower, fruit = tree.bits
    return fruit & ~tree.frame.around(flower) | flower & ~tree.frame.around(fruit)
