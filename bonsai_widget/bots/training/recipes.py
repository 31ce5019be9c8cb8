"""The settings of a training run, and those that the shipped networks learned with."""

from collections.abc import Mapping
from typing import NamedTuple

from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..search.turn import BeamSearch
from ..value.inputs import Layout


class Recipe(NamedTuple):
    #: Each mode's share of the games.
    mix: Mapping[str, float]
    games: int = 150_000
    rate: float = 0.001
    #: After this many games the rate has halved. Keep it a third of `games` or more, or the late
    #: games, which are the best played, teach next to nothing.
    half_life: float = 50_000
    #: How far play strays from the best, in points.
    noise: float = 0.7
    #: It learns from the later half of its games, and from at most this many.
    memory: int = 70_000
    #: How often it learns from each game, on average.
    replays: int = 12
    #: How many games are played before each phase of learning.
    round: int = 250

    @property
    def layout(self) -> Layout:
        return (BlueprintSearch if BLUEPRINTS in self.mix else BeamSearch).layout


SHIPPED = {
    "general": Recipe(
        {"solo": 6, "autumn": 1.5, "players2": 1, "players3": 0.25, "players4": 0.35}
    ),
    "seasons": Recipe({"winter": 4, "spring": 3, "summer": 3}, games=120_000, half_life=45_000),
    "emperor": Recipe({"emperor": 1}, games=40_000, half_life=15_000, round=200),
    BLUEPRINTS: Recipe(
        {BLUEPRINTS: 1},
        games=320_000,
        half_life=170_000,
        noise=0.4,
        memory=120_000,
        replays=5,
        round=400,
    ),
}
