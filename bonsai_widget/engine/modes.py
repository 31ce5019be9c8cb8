"""The ways to play, as data: a game for several, the solo levels and the scenarios."""

from dataclasses import dataclass

from .goals import Goal
from .spelling import Name


class Level(Name):
    SEITO = "seito"
    GAKUSEI = "gakusei"
    SENMON = "senmon"
    SENSEI = "sensei"
    YUSHA = "yusha"


class Scenario(Name):
    AUTUMN = "autumn"
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    EMPEROR = "emperor"


@dataclass(frozen=True, slots=True)
class Mode:
    """Rule switches, and what a solo win takes besides one goal of each colour on the table."""

    solo: bool = True
    #: The goals on the table, where they are not drawn.
    goals: tuple[Goal, ...] = ()
    pots: int = 1
    must_flower: bool = False
    withers: bool = False
    points: int = 0
    large_goals: int = 0
    parchments: int = 0
    #: How many goals the pots must hold, in either order.
    split: tuple[int, ...] = ()


def _goals(names: str) -> tuple[Goal, ...]:
    return tuple(Goal.read(name) for name in names.split())


RIVALS = Mode(solo=False)
DEFAULT_LEVEL = Level.GAKUSEI

LEVELS = {
    Level.SEITO: Mode(points=60),
    Level.GAKUSEI: Mode(points=80),
    Level.SENMON: Mode(points=100),
    Level.SENSEI: Mode(points=120),
    Level.YUSHA: Mode(points=140),
}

SCENARIOS = {
    Scenario.AUTUMN: Mode(
        goals=_goals("brown-small brown-large pink-small pink-large orange-small orange-large"),
        points=130,
        large_goals=2,
    ),
    Scenario.WINTER: Mode(
        goals=_goals("brown-large green-large blue-large"), points=120, parchments=4
    ),
    Scenario.SPRING: Mode(
        goals=_goals("blue-large green-large pink-large"), points=130, must_flower=True
    ),
    Scenario.SUMMER: Mode(
        goals=_goals("pink-large orange-large blue-medium"), points=130, withers=True
    ),
    Scenario.EMPEROR: Mode(
        goals=_goals("brown-medium green-medium orange-medium pink-medium blue-medium"),
        points=140,
        pots=2,
        split=(3, 2),
    ),
}
