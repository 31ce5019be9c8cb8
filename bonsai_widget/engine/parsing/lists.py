"""Lists of names and of tiles, read as people type them."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeAlias

from ...locales import Text
from ..errors import BadOption, quoted
from ..tiles import KINDS, Counts, Kind
from .values import read_count

#: A list of names, or one text with spaces or commas between them.
Names: TypeAlias = str | Iterable[str]
Tiles: TypeAlias = Names | Mapping[str, int]

LONGEST_LIST = 200
#: The separator of items that have spaces or commas of their own, such as moves.
SEMICOLONS = re.compile("[;\uff1b\n\r]")
_BETWEEN_NAMES = re.compile(r"[\s,;\uff0c\uff1b\u3001]+")


def read_list(items: object, name: str, between: re.Pattern[str] = _BETWEEN_NAMES) -> list[Any]:
    if isinstance(items, str):
        items = [item for item in between.split(items) if item.strip()]
    if isinstance(items, Iterable) and not isinstance(items, bytes | Mapping):
        found = list(islice(items, LONGEST_LIST + 1))
        if len(found) <= LONGEST_LIST:
            return found
    raise BadOption(Text("option.list", name=name, got=quoted(items), n=LONGEST_LIST))


def read_tiles(tiles: Tiles, name: str) -> Counts:
    """How many of each kind, from "leaf leaf fruit" or {"leaf": 2, "fruit": 1}."""
    if isinstance(tiles, Mapping):
        counts = {Kind.read(k): read_count(n, name, 0, LONGEST_LIST) for k, n in tiles.items()}
        return tuple(counts.get(kind, 0) for kind in KINDS)
    kinds = [Kind.read(kind) for kind in read_list(tiles, name)]
    return tuple(kinds.count(kind) for kind in KINDS)
