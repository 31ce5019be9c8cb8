"""The links in a text, which may be a table."""

import re
from collections.abc import Callable

from ..engine.errors import BadRecord
from ..locales import Text
from .limits import Limits, OverLimit
from .links.text import restored
from .names import LONGEST_NAME, clean_name, reads_as_name
from .pasted_links import Found, find_links
from .tables import LINK_SIGN, SEPARATORS, read_table, separator_of, split_csv

# Excel's way to name a file's separator.
_SEPARATOR_LINE = re.compile(r"\"?sep=(.)\"?\r?\n")
_LONGEST_LINE = 3 * LONGEST_NAME
_TAG = re.compile(r"</?(?:a|b|br|p|li|ul|ol|div|span|strong)\b[^>]*>?|\*\*")
# A mail's quote marks, a list's bullet or number, and a chat's time.
_LINE = re.compile(
    r"[\s>*•·-]*+(?:\d+[.)] +|\d+、|\[[^\]]*\d:\d\d[^\]]*\]|[\d/., -]*\d:\d\d[\d: APMapm]* - )?"
    r"(?P<name>[^:]+):[\s<(\[\"'“]*"
)
_NAME_ALONE = re.compile(r"^[^\n:]{1,100}:[ \t]*$(?!\s*+[>\s]*+(?:https?:|#))", re.MULTILINE)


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
    lines = _read_lines(text, limits.links.add)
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


def _read_lines(given: str, count: Callable[[], None]) -> list[Found]:
    """The links in a text that is no table. Only a line of the form "Name: link" names one."""
    text, end = restored(given), 0
    spans = find_links(text, count)
    found: dict[int, Found] = {}
    for span in spans:
        start = text.rfind("\n", end, span.start) + 1
        is_first = bool(start) or not end
        name = _name_in(text[start : span.start]) if is_first else None
        found[span.start], end = Found(name, span.code), span.end
    # In a list of such lines, a name with nothing after it has handed nothing in.
    is_list = any(one.name for one in found.values())
    for line in _NAME_ALONE.finditer(text) if is_list else ():
        count()
        if name := _name_in(line[0]):
            found[line.start()] = Found(name, None)
    return [found[start] for start in sorted(found)]


def _name_in(before_link: str) -> str | None:
    line = len(before_link) <= _LONGEST_LINE and _LINE.fullmatch(_TAG.sub("", before_link))
    name = " ".join(clean_name(line["name"]).split()) if line else ""
    return name if reads_as_name(name) else None
