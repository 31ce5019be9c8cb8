"""The analysis of a position: its options, each with its figures and its reason."""

from dataclasses import dataclass, field

from ...engine.errors import IllegalMove
from ...engine.goals import Goal
from ...engine.moves import Move
from ...engine.position import Phase, Position
from ...locales import Text
from ..reasons import reason
from .guessing import guessed, needs_a_guess
from .reliability import is_fitted, stated_chance
from .rounding import tenths


@dataclass(frozen=True, slots=True)
class Option:
    """A way to finish the turn. Its figures suppose that `hard` plays every seat from there on."""

    moves: tuple[Move, ...]
    #: The final score to expect.
    points: float
    #: The chance is 0 or 1 only where the result is certain, and None if it would be a guess.
    win_chance: float | None
    reason: Text
    #: Whether the turn ends the game, and no way to go on after its first move does better.
    exact: bool = False
    #: Whether the figures are for a kind of game that they were not fitted to.
    rough: bool = False
    #: The points to expect by "leaf", "flower", "fruit", "parchment" and "goal". They add up.
    parts: dict[str, float] = field(default_factory=dict, hash=False)
    #: The chance of ending the game with each of its goals.
    goals: dict[Goal, float] = field(default_factory=dict, hash=False)


def options(position: Position, seen: Position | None = None, guess: bool = False) -> list[Option]:
    """The ways to play, best first. Reasons use only what is `seen`, by default everything.

    With `guess`, nothing depends on which parchments the mover's rivals hold.
    """
    from .ranking import ranked  # numpy loads only once a bot has to think

    if position.phase is Phase.OVER:
        raise IllegalMove(Text("refusal.over"))
    if guess := guess and needs_a_guess(position):
        position, seen = guessed(position), seen and guessed(seen)
    estimates, is_solved = ranked(position)
    exact = is_solved and position.turns_left == 1 and not guess
    rough = not is_fitted(position) and position.turns_left != 1
    return [
        Option(
            moves,
            round(points, 1),
            None if guess else stated_chance(position, chance),
            reason(seen or position, moves, wins=chance == 1 and not guess),
            exact,
            rough,
            tenths(outlook.parts, round(points, 1)),
            {goal: round(likely, 3) for goal, likely in outlook.goals.items()},
        )
        for moves, points, chance, outlook in estimates
    ]
