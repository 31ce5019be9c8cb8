"""Two ways to play a turn, side by side: in which parts of the score they will differ."""

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from ...engine.position import Position
from ...engine.setup import shuffled
from ...engine.turn import after
from ..decision import choose_search
from ..search.batching import Task, run_batched
from ..search.rollouts import played_with
from ..search.seeding import seeded_rand
from ..search.turn import Moves, TurnSearch
from ..search.workload import USUAL, workload
from ..value.features import hide_deck
from .estimates import Estimate
from .outlook import Outlook, adding_up, forecast_tallies

# Longer play-outs, and more of them, found the part that loses no more often.
_DECKS, _OWN_TURNS = 8, 4
# The forecast at the turn's end keeps a say, so that no goal seems sure after so few games.
_SHARE_OF_FORECAST = 0.1
#: The least gap in points that can be put down to one part of the score.
LEAST_GAP = 2.0


def contrast(start: Position, better: Estimate, worse: Estimate) -> tuple[Outlook, Outlook]:
    """The outlooks of two turns, made surer by playing both on with the same shuffles.

    Each still adds up to its estimate's points. The deck's order plays no part.
    """
    is_large = any(workload(start, seat) > USUAL for seat in range(len(start.players)))
    if is_large or abs(better.points - worse.points) < LEAST_GAP:
        return better.outlook, worse.outlook
    first, second = (
        one.outlook if one.outlook.is_counted else _played_on(start, one.moves, one.points)
        for one in (better, worse)
    )
    return first, second


@lru_cache(maxsize=16)
def _played_on(start: Position, moves: Moves, points: float) -> Outlook:
    rand = seeded_rand(start, 1)
    decks = dict.fromkeys(tuple(shuffled(sorted(start.deck), rand)) for _ in range(_DECKS))
    nexts = [played_with(start, deck, moves) for deck in decks]
    end = reduce(after, moves, hide_deck(start))
    later = np.mean([forecast_tallies(*one)[0] for one in _play_on(nexts, start.seat)], axis=0)
    tallies = later + _SHARE_OF_FORECAST * (forecast_tallies(start, [end]) - later)
    return adding_up(start, [end], tallies, [points])[0]


def _play_on(nexts: Sequence[Position], seat: int) -> list[tuple[Position, list[Position]]]:
    """The start and the end of the last turn that a seat plays in each short play-out."""
    search = choose_search(nexts[0], 1, specialised=True)
    return run_batched([_turns(one, seat, type(search)) for one in nexts], search.evaluator())


def _turns(
    position: Position, seat: int, search: type[TurnSearch]
) -> Task[tuple[Position, list[Position]]]:
    own_turns = 0
    while True:
        best = (yield from search(position).lines())[0]
        own_turns += position.seat == seat
        if position.seat == seat and (own_turns == _OWN_TURNS or position.is_last_turn):
            return position, [best.position]
        position = reduce(after, best.moves, position)
