"""Roll-outs: playing on past the turn, with the unseen cards reshuffled."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from statistics import fmean, stdev

from ...engine.cards import Card
from ...engine.position import Phase, Position
from ...engine.setup import shuffled
from ...engine.turn import after
from .batching import Evaluator, Task, run_batched
from .seeding import Rand
from .turn import BeamSearch, Line, TurnSearch
from .workload import USUAL, workload

#: How many more turns a roll-out takes.
_TURNS = 2
#: With no more cards than this in the deck, a roll-out runs to the end of the game.
_ENDING = 4
_SHUFFLES_AT_ONCE = 6


def roll_out(
    position: Position,
    lines: list[Line],
    evaluate: Evaluator,
    effort: int,
    rand: Rand,
    search: type[TurnSearch] = BeamSearch,
) -> list[Line]:
    """The lines, in their order, with each valued by roll-outs on the same shuffles.

    `effort` is about how many turns to search. It is not a time, so that results repeat. Rivals'
    turns add more noise than information, so with rivals only the ending is rolled out.
    """
    cards, players = len(position.deck), len(position.players)
    ending = cards <= _ENDING
    if len(lines) < 2 or not effort or (players > 1 and not ending):
        return lines
    if any(workload(position, seat) > USUAL for seat in range(players)):
        return lines
    turns = cards * 2 // 3 + players if ending else _TURNS
    decks = _shuffles(sorted(position.deck), rand)
    results: list[list[float]] = [[] for _ in lines]
    remaining = list(range(len(lines)))
    while effort > 0 and len(remaining) > 1 and (batch := list(islice(decks, _SHUFFLES_AT_ONCE))):
        rollouts = [
            _rollout(position, deck, lines[n], ending, search) for n in remaining for deck in batch
        ]
        effort -= len(rollouts) * turns
        found = iter(run_batched(rollouts, evaluate))
        for n in remaining:
            results[n] += islice(found, len(batch))
        best = results[max(remaining, key=lambda n: fmean(results[n]))]
        remaining = [n for n in remaining if not _is_beaten(results[n], best)]
    return [
        line._replace(value=fmean(best) - fmean(_gaps(own, best)))
        for line, own in zip(lines, results, strict=True)
    ]


def _gaps(results: list[float], best: list[float]) -> list[float]:
    """How far behind a line was on each shuffle that both were tried on."""
    return [theirs - own for own, theirs in zip(results, best, strict=False)]


def _is_beaten(results: list[float], best: list[float]) -> bool:
    gaps = _gaps(results, best)
    return len(gaps) > 1 and fmean(gaps) * len(gaps) ** 0.5 > 2.2 * stdev(gaps)


def _shuffles(cards: list[Card], rand: Rand) -> Iterator[tuple[Card, ...]]:
    """Different orders. Each shuffle is cut at every card, so each comes first equally often."""
    seen = set()
    for _ in range(12):
        deck = tuple(shuffled(cards, rand))
        for cut in range(len(deck) or 1):
            if (order := deck[cut:] + deck[:cut]) not in seen:
                seen.add(order)
                yield order


def _rollout(
    start: Position, deck: tuple[Card, ...], line: Line, ending: bool, search: type[TurnSearch]
) -> Task[float]:
    position = start.copy()
    position.deck = deck
    position = reduce(after, line.moves, position)
    estimates: list[float] = []
    while position.phase is not Phase.OVER and (ending or len(estimates) < _TURNS):
        best = (yield from search(position).lines())[0]
        estimates.append(best.value)
        position = reduce(after, best.moves, position)
    if not ending:
        # A later estimate is better informed and an earlier one is less noisy, so both count.
        return fmean(estimates)
    values = [search.final_value(position, seat) for seat in range(len(position.players))]
    return values.pop(start.seat) - (fmean(values) if values else 0)
