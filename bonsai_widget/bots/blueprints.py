"""Trees to copy, for the Emperor's challenge: it has hardly a wood or a leaf to spare."""

from functools import lru_cache

from ..engine.goals import Colour, Goal
from ..engine.moves import Move
from ..engine.tiles import LEAF, WOOD, Kind
from ..engine.tree import Tree

#: Each is for the pot that is to win these colours.
_BLUEPRINTS = {
    (Colour.BROWN, Colour.PINK, Colour.BLUE): Tree.parse(
        "wood -1,1; wood -2,1; leaf -3,1; flower -3,2; flower -4,2; flower -4,1; flower -3,0;"
        "wood 0,1; wood 1,1; wood 2,1; wood 3,1; wood 0,2; wood 1,2; wood 0,3"
    ),
    (Colour.GREEN, Colour.ORANGE): Tree.parse(
        "wood 0,1; wood 0,2; wood 0,3; leaf -1,1; leaf -1,2; leaf -1,3; leaf -1,4; leaf 0,4;"
        "leaf 1,3; leaf 1,2; leaf 1,1; fruit -2,2; fruit -2,4; fruit -1,5; fruit 1,4; fruit 2,2"
    ),
}


@lru_cache(maxsize=4096)
def placements(tree: Tree, kind: Kind, goals: tuple[Goal, ...]) -> tuple[Move, ...]:
    """The placements that keep to the blueprint for these goals, or all if none can be followed."""
    moves = tree.placements(kind)
    colours = {goal.colour for goal in goals if not tree.meets(goal)}
    for served, plan in _BLUEPRINTS.items():
        if colours and colours.issubset(served) and _follows(tree, plan):
            cells = plan.bits[kind.order]
            if kind is not WOOD and kind is not LEAF:  # these are plentiful, and score anywhere
                cells |= ~plan.filled
            return tuple(move for move in moves if move.cell and cells & tree.frame.bit(move.cell))
    return moves


def _follows(tree: Tree, plan: Tree) -> bool:
    """Whether all the wood is where the plan has it, and no tile is in the way of another kind."""
    pairs = zip(tree.bits, plan.bits, strict=True)
    return (
        tree.frame is plan.frame
        and not tree.bits[WOOD.order] & ~plan.bits[WOOD.order]
        and not any(own & plan.filled & ~planned for own, planned in pairs)
    )
