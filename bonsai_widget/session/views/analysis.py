"""The options of a position, as the board writes them on its cards and cells."""

from collections.abc import Sequence

from ...bots.analysis.options import Option
from ...bots.reasons import with_names
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.setup import Setup
from ...locales import Detail, Text
from ...study.output.figures import chance
from ..protocol.analysis import OptionView
from ..protocol.texts import said


def option_views(
    position: Position, options: Sequence[Option], setup: Setup | None
) -> list[OptionView]:
    return [
        {
            "move": one.moves[0],
            "name": said(_name(position, one.moves[0])),
            "points": round(one.points),
            "chance": chance(one.win_chance),
            "best": (one.points, one.win_chance) == (options[0].points, options[0].win_chance),
            "reason": said(with_names(one.reason, setup) if setup else one.reason),
        }
        for one in options
    ]


def _name(position: Position, move: Move) -> Text:
    piece = position.market[move.slot - 1] if move.slot else move.kind or move.goal
    details: dict[str, Detail] = {"what": piece.label, "slot": move.slot or 0} if piece else {}
    return Text(f"option.{move.verb}", **details)
