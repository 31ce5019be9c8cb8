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
from .turn import Line, Moves, TurnSearch
from .workload import USUAL, workload

#: With no more cards than this in the deck, a roll-out runs to the end of the game.
_ENDING = 4
_SHUFFLES_AT_ONCE = 6


def roll_out(
    position: Position,
    lines: list[Line],
    evaluate: Evaluator,
    effort: int,
    rand: Rand,
    search: type[TurnSearch],
) -> list[Line]:
    """The lines, in their order, with each valued by roll-outs on the same shuffles.

    `effort` is about how many turns to search. It is not a time, so that results repeat. With
    rivals, a line's value is the player's lead over them, so what it leaves to them counts too.
    """
    cards, players = len(position.deck), len(position.players)
    ending = cards <= _ENDING
    if len(lines) < 2 or not effort:
        return lines
    if any(workload(position, seat) > USUAL for seat in range(players)):
        return lines
    depth = None if ending else players + 1
    turns = depth or cards * 2 // 3 + players
    decks = shuffles(position.deck, rand)
    results: list[list[float]] = [[] for _ in lines]
    remaining = list(range(len(lines)))
    while effort > 0 and len(remaining) > 1 and (batch := list(islice(decks, _SHUFFLES_AT_ONCE))):
        rollouts = [
            _rollout(position, deck, lines[n], depth, search) for n in remaining for deck in batch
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


def shuffles(cards: tuple[Card, ...], rand: Rand) -> Iterator[tuple[Card, ...]]:
    """Orders of the deck. Each shuffle is cut at every card, so each is first equally often."""
    seen = set()
    for _ in range(12):
        deck = tuple(shuffled(sorted(cards), rand))
        for cut in range(len(deck) or 1):
            if (order := deck[cut:] + deck[:cut]) not in seen:
                seen.add(order)
                yield order


def played_with(start: Position, deck: tuple[Card, ...], moves: Moves) -> Position:
    """Where these moves lead if the unseen cards lie in this order."""
    position = start.copy()
    position.deck = deck
    return reduce(after, moves, position)


def _rollout(
    start: Position, deck: tuple[Card, ...], line: Line, depth: int | None, search: type[TurnSearch]
) -> Task[float]:
    """Plays `depth` more turns, or with None to the end."""
    position = played_with(start, deck, line.moves)
    estimates: list[list[float]] = [[] for _ in start.players]
    while position.phase is not Phase.OVER and sum(map(len, estimates)) != depth:
        best = (yield from search(position).lines())[0]
        estimates[position.seat].append(best.value)
        position = reduce(after, best.moves, position)
    if depth:
        # A later estimate is better informed and an earlier one is less noisy, so both count.
        if len(estimates) > 1:
            estimates[start.seat].append(line.value)
        values = list(map(fmean, estimates))
    else:
        values = [search.final_value(position, seat) for seat in range(len(position.players))]
    return values.pop(start.seat) - (fmean(values) if values else 0)
