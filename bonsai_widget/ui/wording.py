"""Texts for the page, said in every language, so that it can switch without the kernel."""

import json
from typing import Any, Protocol, TypeAlias

from ..locales import LANGUAGES

Json: TypeAlias = dict[str, Any]
Said: TypeAlias = dict[str, str]

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Sayable(Protocol):
    def say(self, language: str, /) -> str: ...


def said(text: Sayable) -> Said:
    return {language: text.say(language) for language in LANGUAGES}


def said_if(text: Sayable | None) -> Said | None:
    return None if text is None else said(text)


def describe(error: BaseException) -> str:
    """An exception in one short line that can be sent to the page."""
    line = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    return line.encode(errors="replace").decode()
