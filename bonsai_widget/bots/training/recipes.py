"""The settings of a training run, and those that the shipped networks learned with."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from ..network import LEDGER, TREES
from .selfplay import PLANNED


class Recipe(NamedTuple):
    #: Each mode's share of the games.
    mix: Mapping[str, float]
    games: int = 32_000
    rate: float = 0.0007
    #: After this many games the rate has halved.
    half_life: float = inf
    #: How far play strays from the best, in points.
    noise: float = 0.7
    #: How many of the latest games it learns from.
    memory: int = 16_000
    #: How many games are played between two spells of learning.
    round: int = 20

    @property
    def inputs(self) -> int:
        return (LEDGER if PLANNED in self.mix else TREES).inputs


SHIPPED = {
    "general": Recipe(
        {"solo": 6, "autumn": 1.5, "players2": 1, "players3": 0.25, "players4": 0.35},
        *(200_000, 0.001, 65_000, 0.7, 40_000, 250),
    ),
    "seasons": Recipe(
        {"winter": 4, "spring": 3, "summer": 3}, *(200_000, 0.001, 110_000, 0.7, 40_000, 250)
    ),
    "emperor": Recipe({"emperor": 1}, *(60_000, 0.001, 20_000, 0.7, 20_000, 200)),
    PLANNED: Recipe({PLANNED: 1}, *(600_000, 0.001, 220_000, 0.4, 60_000, 400)),
}
