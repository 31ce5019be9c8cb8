"""A bonsai: its tiles, where more may go, and what it is worth."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..locales import Text
from . import moves
from .display import Pictured
from .errors import BadOption, IllegalMove, quoted
from .goals import GOALS, Colour, Goal
from .grid import BUD, POT, Cell, Frame, frame_for
from .progress import progress
from .tiles import FLOWER, FRUIT, FRUIT_POINTS, KINDS, LEAF, LEAF_POINTS, WOOD, Kind

#: No game hands out half as many. The limit keeps a hostile text from taking all memory.
MOST_TILES = 500

_SEPARATOR = re.compile("[;\uff1b\n\r]")
_BY_COLOUR = [[goal for goal in GOALS if goal.colour is colour] for colour in Colour]


@dataclass(frozen=True, slots=True)
class TileScore:
    leaf: int
    flower: int
    fruit: int
    total: int


class Tree(Pictured):
    """An immutable tree. `Tree()` is the bud alone, and `place` gives a new tree."""

    __slots__ = ("_met", "_placements", "bits", "frame", "sprouts")

    frame: Frame
    #: The cells of each kind, in `Kind.order`.
    bits: tuple[int, ...]
    #: The empty cells that touch wood.
    sprouts: int
    _met: frozenset[Goal] | None
    _placements: dict[Kind, tuple[moves.Move, ...]]

    def __new__(cls) -> "Tree":
        return cls.of({})

    @classmethod
    def from_bits(cls, frame: Frame, bits: tuple[int, ...]) -> "Tree":
        tree = object.__new__(cls)
        wood, leaf, flower, fruit = tree.bits = bits
        tree.frame = frame
        tree.sprouts = frame.around(wood) & ~(wood | leaf | flower | fruit | frame.pot)
        tree._met = None
        tree._placements = {}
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
        if not isinstance(text, str):
            raise IllegalMove(Text("tree.unreadable", got=quoted(text)))
        entries = [entry for entry in _SEPARATOR.split(text) if entry.strip()]
        if len(entries) > MOST_TILES:
            raise IllegalMove(Text("tree.too-large", n=MOST_TILES))
        tree = cls()
        for number, entry in enumerate(entries, 1):
            try:
                tile = moves.read_tile(entry)
                if tile is None:
                    raise IllegalMove(Text("tree.unreadable", got=quoted(entry.strip())))
                tree = tree.place(*tile)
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
        wood, leaf, flower, fruit = self.bits
        return wood | leaf | flower | fruit

    def room_for(self, kind: Kind) -> int:
        """The cells where a kind may go, as bits."""
        if kind is WOOD or kind is LEAF:
            return self.sprouts
        frame = self.frame
        _, leaf, _, fruit = self.bits
        if kind is FLOWER:
            return frame.around(leaf) & ~(self.filled | frame.pot)
        return frame.between_pairs(leaf) & ~(self.filled | frame.pot | frame.around(fruit))

    def cells_for(self, kind: Kind | str) -> list[Cell]:
        """The cells where a kind may go."""
        return self.frame.cells(self.room_for(Kind.read(kind)))

    def placements(self, kind: Kind) -> tuple[moves.Move, ...]:
        """`cells_for` as moves. Kept, since a tree stays the same for many turns."""
        found = self._placements.get(kind)
        if found is None:
            cells = self.frame.cells(self.room_for(kind))
            found = self._placements[kind] = tuple([moves.place(kind, cell) for cell in cells])
        return found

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
        kind, (q, r) = Kind.read(kind), cell
        cell = int(q), int(r)
        if reason := self.refusal(kind, cell):
            raise IllegalMove(reason)
        return self.grown(kind, cell)

    def grown(self, kind: Kind, cell: Cell) -> "Tree":
        """`place` without the check, for a move that is known to be legal."""
        frame = self.frame
        if not frame.has_room_for(cell):
            return Tree.of(self.tiles() | {cell: kind})
        bits = list(self.bits)
        bits[kind.order] |= frame.bit(cell)
        return Tree.from_bits(frame, tuple(bits))

    def without(self, removed: int) -> "Tree":
        """This tree less the cells of a mask."""
        gone = set(self.frame.cells(removed))
        return Tree.of({cell: kind for cell, kind in self.tiles().items() if cell not in gone})

    def score(self) -> TileScore:
        _, leaves, flowers, fruits = self.bits
        empty = ~self.filled
        leaf = LEAF_POINTS * leaves.bit_count()
        flower = sum([(side & empty).bit_count() for side in self.frame.shifts(flowers)])
        fruit = FRUIT_POINTS * fruits.bit_count()
        return TileScore(leaf, flower, fruit, leaf + flower + fruit)

    def progress(self, goal: Goal | str) -> int:
        """How many of the tiles that a goal asks for (`goal.need`) the tree has."""
        return progress(self.frame, self.bits, Goal.read(goal))

    def meets(self, goal: Goal | str) -> bool:
        return Goal.read(goal) in self.goals_met()

    def goals_met(self) -> frozenset[Goal]:
        if self._met is None:
            met = []
            for sizes in _BY_COLOUR:
                for goal in sizes:
                    if progress(self.frame, self.bits, goal) < goal.need:
                        break  # a larger goal asks for all that a smaller one does
                    met.append(goal)
            self._met = frozenset(met)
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
