"""Looking past the turn: playing on for a little, with the unseen cards reshuffled."""

from functools import reduce
from statistics import fmean
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.position import Position, Step
from ..engine.setup import shuffled
from ..engine.turn import after
from .aims import worth
from .chance import Draw
from .search import Line, Search
from .thinking import Judge, Thought, think_together


class Effort(NamedTuple):
    """How far to look. It is counted in turns searched, never by the clock."""

    turns: int
    #: How many more turns each player takes in a play-out.
    rounds: int = 1
    #: With no more cards than this in the deck, play-outs run to the end of the game.
    ending: int = 4


def look_ahead(
    position: Position, lines: list[Line], judge: Judge, effort: Effort, draw: Draw
) -> list[Line]:
    """The lines, in their order, with their worth as play-outs on the same shuffles find it.

    With rivals, a line's worth is then the lead over their mean.
    """
    unseen = sorted(position.deck)
    rounds = len(unseen) + 2 if len(unseen) <= effort.ending else effort.rounds
    turns = min(rounds, len(unseen) * 2 // 3 + 1) * len(position.players)
    shuffles = max(effort.turns // (turns * len(lines)), 1)
    decks = dict.fromkeys(tuple(shuffled(unseen, draw)) for _ in range(shuffles))
    play_outs = [_play_out(position, deck, line, rounds) for deck in decks for line in lines]
    results = think_together(play_outs, judge)
    return [line._replace(worth=fmean(results[n :: len(lines)])) for n, line in enumerate(lines)]


def _play_out(start: Position, deck: tuple[Card, ...], line: Line, rounds: int) -> Thought[float]:
    position = start.copy()
    position.deck = deck
    position = reduce(after, line.moves, position)
    count = len(position.players)
    worths = {start.seat: line.worth}
    for _ in range(rounds * count):
        if position.step is Step.OVER:
            break
        best = (yield from Search(position).lines())[0]
        worths[position.seat] = best.worth
        position = reduce(after, best.moves, position)
    rivals = [
        worths[seat] if seat in worths else worth(position, seat)
        for seat in range(count)
        if seat != start.seat
    ]
    return worths[start.seat] - (fmean(rivals) if rivals else 0)
