"""Decoding a file's bytes as text, in one encoding and with no second try."""

import codecs
from typing import NamedTuple

from ..engine.errors import BadOption, quoted
from ..locales import Text

# UTF-32's mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
#: The mark in a name for each letter that could not be read.
UNREAD = "\ufffd"


class Decoded(NamedTuple):
    text: str
    is_whole: bool


def read_encoding(given: object) -> str:
    """The name of an encoding, checked, or "utf-8" for None. Raises `BadOption`."""
    try:
        "a".encode(given := "utf-8" if given is None else given)  # type: ignore[arg-type]
    except (LookupError, TypeError, ValueError):
        raise BadOption(Text("files.no-encoding", got=quoted(given))) from None
    return str(given)


def decode_file(data: bytes, encoding: str) -> Decoded:
    """A file's text, in the encoding of its byte-order mark, or else in `encoding`."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    try:
        return Decoded(data.decode(marked or encoding), True)
    except UnicodeError:
        return Decoded(data.decode(marked, "replace") if marked else ascii_part(data), False)


def ascii_part(data: bytes) -> str:
    """The ASCII in bytes, such as links. The rest is marked as unread, and never guessed at."""
    return data.decode("ascii", "replace")
