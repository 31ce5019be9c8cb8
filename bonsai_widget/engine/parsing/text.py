"""Users' text, measured and made safe to print."""

import re
from unicodedata import east_asian_width

# Control codes drive a terminal, and direction marks reverse the text that follows them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """The text without control codes, except for line feeds and tabs."""
    return _UNPRINTABLE.sub("", text)


def json_escaped(text: str) -> str:
    """JSON with the control codes that `json` leaves as they are written as escapes."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(name: str) -> str:
    """A name on one line, without control codes. "?" if nothing is left of it."""
    return " ".join(printable(name).split()) or "?"


def width(text: str, drawn: bool = False) -> int:
    """A text's width in a terminal's columns. If `drawn`, a wide Latin letter counts twice."""
    return sum(
        2 if east_asian_width(letter) in "WF" or (drawn and letter in "MWmw@%") else 1
        for letter in text
    )


def shortened(text: str, most: int, drawn: bool = False) -> str:
    """The text, cut with an ellipsis if it is wider than `most`."""
    if width(text, drawn) <= most:
        return text
    text = text[:most]
    while width(text, drawn) >= most:
        text = text[:-1]
    return f"{text}…"
