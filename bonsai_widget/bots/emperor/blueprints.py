"""Two trees to copy, for the Emperor's challenge: a win has hardly a wood or a leaf to spare.

The wide tree wins brown and blue, and the leafy one green and orange. Both lean left, so either
can win pink. They start alike, which leaves open for a while which pot is to be which.
"""

from functools import lru_cache
from typing import NamedTuple

from ...engine.goals import Colour, Goal
from ...engine.moves import Move
from ...engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Counts, Kind
from ...engine.tree import Tree

_PINK = Goal.PINK_MEDIUM
_BUD = Tree()


class Part:
    """One kind's cells, in the order to fill them. The goals can't do without the `core` ones."""

    def __init__(self, kind: Kind, need: int, core: str = "", others: str = "") -> None:
        self.need = need
        self.moves = [Move(f"place {kind} {cell}") for cell in f"{core} {others}".split()]
        cells = [move.cell for move in self.moves if move.cell]
        self.core = _BUD.frame.mask(cells[: len(core.split())])
        self.cells = _BUD.frame.mask(cells) | _BUD.bits[kind.order]

    def missing(self, tiles: int) -> int:
        return max(self.need - tiles.bit_count(), (self.core & ~tiles).bit_count())


class Blueprint(NamedTuple):
    colours: frozenset[Colour]
    wood: Part
    leaf: Part
    fruit: Part

    @property
    def reserved(self) -> int:
        """The cells that no flower may take."""
        return self.wood.cells | self.leaf.core | self.fruit.cells


WIDE = Blueprint(
    frozenset((Colour.BROWN, Colour.BLUE, Colour.PINK)),
    # The last wood protrudes on the left, unless a leaf has done so by then.
    Part(WOOD, Goal.BROWN_MEDIUM.need, "-1,1 -2,1 0,1 1,1 2,1 3,1", "0,2 0,3 -3,1 0,4"),
    Part(LEAF, 0, others="-3,1 -4,2 4,1 -1,4"),
    Part(FRUIT, 0),
)
LEAFY = Blueprint(
    frozenset((Colour.GREEN, Colour.ORANGE, Colour.PINK)),
    Part(WOOD, 0, "-1,1 -2,1 -3,1"),
    Part(LEAF, 0, "0,1 -1,2 -2,2 -3,0 -4,1 -4,2 -3,2"),
    Part(FRUIT, Goal.ORANGE_MEDIUM.need, others="0,2 -2,3 -4,0 -5,2 -4,3"),
)


class Fit(NamedTuple):
    """How far a tree has followed a blueprint."""

    colours: frozenset[Colour]
    #: For each kind, the next placement if there is one.
    following: tuple[Move | None, ...]
    #: The tiles that its goals still take. The flowers are those for pink.
    missing: Counts
    #: The leaves that pink takes besides.
    pink_leaves: int
    #: How many more of each kind the blueprint has room for now.
    room: Counts
    counts: Counts
    points: int


def _best_flower(tree: Tree, cells: int) -> Move | None:
    if not tree.meets(_PINK):
        cells = cells & tree.frame.left or cells
    scores = {
        move: tree.grown(FLOWER, move.cell).score().total
        for move in tree.placements(FLOWER)
        if move.cell and cells & tree.frame.bit(move.cell)
    }
    return max(scores, key=scores.__getitem__, default=None)


def _next(tree: Tree, kind: Kind, part: Part) -> Move | None:
    legal = tree.placements(kind)
    return next((move for move in part.moves if move in legal), None)


@lru_cache(maxsize=8192)
def fits_of(tree: Tree) -> tuple[Fit | None, Fit | None]:
    """The tree as the wide one and as the leafy one. None where it has left that blueprint."""
    return _fit(tree, WIDE), _fit(tree, LEAFY)


def _fit(tree: Tree, plan: Blueprint) -> Fit | None:
    wood, leaf, flower, fruit = tree.bits
    strays = wood & ~plan.wood.cells | leaf & ~plan.leaf.cells | fruit & ~plan.fruit.cells
    if tree.frame is not _BUD.frame or strays or flower & plan.reserved:
        return None
    woods = plan.wood.missing(wood)
    flowers = max(_PINK.need - tree.progress(_PINK), 0)
    cells = (plan.wood.cells, plan.leaf.cells, ~plan.reserved, plan.fruit.cells)
    room = [tree.room_for(kind) & own for kind, own in zip(KINDS, cells, strict=True)]
    return Fit(
        colours=plan.colours,
        following=(
            _next(tree, WOOD, plan.wood) if woods else None,
            _next(tree, LEAF, plan.leaf),
            _best_flower(tree, room[FLOWER.order]),
            _next(tree, FRUIT, plan.fruit),
        ),
        missing=(woods, plan.leaf.missing(leaf), flowers, plan.fruit.missing(fruit)),
        pink_leaves=not (plan.leaf.core | leaf) & tree.frame.left,
        room=tuple(own.bit_count() for own in room),
        counts=tuple(own.bit_count() for own in tree.bits),
        points=tree.score().total,
    )
