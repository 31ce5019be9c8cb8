"""The engine's errors. Each carries its reason as a value, to be said in either language."""

import reprlib

from ..locales import Text
from .parsing.text import printable

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


class Refused(ValueError):
    """A refusal. `str()` gives its reason in English, and `.reason.say("zh")` in Chinese."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class IllegalMove(Refused):
    """A move or placement that can't be read, or that a rule forbids. Nothing has changed."""


class BadOption(Refused):
    """A name or an option that the game doesn't have."""


class BadRecord(Refused):
    """A saved game that can't be opened."""


class BadLink(BadRecord):
    """A link that can't be opened, or can't be made."""


def quoted(value: object) -> str:
    """A user's value for a message: short and printable, whatever it is."""
    if isinstance(value, int) and value.bit_length() > 1000:
        return "..."  # Python refuses to print very long numbers
    return printable(_SHORT.repr(value))
