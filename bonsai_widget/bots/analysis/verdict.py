"""A played turn, held against the analysis of the position that it began in."""

from functools import reduce
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...engine.position import Phase, Position
from ...engine.turn import after
from ...locales import Text
from ..reasons import joined
from ..search.batching import run
from ..search.ending import best_ending
from ..search.turn import BeamSearch, Moves
from ..value.features import hide_deck
from .contrast import contrast
from .decisions import decisions, first_difference
from .estimates import Estimate, Estimator
from .exact import exact, of_turn
from .gap import gap_between
from .gap_words import cost
from .mistakes import mistake
from .ranking import ranked

# The forecasts can't tell apart two turns that differ by less than both of these.
_LEAST_POINTS, _LEAST_CHANCE = 0.05, 0.005


class Verdict(NamedTuple):
    """A played turn and the best one. If they differ, their outlooks come from `contrast`."""

    played: Estimate
    #: `played` itself, if nothing was lost.
    best: Estimate
    #: The kind of mistake, and its reason.
    mistake: tuple[str, Text] | None


def verdict(start: Position, moves: Moves) -> Verdict:
    """How the turn that `moves` finish compares with the best one."""
    estimator, best = Estimator(start), ranked(start)[0][0]
    played = of_turn(start, moves, estimator)
    if played.is_solved and not best.is_solved:
        best = of_turn(start, best.moves, estimator)
    is_close = (
        best.points - played.points < _LEAST_POINTS
        and best.win_chance - played.win_chance < _LEAST_CHANCE
    )
    first = first_difference(hide_deck(start), played.moves, best.moves)
    if not _is_better(best, played) or is_close or not first:
        return Verdict(played, played, None)
    better, worse = contrast(start, best, played)
    best, played = best._replace(outlook=better), played._replace(outlook=worse)
    gap = gap_between(start, best, played)
    if (played.win_chance, best.win_chance) == (0, 1):
        found, kind = mistake(*first, gap.stake), "missed-win"
    elif gap.denial and first[0].before.phase is Phase.ACTION:
        found, kind = mistake(*first, gap.stake), "left-to-rival"
    else:
        # A turn may go wrong more than once. The decision that cost the most stands for it.
        steps = _best_after_each_decision(start, estimator, played, best)
        before, _ = max(pairwise(steps), key=lambda pair: pair[0].worth - pair[1].worth)
        worst = first_difference(hide_deck(start), played.moves, before.moves) or first
        found = mistake(*worst, gap.stake)
        kind = found.kind
    return Verdict(played, best, (kind, joined(found.reason, cost(gap, found.is_offer))))


def _is_better(one: Estimate, other: Estimate) -> bool:
    if one.is_solved and other.is_solved:
        return (one.win_chance, one.points) > (other.win_chance, other.points)
    return one.worth > other.worth


def _best_after_each_decision(
    start: Position, estimator: Estimator, played: Estimate, best: Estimate
) -> list[Estimate]:
    """The best turn still to be had after each decision, from `best` down to `played`."""
    search = BeamSearch(start, width=2)
    steps = [played]
    cuts = accumulate(len(decision.moves) for decision in decisions(start, played.moves)[:-1])
    for cut in reversed(list(cuts)):
        begun = played.moves[:cut]
        if best.moves[:cut] == begun:
            found = [best]
        elif played.is_solved and (ending := best_ending(reduce(after, begun, start))):
            found = [exact(ending)._replace(moves=begun + ending.moves)]
        else:
            turns = [line.moves for line in run(search.lines(begun), search.evaluator())]
            found = estimator.best_by_first_move(turns)
        # What is left can't be better than the best turn of all.
        found = [one for one in found if one.worth <= best.worth]
        steps.append(max([steps[-1], *found], key=lambda one: one.worth))
    return [best, *reversed(steps)]
