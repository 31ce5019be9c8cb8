"""A turn as its decisions: the action, each choice of a tile, the placing, goals and discards."""

from typing import NamedTuple

from ...engine.moves import Move, Verb
from ...engine.position import Phase, Position
from ...engine.turn import after
from ..search.turn import Moves

_OF_SEVERAL_MOVES = (Phase.PLACE, Phase.GOALS, Phase.DISCARD)


class Decision(NamedTuple):
    before: Position
    moves: Moves
    #: The decision's moves, and the rest of the turn.
    onwards: Moves

    @property
    def effect(self) -> list[Move]:
        """What was decided. The order of the moves is no part of it, and claims imply the rest."""
        return sorted(move for move in self.moves if move.verb is not Verb.RENOUNCE)


def decisions(position: Position, turn: Moves) -> list[Decision]:
    found: list[Decision] = []
    for number, move in enumerate(turn):
        if found and found[-1].before.phase is position.phase in _OF_SEVERAL_MOVES:
            found[-1] = found[-1]._replace(moves=(*found[-1].moves, move))
        else:
            found.append(Decision(position, (move,), turn[number:]))
        position = after(position, move)
    return found


def first_difference(start: Position, one: Moves, other: Moves) -> tuple[Decision, Decision] | None:
    """The first decision that two ways to play a turn make differently."""
    pairs = zip(decisions(start, one), decisions(start, other), strict=False)
    return next((pair for pair in pairs if pair[0].effect != pair[1].effect), None)
