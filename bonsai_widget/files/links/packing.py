"""A link's code: JSON, deflated and written in letters and digits, which no mail program alters.

A code is its version, the length of the rest in three characters, and the rest. With that length,
a reader can join a wrapped code together, and tell where it ends and whether it is cut short.
"""

import json
import zlib
from string import ascii_letters, digits
from typing import Any

from ...engine.errors import BadLink
from ...locales import Text
from .dictionary import DICTIONARY

VERSION = "1"
HEAD = 4
LONGEST_CODE = 20_000
LARGEST_UNPACKED = 100_000

_ALPHABET = digits + ascii_letters
_VALUES = {letter: value for value, letter in enumerate(_ALPHABET)}
_BASE = len(_ALPHABET)
_RAW_DEFLATE = -15
_CHECK_BYTES = 4


def pack(kind: str, data: dict[str, Any], tail: bytes = b"") -> str:
    """The code for some data, and for bytes that deflating would not shorten."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    if len(text) > LARGEST_UNPACKED:
        raise BadLink(Text("link.too-large", n=LARGEST_UNPACKED))
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=DICTIONARY)
    return encode(kind, packer.compress(text) + packer.flush() + tail)


def encode(kind: str, packed: bytes) -> str:
    # The leading 1 keeps any leading zeros.
    body = _write_number(int.from_bytes(b"\x01" + _checksum(kind, packed) + packed))
    if HEAD + len(body) > LONGEST_CODE:
        raise BadLink(Text("link.too-long", n=LONGEST_CODE))
    return VERSION + _write_number(len(body)).rjust(HEAD - 1, "0") + body


def code_length(head: str) -> int:
    """The length of a whole code, from its first `HEAD` characters."""
    if head[0] != VERSION:
        raise BadLink(Text("link.newer" if head[0] in digits[2:] else "link.changed"))
    length = HEAD + _read_number(head[1:])
    if length > LONGEST_CODE:
        raise BadLink(Text("link.too-long", n=LONGEST_CODE))
    return length


def decode(kind: str, code: str) -> bytes | None:
    """What `encode` was given. None if the checksum fails."""
    whole = to_bytes(_read_number(code[HEAD:]))[1:]
    packed = whole[_CHECK_BYTES:]
    return packed if whole[:_CHECK_BYTES] == _checksum(kind, packed) else None


def unpack(packed: bytes) -> tuple[dict[str, Any], bytes]:
    """What `pack` was given, from what `decode` gives. Raises `BadLink`."""
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=DICTIONARY)
    try:
        text = unpacker.decompress(packed, LARGEST_UNPACKED + 1)
        whole = unpacker.eof and len(text) <= LARGEST_UNPACKED
        data = json.loads(text.decode()) if whole else None
    except (zlib.error, ValueError, RecursionError):
        raise BadLink(Text("link.damaged")) from None
    if len(text) > LARGEST_UNPACKED:
        raise BadLink(Text("link.too-large", n=LARGEST_UNPACKED))
    if not isinstance(data, dict):
        raise BadLink(Text("link.damaged"))
    return data, unpacker.unused_data


def to_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _checksum(kind: str, packed: bytes) -> bytes:
    return zlib.crc32(kind.encode() + packed).to_bytes(_CHECK_BYTES)


def _write_number(number: int) -> str:
    letters = []
    while number:
        number, digit = divmod(number, _BASE)
        letters.append(_ALPHABET[digit])
    return "".join(reversed(letters))


def _read_number(letters: str) -> int:
    if len(letters) > 200:  # by halves, or the time would grow with the square of the length
        half = len(letters) // 2
        shift: int = _BASE**half
        return _read_number(letters[:-half]) * shift + _read_number(letters[-half:])
    number = 0
    for letter in letters:
        number = number * _BASE + _VALUES[letter]
    return number
