"""A reviewed turn beside the better one."""

from collections.abc import Sequence
from functools import reduce

from ...engine.moves import Move, Verb
from ...engine.position import Position
from ...engine.tiles import KINDS
from ...engine.turn import after
from ...study.turn_review import TurnReview
from ..protocol.texts import said_if
from ..protocol.views import Comparison, DrawnTurn
from .log import tell
from .table import trees_view


def comparison_view(start: Position, turn: TurnReview) -> Comparison:
    return {
        "reason": said_if(turn.reason),
        "played": _drawn(start, turn.played),
        "best": _drawn(start, turn.best),
    }


def _drawn(start: Position, moves: Sequence[Move]) -> DrawnTurn:
    end = reduce(after, moves, start)
    slot = next((move.slot for move in moves if move.slot), None)
    return {
        "words": tell(start, moves),
        "card": start.market[slot - 1] if slot else None,
        "tree": trees_view(end)[start.seat][start.player.pot],
        "placed": [move.cell for move in moves if move.cell and move.kind],
        "claimed": [move.goal for move in moves if move.goal and move.verb is Verb.CLAIM],
        "hand": dict(zip(KINDS, end.players[start.seat].hand, strict=True)),
    }
