"""A played turn, held against the analysis of the position that it began in."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from ...engine.position import Position
from ...locales import Text
from ..reasons import joined
from ..search.batching import run
from ..search.turn import BeamSearch, Moves
from ..value.features import hide_deck
from .decisions import decisions, first_difference
from .estimates import Estimate, Estimator
from .mistakes import Mistake, mistake
from .ranking import ranked

# Less than both is no difference, as far as the forecasts can tell.
_LEAST_POINTS, _LEAST_CHANCE = 0.05, 0.005
# A better turn that gains the player less than this is better for what it does to the rivals.
_FEW_POINTS = 0.3


class Verdict(NamedTuple):
    played: Estimate
    #: `played` itself, if nothing was lost.
    best: Estimate
    mistake: Mistake | None


def verdict(start: Position, moves: Moves) -> Verdict:
    """`moves` finish the turn."""
    estimator, best = Estimator(start), ranked(start)[0][0]
    (played,) = estimator.best_by_first_move([moves])
    is_close = (
        best.points - played.points < _LEAST_POINTS
        and best.win_chance - played.win_chance < _LEAST_CHANCE
    )
    first = _mistake(start, played, best, played)
    if played.worth >= best.worth or is_close or not first:
        return Verdict(played, played, None)
    if (played.win_chance, best.win_chance) == (0, 1):
        return Verdict(
            played, best, Mistake("missed-win", joined(Text("why.missed-win"), first.reason))
        )
    # A turn may go wrong more than once. Its kind is that of the decision that cost the most.
    steps = _best_after_each_decision(start, estimator, played, best)
    before, then = max(pairwise(steps), key=lambda pair: pair[0].worth - pair[1].worth)
    worst = _mistake(start, played, before, then) or first
    if before is best:
        return Verdict(played, best, worst)
    if worst == first or _moves_left(start, played, before) >= _moves_left(start, played, best):
        return Verdict(played, best, first)
    both = joined(worst.reason, Text("why.also"), first.reason)
    return Verdict(played, best, Mistake(worst.kind, both))


def _moves_left(start: Position, played: Estimate, better: Estimate) -> int:
    """How many moves of `played` were still to come when it parted from `better`."""
    pair = first_difference(hide_deck(start), played.moves, better.moves)
    return len(pair[0].onwards) if pair else 0


def _mistake(start: Position, played: Estimate, better: Estimate, then: Estimate) -> Mistake | None:
    """`then` is the best that was left once `played` had parted from `better`."""
    pair = first_difference(hide_deck(start), played.moves, better.moves)
    denies = better.points - then.points < _FEW_POINTS
    return mistake(*pair, denies) if pair else None


def _best_after_each_decision(
    start: Position, estimator: Estimator, played: Estimate, best: Estimate
) -> list[Estimate]:
    """From `best` down to `played`: the best turn that was still to be had at each point."""
    search = BeamSearch(start, width=2)
    steps = [played]
    cuts = accumulate(len(decision.moves) for decision in decisions(start, played.moves)[:-1])
    for cut in reversed(list(cuts)):
        turns = [line.moves for line in run(search.lines(played.moves[:cut]), search.evaluator())]
        turns += [best.moves] * (best.moves[:cut] == played.moves[:cut])
        steps.append(
            max(steps[-1], *estimator.best_by_first_move(turns), key=lambda one: one.worth)
        )
    return [best, *reversed(steps)]
