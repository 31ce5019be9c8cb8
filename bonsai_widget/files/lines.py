"""The links in a text that is no table. Only a line of the form "Name: link" names one."""

import re
from collections.abc import Callable

from .links.text import restored
from .names import LONGEST_NAME, reads_as_name, tidy
from .pasted_links import Found, find_links

_LONGEST_LINE = 3 * LONGEST_NAME
_TAG = re.compile(r"</?(?:a|b|br|p|li|ul|ol|div|span|strong)\b[^>]*>?|\*\*")
# A mail's quote marks, a list's bullet or number, and a chat's time.
_LINE = re.compile(
    r"[\s>*•·-]*+(?:\d+[.)] +|\d+、|\[[^\]]*\d:\d\d[^\]]*\]|[\d/., -]*\d:\d\d[\d: APMapm]* - )?"
    r"(?P<name>[^:]+):[\s<(\[\"'“]*"
)
_NAME_ALONE = re.compile(r"^[^\n:]{1,100}:[ \t]*$(?!\s*+[>\s]*+(?:https?:|#))", re.MULTILINE)


def read_lines(given: str, count: Callable[[], None]) -> list[Found]:
    """The links in a text, in order, with their names. `count` is called for each."""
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
    name = " ".join(tidy(line["name"]).split()) if line else ""
    return name if reads_as_name(name) else None
