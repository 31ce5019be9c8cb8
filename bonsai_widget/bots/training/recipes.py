"""The settings of a training run, and those that the shipped networks learned with."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..search.turn import BeamSearch
from ..value.inputs import Layout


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
    #: How many games are played before each phase of learning.
    round: int = 20

    @property
    def layout(self) -> Layout:
        return (BlueprintSearch if BLUEPRINTS in self.mix else BeamSearch).layout


_LONG_RUN = Recipe({}, games=200_000, rate=0.001, memory=40_000, round=250)

SHIPPED = {
    "general": _LONG_RUN._replace(
        mix={"solo": 6, "autumn": 1.5, "players2": 1, "players3": 0.25, "players4": 0.35},
        half_life=65_000,
    ),
    "seasons": _LONG_RUN._replace(mix={"winter": 4, "spring": 3, "summer": 3}, half_life=110_000),
    "emperor": _LONG_RUN._replace(
        mix={"emperor": 1}, games=60_000, half_life=20_000, memory=20_000, round=200
    ),
    BLUEPRINTS: _LONG_RUN._replace(
        mix={BLUEPRINTS: 1}, games=600_000, half_life=220_000, noise=0.4, memory=60_000, round=400
    ),
}
