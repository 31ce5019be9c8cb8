"""Rows as a CSV file that a spreadsheet opens safely."""

import csv
import os
import unicodedata
from collections.abc import Iterable
from io import TextIOWrapper
from typing import TextIO

from ...engine.rows import Row
from ...engine.writing import replacing


def save_csv(rows: Iterable[Row], path: str | os.PathLike[str], is_ascii: bool) -> None:
    """Write the rows to a file. A failure leaves an old file as it was."""
    # Excel needs a byte-order mark to read Chinese names. Plain ASCII is better without one.
    encoding = "utf-8" if is_ascii else "utf-8-sig"
    with replacing(path) as file:
        text = TextIOWrapper(file, encoding, newline="")
        write_csv(rows, text)
        text.detach()  # flushes it, and leaves the file open


def write_csv(rows: Iterable[Row], file: TextIO) -> None:
    writer = csv.writer(file)
    for number, row in enumerate(rows):
        if not number:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    """A value for a cell: 1 or 0 for a truth, and no text that would run as a formula."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    first = unicodedata.normalize("NFKC", value).lstrip()[:1]
    return f"'{value}" if first in ("=", "+", "-", "@") else value
