"""Names, read as people type them."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from typing import Self, TypeVar

from ...locales import Text
from ..errors import BadOption, quoted

_T = TypeVar("_T", bound=str)

# What keyboards and word processors put in place of a minus or a comma, and invisible marks.
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc_", "-")
    | dict.fromkeys("\u3001", ",")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
    | dict.fromkeys("[\u3010", "(")
    | dict.fromkeys("]\u3011", ")")
)
_LONGEST = 2000


def tidy(text: str, longest: int = _LONGEST) -> str:
    """The text in lower case, plain width and single spaces. Empty if too long for a name."""
    if len(text) > longest:
        return ""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower().split())


def read_name(name: object, allowed: Iterable[_T], noun: str) -> _T:
    """The one of `allowed` that is meant. Spaces, hyphens and underscores count alike."""
    if isinstance(name, str):
        spelling = "-".join(tidy(name).replace("-", " ").split())
        for one in allowed:
            if one.replace("_", "-") == spelling:
                return one
    what, names = Text(f"noun.{noun}"), list(map(str, allowed))
    raise BadOption(Text("option.unknown", what=what, got=quoted(name), allowed=names))


class Name(StrEnum):
    """One of a fixed set of names. It equals its text, so either serves as a key."""

    def __new__(cls, name: str, *_facts: object) -> Self:
        member = str.__new__(cls, name)
        member._value_ = name
        return member

    @classmethod
    def read(cls, name: object) -> Self:
        return name if isinstance(name, cls) else read_name(name, cls, cls.__name__.lower())

    @property
    def label(self) -> Text:
        return Text(f"{type(self).__name__.lower()}.{self}")

    def __repr__(self) -> str:
        return repr(str(self))
