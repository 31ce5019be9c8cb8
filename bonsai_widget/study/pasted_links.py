"""The games in a text of links, as pasted from mail, a chat or a spreadsheet, with their names."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..engine.errors import BadLink, Refused
from ..engine.game import Game
from ..engine.links.games import no_game, read_game_code, unusable
from ..engine.links.text import Heading, headings, read_code, restored
from ..engine.text import printable
from ..locales import Text

# The address before a "#", which may itself be wrapped.
_ADDRESS = re.compile(r"https?://(?:[^\s#,\"]|[ \t]*\n[> ]*(?!https?:))*+", re.IGNORECASE)
_LONGEST_ADDRESS = 600
_REST_OF_LINK = re.compile(r"[!#-+\--~]*(?:,[a-z]+[!#-+\--~]*)*")
_SENDER = re.compile(r"^[> ]*(?:From|发件人) ?: *\"?([^<\"\n]+)", re.MULTILINE)
_BETWEEN_CELLS = re.compile(r"[\t,;|]|:(?!\d)| [-\u2013\u2014] ")
_ROUND_A_NAME = re.compile(r"^[\W_]*(?:\d+[.)] +)?|[\W_]+$")
# Between a link and the same again as its label: in Markdown, HTML, and mail as plain text.
_BEFORE_A_REPEAT = ("](", '">', "<", " <", "|")
_TIME_OR_TAG = re.compile(r"\[\d[^\]]*\]|</?(?:a|br|p|li|div)\b[^>]*>?")
_LONGEST_LINE = 300
_LONGEST_NAME, _MOST_WORDS = 40, 3


class PastedLink(NamedTuple):
    #: Whose it is, if the text round it tells.
    name: str | None
    #: Or why there is none.
    game: Game | Text


class _Span(NamedTuple):
    start: int
    end: int
    game: Game | Text


def as_text(data: bytes) -> str:
    """Whatever the file's encoding, its links are ASCII: only a name can come out wrong.

    A file that is no text, such as a photo, gives none.
    """
    for encoding in (json.detect_encoding(data), "gbk", "cp1252", "latin-1"):
        with suppress(UnicodeError):
            text = data.decode(encoding)
            break
    return "" if "\0" in text else text


def _spans(text: str) -> Iterator[_Span]:
    """Each link in a `restored` text, read as it is reached."""
    end = 0
    for heading in headings(text):
        before = _ADDRESS.finditer(text, max(end, heading.start - _LONGEST_ADDRESS), heading.start)
        address = next((one for one in before if one.end() == heading.start), None)
        # A word such as "#play" in the prose is no link.
        if address or heading.has_code or text.startswith(("?", "/"), heading.end):
            game, end = _read(text, heading)
            yield _Span(address.start() if address else heading.start, end, game)


def _read(text: str, heading: Heading) -> tuple[Game | Text, int]:
    game: Game | Text
    end = heading.end
    try:
        if heading.has_code:
            _, packed, end = read_code(text, heading)
        if not (heading.has_code and heading.kind == "game"):
            raise no_game(heading)
        game = read_game_code(packed)
    except Refused as error:
        game = (error if isinstance(error, BadLink) else unusable(error)).reason
    goes_on = end == heading.end or text.startswith("?", end)
    rest = _REST_OF_LINK.match(text, end) if goes_on else None
    return game, rest.end() if rest else end


def read_links(given: str, count: Callable[[Game | Text], None]) -> list[PastedLink]:
    """In the order of the text. `count` is told of each as it is read, and may raise."""
    text = restored(given)
    found: list[_Span] = []
    for span in _spans(text):
        count(span.game)
        if found and _repeats(text, found[-1], span):
            found[-1] = found[-1]._replace(end=span.end)
        else:
            found.append(span)
    for span in _without_endings(text, found.copy()):
        count(span.game)
        found.append(span)
    found.sort(key=lambda span: span.start)
    return [
        PastedLink(*pair) for pair in zip(_names(text, found), (s.game for s in found), strict=True)
    ]


def _repeats(text: str, first: _Span, second: _Span) -> bool:
    link, gap = text[first.start : first.end], text[first.end : second.start]
    return gap in _BEFORE_A_REPEAT and link == text[second.start : second.end]


def _between(text: str, found: list[_Span]) -> list[tuple[int, int]]:
    edges = [0, *(edge for span in found for edge in (span.start, span.end)), len(text)]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _without_endings(text: str, found: list[_Span]) -> Iterator[_Span]:
    """Addresses of the same site that were cut off before a reader could know them for links."""
    sites = {text[span.start : span.end].partition("#")[0] for span in found}
    for start, end in _between(text, found):
        for address in re.compile(r"https?://[^\s,\">]+").finditer(text, start, end):
            if address[0].partition("#")[0] in sites:
                yield _Span(*address.span(), Text("link.cut"))


def _names(text: str, found: list[_Span]) -> Iterator[str | None]:
    """A mail's sender, else a name on the link's line, else one on the line above it."""
    gaps = [text[start:end] for start, end in _between(text, found)]
    # If the last link has a name below it, the line above a link may be the last link's name.
    above = not _name_in(gaps[-1].partition("\n")[2].strip().partition("\n")[0])
    leads = True
    for number, (before, after) in enumerate(pairwise(gaps)):
        earlier, starts_line, line = before.rpartition("\n")
        if starts_line or not number:
            leads = bool(_name_in(line))
        senders = _SENDER.findall(before)
        lines_above = earlier.partition("\n")[2] if number else earlier
        yield (
            (senders and _name_in(senders[-1], is_sender=True))
            or _name_in(line if leads else after.partition("\n")[0])
            or (_name_in(lines_above.rstrip("> \n").rpartition("\n")[2]) if above else None)
        )


def _name_in(line: str, is_sender: bool = False) -> str | None:
    """The short cells of a row, or what stands before a colon. A sentence gives none."""
    if len(line) > _LONGEST_LINE:
        return None
    line = _TIME_OR_TAG.sub("", printable(line))
    cells = [_ROUND_A_NAME.sub("", cell.strip()) for cell in _BETWEEN_CELLS.split(line)]
    cells = [cell for cell in cells if re.search(r"[^\W\d]", cell) and not cell[0].isdigit()]
    cells = [cell for cell in cells if "@" not in cell] or cells
    short = list(takewhile(lambda cell: is_sender or _is_short(cell), cells))
    if len(short) < len(cells) and not re.match(r"[^,]*[\t:]", line):
        return None
    return " ".join(short[:2])[:_LONGEST_NAME] or None


def _is_short(cell: str) -> bool:
    """Chinese has no spaces, so there a name is told by its few characters."""
    return len(cell.split()) <= _MOST_WORDS and len(re.findall("[\u4e00-\u9fff]", cell)) <= 4
