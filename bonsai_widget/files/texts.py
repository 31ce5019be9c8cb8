"""The links in a text, which may be a table."""

import re

from ..engine.errors import BadRecord
from ..locales import Text
from .limits import Limits, OverLimit
from .lines import read_lines
from .pasted_links import Found
from .tables import LINK_SIGN, SEPARATORS, read_table, separator_of, split_csv

# Excel's way to name a file's separator.
_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?\r?\n")


def read_text(text: str, limits: Limits, is_csv: bool) -> list[Found]:
    """The links in a text or a table, in order, with their names. Raises `BadRecord`."""
    if not LINK_SIGN.search(text):
        return []
    if named := _SEPARATOR_LINE.match(text):
        text = text[named.end() :]
    separator = separator_of(text)
    if is_csv and not separator:  # its links have words round them, or it has one column
        heading = text.lstrip().partition("\n")[0]
        separator = next((one for one in SEPARATORS if one in heading), None)
    if is_csv and separator:
        return read_table(split_csv(text, separator), limits, is_sure=True)
    lines = read_lines(text, limits.links.add)
    if not separator:
        return lines
    # Prose has commas, but no tabs.
    is_sure = separator == "\t" or _is_all_rows(text, separator)
    if len(lines) == 1 and not is_sure and "\n" not in text.strip():  # as in "Finally, link"
        return lines
    try:
        rows = read_table(split_csv(text, separator), limits, is_sure)
    except OverLimit:
        raise
    except BadRecord:
        return lines
    return _merged(rows, lines)


def _is_all_rows(text: str, separator: str) -> bool:
    """Whether each line has the separator, and no space after it as a sentence would."""
    lines = text.strip().splitlines()
    return all(separator in line for line in lines if line) and f"{separator} h" not in text


def _merged(rows: list[Found], lines: list[Found]) -> list[Found]:
    """The better of two readings of a text, which may hold a table among wrapped lines."""
    in_rows, in_lines = ([one for one in found if _is_whole(one.code)] for found in (rows, lines))
    if [one.code for one in in_rows] == [one.code for one in in_lines]:
        other = iter(in_lines)
        return [_named(one, next(other).name) if _is_whole(one.code) else one for one in rows]
    return rows if {one.code for one in in_rows} > {one.code for one in in_lines} else lines


def _is_whole(code: bytes | Text | None) -> bool:
    return isinstance(code, bytes)


def _named(found: Found, name: str | None) -> Found:
    """A row's link under its line's name, since a line "Name: link" may also hold a comma."""
    return found._replace(name=name or found.name)
