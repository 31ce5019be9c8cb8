"""The goal tiles."""

from ..locales import Text
from .parsing.spelling import Name


class Colour(Name):
    BROWN = "brown"
    GREEN = "green"
    ORANGE = "orange"
    PINK = "pink"
    BLUE = "blue"


class Size(Name):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Goal(Name):
    """A goal, with how many tiles it asks for and its points."""

    __slots__ = ("colour", "need")  # slots are faster, and these are read on most turns

    BROWN_SMALL = "brown-small", 8, 5
    BROWN_MEDIUM = "brown-medium", 10, 10
    BROWN_LARGE = "brown-large", 12, 15
    GREEN_SMALL = "green-small", 5, 6
    GREEN_MEDIUM = "green-medium", 7, 9
    GREEN_LARGE = "green-large", 9, 12
    ORANGE_SMALL = "orange-small", 3, 9
    ORANGE_MEDIUM = "orange-medium", 4, 11
    ORANGE_LARGE = "orange-large", 5, 13
    PINK_SMALL = "pink-small", 3, 8
    PINK_MEDIUM = "pink-medium", 4, 12
    PINK_LARGE = "pink-large", 5, 16
    BLUE_SMALL = "blue-small", 1, 7
    BLUE_MEDIUM = "blue-medium", 2, 10
    BLUE_LARGE = "blue-large", 2, 14

    def __init__(self, name: str, need: int, points: int) -> None:
        colour, size = name.split("-")
        self.colour = Colour(colour)
        self.size = Size(size)
        self.need = need
        self.points = points

    @property
    def label(self) -> Text:
        return Text("goal.name", colour=self.colour.label, size=self.size.label)

    @property
    def demand(self) -> Text:
        return Text(f"demand.{self if self.colour is Colour.BLUE else self.colour}", n=self.need)


GOALS = tuple(Goal)
