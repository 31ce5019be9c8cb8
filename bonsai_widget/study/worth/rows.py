"""The rows that ship with the package, as CSV files. `record.py` makes them."""

import csv
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from ...engine.errors import BadOption
from ...engine.parsing.values import read_choice
from ...engine.rows import Row
from ...locales import Text

FOLDER = Path(__file__).parent


def recorded_rows(per: str = "turn", folder: str | os.PathLike[str] = FOLDER) -> list[Row]:
    """A flat dict for each "turn" of `hard`'s solo games, or each small "goal" that a bot met.

    Args:
        per: "turn" or "goal".
        folder: Where `python -m bonsai_widget.study.worth.record` has written them.
    """
    path = file_for(read_choice(per, "per", ("turn", "goal")), Path(folder))
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [{name: _read(text) for name, text in row.items()} for row in csv.DictReader(file)]


def checked(rows: Iterable[Row], per: str, columns: Sequence[str]) -> list[Row]:
    """The rows as a list. Raises `BadOption` unless there are some, each with these columns."""
    found = list(rows) if isinstance(rows, Iterable) else []
    if not found or not all(isinstance(row, dict) and row.keys() >= {*columns} for row in found):
        raise BadOption(Text("worth.needs-rows", per=per))
    return found


def file_for(per: str, folder: Path) -> Path:
    return folder / f"{per}s.csv"


def _read(text: str) -> int | float | str:
    for form in (int, float):
        with suppress(ValueError):
            return form(text)
    return text
