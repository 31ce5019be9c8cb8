"""The traits that a user sets on a board: what each takes, and how it travels to the page."""

import json
from collections.abc import Callable, Mapping
from copy import copy
from numbers import Integral, Real
from typing import Any, TypeAlias

import traitlets

from ...engine.errors import BadOption, IllegalMove, Refused, quoted
from ...engine.grid import Cell
from ...engine.moves import Move, read_cell
from ...engine.parsing.lists import read_list
from ...engine.parsing.spelling import tidy
from ...engine.parsing.values import is_text, read_choice
from ...locales import Text

MOST_MARKS, LONGEST_MARK = 1000, 60
_FARTHEST_CELL = 10_000

Marks: TypeAlias = dict[str | Cell, str | float]


class BadTrait(BadOption, traitlets.TraitError):
    """A wrong value for a trait. Code for widgets expects the one kind, and ours the other."""


class _Checked(traitlets.TraitType):  # type: ignore[type-arg]
    def __init__(self, default: Any, read: Callable[[Any, Any], Any]) -> None:
        super().__init__(default)
        self._read = read

    def validate(self, board: Any, value: object) -> Any:
        try:
            return self._read(board, value)
        except Refused as error:
            raise BadTrait(error.reason) from None

    def get(self, obj: Any, cls: Any = None) -> Any:
        """A copy, or `board.marks |= more` would alter the old value and count as no change."""
        return copy(obj._trait_values.get(self.name, self.default_value))


def checked(default: object, read: Callable[[Any, Any], object]) -> Any:
    """A trait whose values pass through `read(board, value)`, which raises `Refused`."""
    return _Checked(default, read)


def _cell(given: object) -> Cell | None:
    if isinstance(given, str):
        given = read_cell(tidy(given))
    if not isinstance(given, tuple | list) or len(given) != 2:
        return None
    if all(isinstance(one, Integral) and abs(int(one)) <= _FARTHEST_CELL for one in given):
        return int(given[0]), int(given[1])
    return None


def read_selected(given: object) -> Cell | None:
    cell = _cell(given)
    if cell is None and given is not None:
        raise BadOption(Text("widget.cell", got=quoted(given)))
    return cell


def read_marks(given: object) -> Marks:
    if given is None:
        return {}
    if not isinstance(given, Mapping) or len(given) > MOST_MARKS:
        raise BadOption(Text("widget.marks", got=quoted(given), n=MOST_MARKS))
    return {_read_place(place): _read_mark(mark) for place, mark in given.items()}


def _read_place(given: Any) -> Move | Cell:
    try:
        return _cell(given) or Move(given)
    except IllegalMove as error:
        raise BadOption(Text("widget.mark-place", got=quoted(given), why=error.reason)) from None


def _read_mark(given: object) -> str | float:
    if isinstance(given, Integral):
        if not isinstance(given, bool) and abs(int(given)) < 10**LONGEST_MARK:
            return int(given)
    elif isinstance(given, Real):
        return float(given)
    if not is_text(given) or len(given) > LONGEST_MARK:
        raise BadOption(Text("widget.mark", got=quoted(given), n=LONGEST_MARK))
    return given


def read_parts(given: object) -> list[str] | None:
    if given is None:
        return None
    from ...lessons.step import PARTS  # the lessons would slow the first board

    if not isinstance(given, str | list | tuple | set | frozenset):
        raise BadOption(Text("widget.parts", got=quoted(given), allowed=PARTS))
    return [read_choice(part, "show", PARTS) for part in read_list(given, "show")]


def _marks_json(marks: Marks, _board: object) -> str:
    return json.dumps(
        {
            place if isinstance(place, str) else f"{place[0]},{place[1]}": (
                f"{mark:.4g}" if isinstance(mark, float) else str(mark)
            )
            for place, mark in marks.items()
        }
    )


def _from_json(text: str, _board: object) -> object:
    return json.loads(text)


# Both go as JSON text: a cell is no key for JSON, and JupyterLite drops each None.
MARKS_AS_TEXT = {"to_json": _marks_json, "from_json": _from_json}
PARTS_AS_TEXT = {"to_json": lambda parts, _: json.dumps(parts), "from_json": _from_json}
