"""The analysis of a position: its options, each with its figures and its reason."""

from dataclasses import dataclass, field

from ...engine.errors import IllegalMove
from ...engine.goals import Goal
from ...engine.moves import Move
from ...engine.position import Phase, Position
from ...locales import Text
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
    #: Whether the rest of the game was solved, so that no way to go on does better.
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
    from .gap_words import option_reasons, with_contrast  # numpy loads only once a bot thinks
    from .ranking import ranked

    if position.phase is Phase.OVER:
        raise IllegalMove(Text("refusal.over"))
    if guess := guess and needs_a_guess(position):
        position, seen = guessed(position), seen and guessed(seen)
    found, is_solved = ranked(position)
    estimates = with_contrast(position, found)
    reasons = option_reasons(position, seen or position, estimates, guess)
    chances = [None if guess else stated_chance(position, one.win_chance) for one in estimates]
    is_counted = position.turns_left == 1 or (is_solved and found[0].is_solved)
    exact = is_solved and is_counted and None not in chances
    rough = not is_fitted(position) and position.turns_left != 1 and not exact
    return [
        Option(
            one.moves,
            round(one.points, 1),
            chance,
            reason,
            exact,
            rough,
            tenths(one.outlook.parts, round(one.points, 1)),
            {goal: round(likely, 3) for goal, likely in one.outlook.goals.items()},
        )
        for one, chance, reason in zip(estimates, chances, reasons, strict=True)
    ]
