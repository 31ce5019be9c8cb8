"""The figures of a solo ending, which are counted over every order of the deck."""

from statistics import fmean

from ...engine.position import Position
from ..search.ending import Solution, played_ending
from ..search.last_turn import outcome
from ..search.turn import Moves
from .estimates import Estimate, Estimator
from .outlook import counted


def exact(solution: Solution) -> Estimate:
    won, points = zip(*(outcome(end, 0) for end in solution.endings), strict=True)
    outlook = counted(solution.endings, 0)
    return Estimate(solution.moves, fmean(points), fmean(won), outlook, is_solved=True)


def of_turn(start: Position, moves: Moves, estimator: Estimator | None = None) -> Estimate:
    """The figures of one whole turn: exact where the rest can be solved, and else a forecast."""
    if solution := played_ending(start, moves):
        return exact(solution)
    return (estimator or Estimator(start)).best_by_first_move([moves])[0]
