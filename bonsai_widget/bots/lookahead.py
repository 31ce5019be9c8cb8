"""Looking past the turn: playing on for a little, with the unseen cards reshuffled."""

from functools import reduce
from statistics import fmean
from typing import NamedTuple

from ..engine.position import Position, Step
from ..engine.setup import shuffled
from ..engine.turn import after
from .aims import worth
from .chance import Draw
from .search import Judge, Line, Search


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
    results: list[list[float]] = [[] for _ in lines]
    tried = set()
    spent = 0
    while spent < effort.turns:
        guess = position.copy()
        guess.deck = tuple(shuffled(unseen, draw))
        if guess.deck in tried:
            spent += 1
            continue
        tried.add(guess.deck)
        for line, found in zip(lines, results, strict=True):
            result, turns = _play_on(
                reduce(after, line.moves, guess), position, line, judge, rounds
            )
            found.append(result)
            spent += max(turns, 1)
    return [line._replace(worth=fmean(found)) for line, found in zip(lines, results, strict=True)]


def _play_on(
    position: Position, start: Position, line: Line, judge: Judge, rounds: int
) -> tuple[float, int]:
    """What a play-out is worth to the player of `line`, and how many turns it took."""
    count = len(position.players)
    worths = {start.seat: line.worth}
    turns = 0
    while turns < rounds * count and position.step is not Step.OVER:
        best = Search(position, judge).lines()[0]
        worths[position.seat] = best.worth
        position = reduce(after, best.moves, position)
        turns += 1
    rivals = [
        worths[seat] if seat in worths else worth(position, seat)
        for seat in range(count)
        if seat != start.seat
    ]
    return worths[start.seat] - (fmean(rivals) if rivals else 0), turns
