"""What one turn lost against the best turn, as a review lists it."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.moves import Move
from ..locales import Text

# What the whole win chance counts, in points. A sure win that is missed counts double, which puts
# it above any other mistake. The catalogues say so wherever the cost is shown.
_POINTS_FOR_A_WIN = 50
# The least cost of each size of mistake. A smaller one is mostly the estimates' noise.
_SLIP, _MISTAKE, _BLUNDER = 2, 5, 12


@dataclass(frozen=True, slots=True)
class TurnReview:
    #: The round, from 1: in a dealt game, the player's own turn number.
    turn: int
    #: How many moves of the game came before this turn.
    ply: int
    played: tuple[Move, ...]
    #: The best turn found. It is `played` if nothing was lost.
    best: tuple[Move, ...]
    #: The points of the final score lost. It is an estimate, except for the player's last turn.
    loss: float
    #: Whether the turn made a loss certain, where `best` is sure to win.
    missed_win: bool = False
    #: The chance of a win lost, from 0 to 1. It is 0 where the chances would only be guesses.
    win_chance_lost: float = 0.0
    #: The kind of mistake, such as "claimed-early", and what it was. None if nothing was lost.
    kind: str | None = None
    reason: Text | None = None
    #: The final score to expect after the played turn, and the chance of a win if known.
    points: float = 0.0
    win_chance: float | None = 0.0
    #: The loss by "leaf", "flower", "fruit", "parchment" and "goal". A gain is negative.
    parts: dict[str, float] = field(default_factory=dict, hash=False)

    @property
    def is_mistake(self) -> bool:
        return self.missed_win or self.loss > 0 or self.win_chance_lost > 0

    @property
    def cost(self) -> float:
        """Points and win chance on one scale. It ranks the turns, and the graphs draw it."""
        return self.loss + _POINTS_FOR_A_WIN * (2 if self.missed_win else self.win_chance_lost)

    @property
    def size(self) -> Literal["slip", "mistake", "blunder"] | None:
        if self.cost < _SLIP:
            return None
        return "slip" if self.cost < _MISTAKE else "mistake" if self.cost < _BLUNDER else "blunder"
