"""The links in a text, as pasted from mail or a chat. None is replayed yet."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.errors import BadLink
from ..locales import Text
from .links.games import no_game
from .links.text import LinkHeading, headings, read_code

# The address before a "#", which may itself be wrapped.
_ADDRESS = re.compile(r"https?://(?:[^\s#,\"]|[ \t]*+\n[> ]*+(?!https?:))*+", re.IGNORECASE)
_LONGEST_ADDRESS = 600
_BARE_ADDRESS = re.compile(r"https?://[^\s,\">]+")
# The rest of a link stops at a "#", where the next link's fragment may begin.
_REST_OF_LINK = re.compile(r"[!$-+\--~]*+(?:,[a-z][!$-+\--~]*+)*+")
# What stands between a link and its repeat as a label: in Markdown, HTML and plain mail.
_BEFORE_A_REPEAT = ("](", '">', "<", " <", "|")


class Span(NamedTuple):
    """A link, and its place in a text."""

    start: int
    end: int
    #: What `read_game_code` takes, or why the link holds no game.
    code: bytes | Text


class Found(NamedTuple):
    """What a line or a row has handed in."""

    #: The name that stands with it, if there is one.
    name: str | None
    #: The link's code, as in a `Span`. None if there is only the name.
    code: bytes | Text | None


def find_links(text: str, count: Callable[[], None]) -> list[Span]:
    """The links in a `restored` text, in order. `count` is called for each, and may raise."""
    found: list[Span] = []
    for span in _spans(text, count):
        if found and _repeats(text, found[-1], span):
            found[-1] = found[-1]._replace(end=span.end)
        else:
            found.append(span)
    return sorted([*found, *_without_endings(text, found, count)], key=lambda span: span.start)


def _spans(text: str, count: Callable[[], None]) -> Iterator[Span]:
    end = 0
    for heading in headings(text):
        before = _ADDRESS.finditer(text, max(end, heading.start - _LONGEST_ADDRESS), heading.start)
        address = next((one for one in before if one.end() == heading.start), None)
        count()
        end = heading.end
        # A word such as "#play" in the prose is no link.
        if address or heading.has_code or text.startswith(("?", "/"), heading.end):
            code, end = _read(text, heading)
            yield Span(address.start() if address else heading.start, end, code)


def _read(text: str, heading: LinkHeading) -> tuple[bytes | Text, int]:
    code: bytes | Text = no_game(heading).reason
    end = heading.end
    if heading.has_code:
        try:
            _, packed, end = read_code(text, heading)
            code = packed if heading.kind == "game" else code
        except BadLink as error:
            code = error.reason
    goes_on = end == heading.end or text.startswith("?", end)
    rest = _REST_OF_LINK.match(text, end) if goes_on else None
    return code, rest.end() if rest else end


def _repeats(text: str, first: Span, second: Span) -> bool:
    link, gap = text[first.start : first.end], text[first.end : second.start]
    return gap in _BEFORE_A_REPEAT and link == text[second.start : second.end]


def _without_endings(text: str, found: list[Span], count: Callable[[], None]) -> Iterator[Span]:
    """Addresses of the same site that were cut off before a reader could know them for links."""
    sites = {text[span.start : span.end].partition("#")[0] for span in found}
    edges = [0, *(edge for span in found for edge in (span.start, span.end)), len(text)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for address in _BARE_ADDRESS.finditer(text, start, end):
            if address[0].partition("#")[0] in sites:
                count()
                yield Span(*address.span(), Text("link.cut"))
