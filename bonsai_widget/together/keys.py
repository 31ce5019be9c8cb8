"""A guest's key is the id of a table or a class, and then a secret. Both are hexadecimal."""

import re
import secrets
from hashlib import sha256
from typing import Literal, NamedTuple

from ..engine.errors import Refused
from ..engine.parsing.text import one_line
from ..engine.seats import Seat
from ..locales import Text

ID = "[0-9a-f]{12}"
_SECRET = "[0-9a-f]{32}"
LONGEST_NAME = 40


class Admission(NamedTuple):
    """What a key lets its holder do."""

    #: "claim" is a seat's link on a device that has not played that seat.
    kind: Literal["join", "claim", "seat", "watch"]
    #: The one to use from now on. Whoever has taken a seat gets a secret of their own.
    secret: str


def new_id() -> str:
    return secrets.token_hex(6)


def new_secret() -> str:
    return secrets.token_hex(16)


def is_secret(text: str) -> bool:
    return re.fullmatch(_SECRET, text) is not None


def secret_seed() -> int:
    """A seed too large to guess. A guest could try all the ordinary ones, and learn the deck."""
    return secrets.randbits(128)


def matches(given: str, known: str | None) -> bool:
    return known is not None and given.isascii() and secrets.compare_digest(given, known)


def split(key: str) -> tuple[str, str]:
    """A key's id and its secret. Raises `Refused`."""
    if not (found := re.fullmatch(f"({ID})({_SECRET})", key)):
        raise Refused(Text("key.malformed" if key else "key.missing"))
    return found[1], found[2]


def fingerprint(device: str) -> str:
    """What is kept of the secret by which a browser is known again. Raises `Refused`."""
    if not is_secret(device):
        raise Refused(Text("key.malformed"))
    return sha256(device.encode()).hexdigest()


def guests_name(typed: str) -> str | None:
    """The name that a guest has typed, checked, or None if it is blank. Raises `Refused`."""
    name = one_line(typed) if typed.strip() else None
    if name and len(name) > LONGEST_NAME:
        raise Refused(Text("join.long-name", n=LONGEST_NAME))
    return Seat(name).name
