"""Finding links in a text, after whatever mail and chat programs have done to them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from ...engine.errors import BadLink, quoted
from ...locales import Text
from .packing import HEAD, code_length, decode

#: The most characters in the text that one link is pasted in.
LONGEST_TEXT = 100_000

#: The kinds of link that hold a code.
PACKED = ("game", "position", "deal", "scenario", "lessons")
#: The first words of the other links that may be taken for a game's.
_ABOUT_GAMES = ("play", "daily", "game", "review", "my-games")

# What a line break leaves in a link: space, a mail's quote marks, or its sign of a soft break.
_GAP = r"(?:[\s>]++|=(?=[\r\n]))*+"
_NOT_IN_A_WORD = re.compile(r"[^0-9A-Za-z]")
_ADDRESS = re.compile(r"\W*https?://", re.IGNORECASE)

# Other letters stay as they are, and so do the joiners between them: they may spell a name.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]+")
_STRAY_JOINER = re.compile("(?<![^\x00-\x7f])[\u200c\u200d]+")
_PLAIN_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)} | str.maketrans(
    {"\u00a0": " ", "\u202f": " ", "\u3000": " ", "\u2026": "..."}
)
# A link checker puts the whole link, encoded, among fields of its own.
_CHECKED = re.compile(r"(=https?%3A[^&\s]*)(?:&\S*)?", re.IGNORECASE)
# On a long text, `unquote` alone takes a hundred bytes for each "%".
_ESCAPES = re.compile(r"%[%0-9A-Fa-f]{2,3000}[0-9A-Fa-f]{0,4}")
_SPACED_LIST = re.compile(r"(?:goals|players)=[^&\s]*")

# Chinese prose may follow a link with no space, so other scripts begin a new piece.
_PIECE = re.compile(r"([\s>]*)([0-9A-Za-z/?&=,+.!;_-]+|[^\W\x00-\x7f]+)")
_SURELY_LINK = re.compile(r"^[,/?&=]\w|\w[&=]")
_STRAY_SIGN = re.compile(r"[^\s\w#>\"][^\s#:]{0,40}&[a-z]+=\w*")
_FULL_STOPS = ".,!?;/&"
_MOST_PIECES = 40
#: How many pieces after those that are surely the link's may still belong to it.
_DOUBTFUL_PIECES = 4


class LinkHeading(NamedTuple):
    """The "#" and the kind that begin a link's ending, and where they are in the text."""

    kind: str
    has_code: bool
    start: int
    end: int


def restored(text: str) -> str:
    """The text without the encodings of mail, HTML and addresses."""
    if "=3D" in text:  # quoted-printable
        text = re.sub(r"=\r?\n", "", text).replace("=3D", "=")
    text = _CHECKED.sub(r"\1", text.replace("&amp;", "&").replace("&gt;", ">"))
    text = _SPACED_LIST.sub(lambda found: found[0].replace("%20", ","), text)
    text = _ESCAPES.sub(lambda found: unquote(unquote(found[0])), text).translate(_PLAIN_WIDTH)
    text = _STRAY_JOINER.sub("", _INVISIBLE.sub("", text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


@cache
def _heading(words: tuple[str, ...]) -> re.Pattern[str]:
    packed, plain = ("|".join(map(_GAP.join, one)) for one in (PACKED, (*_ABOUT_GAMES, *words)))
    start = rf"#{_GAP}(?:[/!]{_GAP})?"
    pattern = rf"{start}(?:(?P<packed>{packed}){_GAP}/|(?P<plain>{plain})(?![a-z0-9]))"
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


def headings(text: str, words: tuple[str, ...] = ()) -> Iterator[LinkHeading]:
    """The headings in a `restored` text: those of games, and any that are one of `words`."""
    for found in _heading(words).finditer(text):
        kind = re.sub("[^a-z-]", "", (found["packed"] or found["plain"]).lower())
        yield LinkHeading(kind, bool(found["packed"]), *found.span())


def looks_like_link(text: str) -> bool:
    """Whether a text is meant to hold a link, even a broken one."""
    start = restored(text[:LONGEST_TEXT]).strip()
    return bool(_ADDRESS.match(start) or any(headings(start)) or re.fullmatch(r"#\S*", start))


def find_link(given: object, words: tuple[str, ...] = ()) -> tuple[str, LinkHeading]:
    """The restored text, and the heading of its first link. The "#" may be left out."""
    if not isinstance(given, str):
        raise BadLink(Text("link.not-one", got=quoted(given)))
    if len(given) > LONGEST_TEXT:
        raise BadLink(Text("link.too-long", n=LONGEST_TEXT))
    text = restored(given).strip()
    if text.lstrip("#/")[:1] in ("", "?"):
        text = "#play" + text.lstrip("#/")
    elif "#" not in text:
        text = f"#{text}"
    # A word such as "#play" in the prose round a link is not the link.
    found = sorted(
        headings(text, words), key=lambda one: not (one.has_code or text.startswith("?", one.end))
    )
    # Mail often has one link twice. A code's start holds its length and its checksum.
    codes = {
        _NOT_IN_A_WORD.sub("", text[one.end : one.end + 60])[:9] for one in found if one.has_code
    }
    if len(codes) > 1:
        raise BadLink(Text("link.several"))
    if found:
        return text, found[0]
    if "#" in given or not _ADDRESS.match(given):
        raise BadLink(Text("link.not-one", got=quoted(given.strip())))
    raise BadLink(Text("link.no-ending"))


def read_code(text: str, heading: LinkHeading) -> tuple[str, bytes, int]:
    """The code after a heading, what it decodes to, and where it ends. Raises `BadLink`."""
    head, _ = _letters(text, heading.end, HEAD)
    code, end = _letters(text, heading.end, code_length(head))
    packed = decode(heading.kind, code)
    if packed is None:
        # After a gap, the letters may be those of the words that follow a shortened link.
        is_whole = end - heading.end == len(code)
        raise BadLink(Text("link.changed" if is_whole else "link.cut"))
    return code, packed, end


def _letters(text: str, start: int, count: int) -> tuple[str, int]:
    found = re.compile(f"(?:{_GAP}[0-9A-Za-z]){{{count}}}").match(text, start)
    if not found:
        raise BadLink(Text("link.cut"))
    return _NOT_IN_A_WORD.sub("", found[0]), found.end()


def readings(text: str, start: int) -> list[str]:
    """What the rest of a link may be, the longest first: after a gap it may or may not go on."""
    pieces: list[str] = []
    sure, in_prose = 0, False
    while len(pieces) < _MOST_PIECES and (found := _PIECE.match(text, start)):
        (gap, piece), start = found.groups(), found.end()
        if gap.count("\n") > 1 or (gap and text[start : start + 3] == "://"):
            break
        joins = not gap and (piece.isascii() or text[found.start() - 1] in "/=")
        pieces.append(piece)
        if (joins and sure == len(pieces) - 1) or (_SURELY_LINK.search(piece) and not in_prose):
            sure = len(pieces)
        elif re.compile(r" +\w").match(text, start):
            in_prose = True
            # These may be more digits of a seed, or the start of a sentence.
            if piece.isdigit() and re.search(r"=[-+]?[0-9]+$", "".join(pieces[:-1])):
                raise BadLink(Text("link.unclear-end", got=quoted(piece)))
    # A stray sign is refused, or the options after it would be dropped without a word.
    if stray := _STRAY_SIGN.match(text, start):
        raise BadLink(Text("link.unclear-end", got=quoted(stray[0])))
    counts = range(min(len(pieces), sure + _DOUBTFUL_PIECES), sure - 1, -1)
    return list(dict.fromkeys("".join(pieces[:count]).rstrip(_FULL_STOPS) for count in counts))
