"""A network's further outputs: the points to come in each part of the score, and goals' odds."""

import numpy as np
from numpy.typing import NDArray

from ...engine.goals import GOALS, Colour, Size
from ...engine.scoring import PARTS
from .network import SCALE, Floats
from .tally import OPEN

#: A row for each position, as `tally` gives it.
Tallies = NDArray[np.int16]

#: The column of the goals' points, in a tally. It has no output, since their chances give it.
GOAL = PARTS.index("goal")
#: The columns of the goals in a tally. In the outputs they are the same, after the value.
EACH_GOAL = slice(len(PARTS), None)
OUTPUTS = len(PARTS) + len(GOALS)
GOAL_POINTS = np.array([goal.points for goal in GOALS], np.float32)

# What an error in a goal's chance counts in learning, beside one in points.
_WEIGHT_OF_GOALS = 0.1


def final_tallies(outputs: Floats, tallies: Tallies) -> Floats:
    """The tallies to expect at the game's end, with a chance in place of each open goal."""
    # A player claims at most one goal of a colour, so its sizes and "none" share one chance.
    odds = np.exp(outputs[:, EACH_GOAL].clip(-30, 30)) * (tallies[:, EACH_GOAL] == OPEN)
    odds = odds.reshape(-1, len(Colour), len(Size))
    chances = (odds / (1 + odds.sum(axis=2, keepdims=True))).reshape(-1, len(GOALS))
    to_come = np.column_stack([outputs[:, 1 : GOAL + 1] * SCALE, chances @ GOAL_POINTS, chances])
    to_come[:, : GOAL + 1] += tallies[:, : GOAL + 1]
    to_come[:, EACH_GOAL] += tallies[:, EACH_GOAL] == 1
    return to_come.astype(np.float32)


def slopes(outputs: Floats, tallies: Tallies, wanted: Floats) -> Floats:
    """The gradient for each output after the first: of squared errors, and of cross-entropy."""
    errors = final_tallies(outputs, tallies) - wanted
    of_goals = errors[:, EACH_GOAL] * (tallies[:, EACH_GOAL] == OPEN) * _WEIGHT_OF_GOALS
    return np.column_stack([errors[:, :GOAL] / SCALE, of_goals]).astype(np.float32)
