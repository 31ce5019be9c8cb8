"""Greedy play: the tile that shows the most points, and so on while no tile would lose any.

It tries each card and Cultivate in that way, and keeps what comes out best.
"""

from collections.abc import Callable
from functools import cache
from statistics import fmean

from ...bots.search.turn import Moves, Reached
from ...engine.legal import legal_moves
from ...engine.moves import DONE, Verb
from ...engine.position import Phase, Position
from ...engine.scoring import score
from ...engine.turn import after


def _moves(position: Position) -> Moves:
    """The moves that greedy play considers. While it places tiles, they all score the same."""
    legal = legal_moves(position)
    if position.phase is Phase.DISCARD:
        return legal[:1]
    if position.phase is Phase.GOALS:
        return (max(legal, key=lambda m: m.goal.points if m.goal and m.verb is Verb.CLAIM else 0),)
    if position.phase is not Phase.PLACE:
        return tuple(move for move in legal if move.verb is not Verb.PRUNE)
    totals = {move: score(after(position, move).player).total for move in legal if move.cell}
    most = max(totals.values(), default=-1)
    if DONE in legal and most < score(position.player).total:
        return (DONE,)
    return tuple(move for move, total in totals.items() if total == most)


def greedy_ends(start: Position) -> list[Reached]:
    """The ends of greedy play after each action, with ties going to the first or last cell."""
    ends: list[Reached] = []
    for tie in (0, -1):
        pending: list[Reached] = [((), start)]
        while pending:
            line, position = pending.pop()
            if position.turn != start.turn:
                ends.append((line, position))
                continue
            moves = _moves(position)
            chosen = [moves[tie]] if position.phase is Phase.PLACE else moves
            pending += [((*line, move), after(position, move)) for move in chosen]
    return ends


def greedy_luck(start: Position, passes: Callable[[Position], bool]) -> float:
    """The chance that greedy play passes, if ties are broken at random."""

    @cache
    def chance(position: Position) -> float:
        if position.turn != start.turn:
            return passes(position)
        chances = [chance(after(position, move)) for move in _moves(position)]
        return fmean(chances) if position.phase is Phase.PLACE else max(chances)

    return chance(start)
