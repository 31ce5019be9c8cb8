"""A bonsai: its tiles, where more may go, and what it is worth."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from operator import index

from ..locales import Text
from . import moves
from .display import Pictured
from .errors import BadOption, IllegalMove, quoted
from .goal_progress import goals_met, progress
from .goals import Goal
from .grid import BUD, POT, Cell, Frame, bit_and_neighbours, frame_for
from .tiles import FLOWER, FRUIT, FRUIT_POINTS, KINDS, LEAF, LEAF_POINTS, WOOD, Kind

#: No game hands out half as many. The limit keeps a hostile text from taking all memory.
MOST_TILES = 500

_ENTRY = re.compile(r"[^;\uff1b\s][^;\uff1b\n\r]*")


@dataclass(frozen=True, slots=True)
class TileScore:
    leaf: int
    flower: int
    fruit: int
    total: int


class Tree(Pictured):
    """An immutable tree. `Tree()` is the bud alone, and `place` gives a new tree."""

    __slots__ = ("_free_sides", "_met", "bits", "empty", "frame", "wood_room")

    frame: Frame
    #: The cells of each kind, in `Kind.order`.
    bits: tuple[int, ...]
    #: The cells that hold neither a tile nor the pot.
    empty: int
    #: The empty cells that touch wood.
    wood_room: int
    _met: frozenset[Goal] | None
    _free_sides: int | None

    def __new__(cls) -> "Tree":
        return cls.of({})

    @classmethod
    def from_bits(cls, frame: Frame, bits: tuple[int, ...]) -> "Tree":
        tree = object.__new__(cls)
        wood, leaf, flower, fruit = tree.bits = bits
        tree.frame = frame
        tree.empty = empty = frame.outside_pot ^ (wood | leaf | flower | fruit)
        tree.wood_room = frame.around(wood) & empty
        tree._met = tree._free_sides = None
        return tree

    @classmethod
    def of(cls, tiles: Mapping[Cell, Kind]) -> "Tree":
        """The bud with these tiles, unchecked."""
        frame = frame_for(tiles)
        bits = [frame.bit(BUD), 0, 0, 0]
        for cell, kind in tiles.items():
            bits[kind.order] |= frame.bit(cell)
        return cls.from_bits(frame, tuple(bits))

    @classmethod
    def parse(cls, text: str) -> "Tree":
        """Grow a tree from a text like "wood 0,1; leaf -1,2". Raises `IllegalMove`."""
        return cls._read(text, cls.place)

    @classmethod
    def _read(cls, text: str, put: Callable[["Tree", Kind, Cell], "Tree"]) -> "Tree":
        if not isinstance(text, str):
            raise IllegalMove(Text("tree.unreadable", got=quoted(text)))
        found = (entry[0] for entry in _ENTRY.finditer(text))
        entries = list(islice(found, MOST_TILES + 1))
        if len(entries) > MOST_TILES:
            raise IllegalMove(Text("tree.too-large", n=MOST_TILES))
        tree = cls()
        for number, entry in enumerate(entries, 1):
            try:
                tile = moves.read_tile(entry)
                if tile is None:
                    raise IllegalMove(Text("tree.unreadable", got=quoted(entry.strip())))
                tree = put(tree, *tile)
            except (IllegalMove, BadOption) as error:
                reason = Text("tree.at", n=number, got=quoted(entry.strip()), why=error.reason)
                raise IllegalMove(reason) from None
        return tree

    def tiles(self) -> dict[Cell, Kind]:
        """Each tile's kind by its cell, the bud included."""
        return {cell: kind for kind in KINDS for cell in self.frame.cells(self.bits[kind.order])}

    def count(self, kind: Kind | str) -> int:
        return self.bits[Kind.read(kind).order].bit_count()

    @property
    def filled(self) -> int:
        return self.frame.outside_pot ^ self.empty

    def room_for(self, kind: Kind) -> int:
        """The cells where a kind may go, as bits."""
        if kind is WOOD or kind is LEAF:
            return self.wood_room
        frame = self.frame
        _, leaf, _, fruit = self.bits
        if kind is FLOWER:
            return frame.around(leaf) & self.empty
        room = frame.between_pairs(leaf) & self.empty
        return room & ~frame.around(fruit) if room and fruit else room

    def cells_for(self, kind: Kind | str) -> list[Cell]:
        """The cells where a kind may go."""
        return self.frame.cells(self.room_for(Kind.read(kind)))

    def placements(self, kind: Kind) -> tuple[moves.Move, ...]:
        """The moves that place a kind of tile, one for each of `cells_for`."""
        room = self.room_for(kind)
        return moves.placements(kind, self.frame, room) if room else ()

    def refusal(self, kind: Kind, cell: Cell) -> Text | None:
        """The rule that keeps a kind off a cell, if any does."""
        bit = self.frame.bit(cell)
        if bit & self.room_for(kind):
            return None
        if cell in POT:
            return Text("refusal.pot")
        if bit & self.filled:
            return Text("refusal.occupied")
        if kind is FRUIT and bit & self.frame.between_pairs(self.bits[LEAF.order]):
            return Text("refusal.fruit-by-fruit")
        return Text(f"refusal.{kind}")

    def place(self, kind: Kind | str, cell: Cell) -> "Tree":
        """This tree with one more tile. Raises `IllegalMove` if it may not go there."""
        kind = Kind.read(kind)
        try:
            q, r = map(index, cell)
        except (TypeError, ValueError):
            raise IllegalMove(Text("tree.cell", got=quoted(cell))) from None
        cell = q, r
        if reason := self.refusal(kind, cell):
            raise IllegalMove(reason)
        return self.grown(kind, cell)

    def grown(self, kind: Kind, cell: Cell) -> "Tree":
        """This tree with one more tile, unchecked, for a move that is known to be legal."""
        bit, touching = bit_and_neighbours(self.frame, cell)
        if not bit:
            return Tree.of(self.tiles() | {cell: kind})
        bits = [*self.bits]
        bits[kind.order] |= bit
        # What `from_bits` would work out, but from this tree's masks.
        tree = object.__new__(Tree)
        tree.frame, tree.bits = self.frame, tuple(bits)
        tree._met = tree._free_sides = None
        tree.empty = empty = self.empty ^ bit
        tree.wood_room = (self.wood_room | touching if kind is WOOD else self.wood_room) & empty
        return tree

    def without(self, removed: int) -> "Tree":
        """This tree less the cells of a mask."""
        gone = set(self.frame.cells(removed))
        return Tree.of({cell: kind for cell, kind in self.tiles().items() if cell not in gone})

    def score(self) -> TileScore:
        points = self.points()
        return TileScore(*points, sum(points))

    def points(self) -> tuple[int, int, int]:
        """The points of the leaves, the flowers and the fruit."""
        _, leaves, _, fruits = self.bits
        leaf, fruit = LEAF_POINTS * leaves.bit_count(), FRUIT_POINTS * fruits.bit_count()
        return leaf, self.flower_points(), fruit

    def flower_points(self) -> int:
        """How many sides of flowers touch no tile."""
        if self._free_sides is None:
            flowers, free = self.bits[FLOWER.order], self.empty | self.frame.pot
            sides = self.frame.shifts(flowers) if flowers else ()
            self._free_sides = sum([(side & free).bit_count() for side in sides])
        return self._free_sides

    def progress(self, goal: Goal | str) -> int:
        """How many of the tiles that a goal asks for (`goal.need`) the tree has."""
        return progress(self.frame, self.bits, Goal.read(goal))

    def meets(self, goal: Goal | str) -> bool:
        return Goal.read(goal) in self.goals_met()

    def goals_met(self) -> frozenset[Goal]:
        if self._met is None:
            self._met = goals_met(self.frame, self.bits)
        return self._met

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and self.frame is other.frame and self.bits == other.bits

    def __hash__(self) -> int:
        return hash(self.bits)

    def __reduce__(self) -> tuple[object, tuple[Frame, tuple[int, ...]]]:
        return Tree.from_bits, (self.frame, self.bits)

    def __str__(self) -> str:
        """The tiles in an order in which they could be placed, as `parse` reads them."""
        frame, wood = self.frame, self.bits[WOOD.order]
        reached = frame.bit(BUD)
        groups = []
        while ring := frame.around(reached) & wood & ~reached:
            groups.append((WOOD, ring))
            reached |= ring
        groups.append((WOOD, wood & ~reached))
        groups += [(kind, self.bits[kind.order]) for kind in (LEAF, FLOWER, FRUIT)]
        return "; ".join(f"{kind} {q},{r}" for kind, mask in groups for q, r in frame.cells(mask))

    def __repr__(self) -> str:
        return f"Tree.parse({str(self)!r})"
