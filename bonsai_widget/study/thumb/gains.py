"""The measured gains of the rules of thumb, which ship with the package. `measure` writes them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("gains.json")
#: The number of players in the games that each table comes from.
TABLES = {"solo": 1, "rivals": 2}


class Gain(NamedTuple):
    """The points of the final score that keeping a rule once gains, with their 95% interval."""

    points: float
    low: float
    high: float
    #: How many games it was tried in.
    games: int


@cache
def gains(table: str) -> dict[str, Gain]:
    """Each rule's gain by its name, in the table "solo" or "rivals"."""
    return {name: Gain(**one) for name, one in json.loads(FILE.read_bytes())[table].items()}
