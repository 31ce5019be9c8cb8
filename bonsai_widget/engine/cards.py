"""The Zen cards: what each does, and how many a deck has."""

from ..locales import Text
from .parsing.spelling import Name
from .tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Kind


class Family(Name):
    TOOL = "tool"
    GROWTH = "growth"
    MASTER = "master"
    HELPER = "helper"
    PARCHMENT = "parchment"


TOOL, GROWTH, MASTER, HELPER, PARCHMENT = Family

#: The families that lie face down in front of their owner.
FACE_DOWN = (MASTER, HELPER, PARCHMENT)

SEISHI_LIMIT = 5
SEISHI_SYMBOLS = (1, 1, 0, 0, 1)
TOOL_ROOM = 2

SLOTS = 4
#: What comes with the card in slots 1 to 4. `CHOICE_SLOT` gives one of `SLOT_CHOICES`.
SLOT_TILES: tuple[tuple[Kind, ...], ...] = ((), (), (WOOD, FLOWER), (LEAF, FRUIT))
CHOICE_SLOT = 2
SLOT_CHOICES = (WOOD, LEAF)
#: A turn gives at most two tiles from a slot, and three from a master.
MOST_TILES_IN_A_TURN = 5


class Card(Name):
    """A card, with its copies in a deck for 2, 3 and 4 players."""

    __slots__ = ("family", "tiles")  # slots are faster, and these are read on most turns

    TOOL = "tool", (3, 5, 6)
    GROWTH_WOOD = "growth-wood", (2, 3, 4)
    GROWTH_LEAF = "growth-leaf", (2, 4, 4)
    GROWTH_FLOWER = "growth-flower", (2, 3, 3)
    GROWTH_FRUIT = "growth-fruit", (2, 2, 3)
    MASTER_ANY = "master-any", (2, 3, 3)
    MASTER_WOOD_WOOD = "master-wood-wood", (1, 1, 1)
    MASTER_WOOD_LEAF = "master-wood-leaf", (1, 3, 3)
    MASTER_LEAF_LEAF = "master-leaf-leaf", (1, 1, 1)
    MASTER_LEAF_FLOWER = "master-leaf-flower", (1, 1, 1)
    MASTER_LEAF_FRUIT = "master-leaf-fruit", (1, 1, 1)
    MASTER_WOOD_LEAF_FLOWER = "master-wood-leaf-flower", (0, 1, 1)
    MASTER_WOOD_LEAF_FRUIT = "master-wood-leaf-fruit", (0, 1, 1)
    MASTER_LEAF_FLOWER_FLOWER = "master-leaf-flower-flower", (0, 0, 1)
    HELPER_WOOD = "helper-wood", (3, 3, 3)
    HELPER_LEAF = "helper-leaf", (2, 2, 2)
    HELPER_FLOWER = "helper-flower", (1, 1, 1)
    HELPER_FRUIT = "helper-fruit", (1, 1, 1)
    PARCHMENT_WOOD = "parchment-wood", (1, 1, 1), 1
    PARCHMENT_LEAF = "parchment-leaf", (1, 1, 1), 1
    PARCHMENT_FLOWER = "parchment-flower", (1, 1, 1), 2
    PARCHMENT_FRUIT = "parchment-fruit", (1, 1, 1), 2
    PARCHMENT_GROWTH = "parchment-growth", (1, 1, 1), 2
    PARCHMENT_HELPER = "parchment-helper", (1, 1, 1), 2
    PARCHMENT_MASTER = "parchment-master", (1, 1, 1), 2

    def __init__(self, name: str, copies: tuple[int, int, int], points: int = 0) -> None:
        family, *words = name.split("-")
        self.copies = copies
        self.family = Family(family)
        #: The tiles that the card names.
        self.tiles = tuple(Kind(word) for word in words if word in KINDS)
        #: What a parchment counts, and the points for each.
        self.counts: Kind | Family | None = None
        self.points = points
        if self.family is PARCHMENT:
            self.counts = self.tiles[0] if self.tiles else Family(words[0])

    @property
    def label(self) -> Text:
        if self.counts is not None:
            return Text("card.of", family=self.family.label, what=self.counts.label)
        if self.family is TOOL:
            return self.family.label
        what = [kind.label for kind in self.tiles] or [Text("kind.any")]
        return Text("card.of", family=self.family.label, what=what)

    @property
    def effect(self) -> Text:
        if self.counts is not None:
            return Text(f"effect.parchment-{self.counts}", n=self.points)
        if self.family is TOOL:
            return Text("effect.tool", n=TOOL_ROOM)
        if not self.tiles:
            return Text("effect.master-any")
        return Text(f"effect.{self.family}", tiles=[kind.label for kind in self.tiles])


_DECKS = [tuple(card for card in Card for _ in range(card.copies[column])) for column in range(3)]


def full_deck(players: int) -> tuple[Card, ...]:
    """Every card of a game, unshuffled. Seeds depend on this order, so it never changes."""
    return _DECKS[max(players, 2) - 2]
