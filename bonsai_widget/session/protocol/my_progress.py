"""How people did in their kept games.

Browsers and folders store a `Person` with each game, so its rows are tuples, which are short.
"""

from typing import Literal, TypeAlias, TypedDict

#: A kind of mistake, how many turns were of that kind, and the points that they lost.
KindCount: TypeAlias = tuple[str, int, float]
#: A turn's id, first ply, round and kind of mistake; its cost, and the points and win chance lost.
CostlyTurn: TypeAlias = tuple[str, int, int, str, float, float, float]


class ReviewSummary(TypedDict):
    #: The version of the analysis that made it. A kept review may have an older one, or none.
    version: Literal[3]
    lost: float
    kinds: list[KindCount]
    #: The turns to practise, the worst first.
    costliest: list[CostlyTurn]


class Person(TypedDict):
    seat: int
    name: str | None
    score: int
    won: bool
    #: The review, or None until the game has been reviewed for this seat.
    review: ReviewSummary | None


class Reviewing(TypedDict):
    judged: int
    turns: int
    #: The review, once all turns are judged.
    review: ReviewSummary | None


class GameSource(TypedDict):
    """A file in the folder, or else a saved game's text."""

    file: str | None
    record: str


class TurnSource(TypedDict):
    game: GameSource
    ply: int
