"""The parts of the review's view that tell of the whole game."""

from typing import Literal, TypedDict

from .texts import Said


class TurnLoss(TypedDict):
    #: The round.
    turn: int
    #: The measure that ranks the turns, and is drawn.
    cost: float
    size: Literal["slip", "mistake", "blunder"] | None
    loss: float
    #: The win chance that was lost, as it is written. None if it is too small to matter.
    chanceLost: str | None
    missedWin: bool


class JudgedTurn(TurnLoss):
    played: Said
    #: The kind of mistake. None for a turn whose cost has no size.
    kind: Said | None


class Takeaway(TypedDict):
    habit: Said
    rule: Said


class RuleOfThumb(TypedDict):
    words: Said
    gain: int
