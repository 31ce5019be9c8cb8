"""The catalogues: every text that a player sees, for Python and the page alike.

A language is a folder of flat JSON files. `{name}` in an entry stands for a detail. Where the
detail `n` is 1, an entry `KEY.one` is used in place of `KEY` if the language has one.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

LANGUAGES = ("en", "zh")

Detail: TypeAlias = "str | int | float | Text | Sequence[Detail]"
# An entry's words and the names of its details, in turn.
_pieces = cache(re.compile(r"\{(\w+)\}").split)


def read_language(tag: object) -> str:
    """The catalogue for a tag such as "zh" or "zh-CN"."""
    language = re.split("[-_]", tag.strip().lower())[0] if isinstance(tag, str) else None
    if language not in LANGUAGES:
        raise ValueError(Text("error.language", allowed=LANGUAGES, got=repr(tag)).say())
    return language


@cache
def catalogue(language: str, *areas: str) -> dict[str, str]:
    """A language's entries, from the files named, or from all of them."""
    entries: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / read_language(language)).glob("*.json")):
        if not areas or path.stem in areas:
            entries |= json.loads(path.read_text(encoding="utf-8"))
    return entries


class Text:
    """Something to say, not yet in any language: a catalogue key and its details."""

    __slots__ = ("details", "key")

    def __init__(self, key: str, /, **details: Detail) -> None:
        self.key = key
        self.details = details

    def say(self, language: str = "en") -> str:
        entries = catalogue(language)
        entry = entries[self.key]
        if "{" not in entry and not self.details:
            return entry
        if self.details.get("n") == 1:
            entry = entries.get(f"{self.key}.one", entry)
        # One pass, so that braces in a player's name stay as they are.
        pieces = _pieces(entry).copy()
        for at in range(1, len(pieces), 2):
            pieces[at] = _say(self.details[pieces[at]], language)
        return "".join(pieces)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.details) == (other.key, other.details)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"<Text {self.say()!r}>"


def _say(detail: Detail, language: str) -> str:
    if isinstance(detail, Text):
        return detail.say(language)
    if isinstance(detail, list | tuple):
        return catalogue(language)["list.comma"].join(_say(item, language) for item in detail)
    return str(detail)
