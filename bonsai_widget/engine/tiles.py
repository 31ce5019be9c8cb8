"""The four kinds of tile."""

from collections import Counter
from collections.abc import Iterable

from ..locales import Text
from .parsing.spelling import Name


class Kind(Name):
    __slots__ = ("order",)

    WOOD = "wood"
    LEAF = "leaf"
    FLOWER = "flower"
    FRUIT = "fruit"

    def __init__(self, _name: str) -> None:
        #: Where this kind stands in a hand, a row of symbols or a tree's bitboards.
        self.order: int = len(type(self).__members__)


KINDS = WOOD, LEAF, FLOWER, FRUIT = tuple(Kind)

#: In a row of symbols, the place of the any-kind symbol, after the four kinds.
ANY = 4
SYMBOLS = (*KINDS, "any")

LEAF_POINTS = 3
FRUIT_POINTS = 7

#: How many of each kind, in `Kind.order`. A row of symbols has a fifth count, at `ANY`.
Counts = tuple[int, ...]


def added(counts: Counts, place: int, amount: int = 1) -> Counts:
    changed = [*counts]
    changed[place] += amount
    return tuple(changed)


def listed(counts: Counts) -> tuple[Kind, ...]:
    """Each tile of a hand: (2, 1, 0, 0) gives wood, wood and leaf."""
    return tuple(kind for kind, count in zip(KINDS, counts, strict=True) for _ in range(count))


def tiles_in_words(tiles: Iterable[Kind]) -> Text | list[Text]:
    """Tiles as the detail of a `Text`: "1 wood, 2 leaves and 1 fruit"."""
    counts = Counter(tiles)
    each = [Text(f"count.{kind}", n=counts[kind]) for kind in KINDS if counts[kind]]
    return Text("count.and", most=each[:-1], last=each[-1]) if len(each) > 1 else each
