"""Looking past the turn: playing on for a little, with the unseen cards reshuffled."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from statistics import fmean, stdev

from ..engine.cards import Card
from ..engine.position import Phase, Position
from ..engine.setup import shuffled
from ..engine.turn import after
from .chance import Draw
from .search import Line, Search, TurnSearch
from .thinking import Judge, Thought, think_together

#: How many more turns a play-out takes.
_TURNS = 2
#: With no more cards than this in the deck, a play-out runs to the end of the game.
_ENDING = 4
_SHUFFLES_AT_ONCE = 6


def look_ahead(
    position: Position,
    lines: list[Line],
    judge: Judge,
    effort: int,
    draw: Draw,
    search: type[TurnSearch] = Search,
) -> list[Line]:
    """The lines, in their order, with their worth as play-outs on the same shuffles find it.

    `effort` is about how many turns to search: it is never counted by the clock. Rivals' turns
    add more luck than insight, so with rivals only the ending is played out.
    """
    cards, players = len(position.deck), len(position.players)
    ending = cards <= _ENDING
    if len(lines) < 2 or not effort or (players > 1 and not ending):
        return lines
    turns = cards * 2 // 3 + players if ending else _TURNS
    decks = _shuffles(sorted(position.deck), draw)
    results: list[list[float]] = [[] for _ in lines]
    racing = list(range(len(lines)))
    while effort > 0 and len(racing) > 1 and (batch := list(islice(decks, _SHUFFLES_AT_ONCE))):
        outs = [
            _play_out(position, deck, lines[n], ending, search) for n in racing for deck in batch
        ]
        effort -= len(outs) * turns
        found = iter(think_together(outs, judge))
        for n in racing:
            results[n] += islice(found, len(batch))
        best = results[max(racing, key=lambda n: fmean(results[n]))]
        racing = [n for n in racing if not _is_beaten(results[n], best)]
    return [
        line._replace(worth=fmean(best) - fmean(_gaps(own, best)))
        for line, own in zip(lines, results, strict=True)
    ]


def _gaps(results: list[float], best: list[float]) -> list[float]:
    """How far behind a line was on each shuffle that both were tried on."""
    return [theirs - own for own, theirs in zip(results, best, strict=False)]


def _is_beaten(results: list[float], best: list[float]) -> bool:
    gaps = _gaps(results, best)
    return len(gaps) > 1 and fmean(gaps) * len(gaps) ** 0.5 > 2.2 * stdev(gaps)


def _shuffles(cards: list[Card], draw: Draw) -> Iterator[tuple[Card, ...]]:
    """Different orders. Cutting one shuffle at each card in turn gives every card its chance."""
    seen = set()
    for _ in range(12):
        deck = tuple(shuffled(cards, draw))
        for cut in range(len(deck) or 1):
            if (order := deck[cut:] + deck[:cut]) not in seen:
                seen.add(order)
                yield order


def _play_out(
    start: Position, deck: tuple[Card, ...], line: Line, ending: bool, search: type[TurnSearch]
) -> Thought[float]:
    position = start.copy()
    position.deck = deck
    position = reduce(after, line.moves, position)
    estimates: list[float] = []
    while position.phase is not Phase.OVER and (ending or len(estimates) < _TURNS):
        best = (yield from search(position).lines())[0]
        estimates.append(best.worth)
        position = reduce(after, best.moves, position)
    if not ending:
        # A later estimate knows more, and an earlier one holds less luck.
        return fmean(estimates)
    worths = [search.worth(position, seat) for seat in range(len(position.players))]
    return worths.pop(start.seat) - (fmean(worths) if worths else 0)
