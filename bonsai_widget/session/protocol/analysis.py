"""What the Analysis switch adds to a view."""

from typing import Literal, TypedDict

from .texts import Said


class OptionView(TypedDict):
    """A move, with the figures of the best turn that starts with it."""

    move: str
    name: Said
    #: The final score to expect.
    points: int
    #: The chance of a win, as it is written. Empty if it would only be a guess.
    chance: str
    #: Whether no other move of its decision is better.
    best: bool
    reason: Said


class AnalysisView(TypedDict):
    due: bool
    #: Why this position has no figures.
    withheld: Said | None
    #: Best first.
    options: list[OptionView]
    quality: Literal["exact", "estimate", "rough", "guessed"]
    #: The move that came next, in a replay.
    played: str | None
