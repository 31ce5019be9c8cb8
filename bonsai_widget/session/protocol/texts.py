"""Texts for the page, in every language, so that it can switch language without asking."""

from typing import Protocol, TypeAlias

from ...locales import LANGUAGES

Said: TypeAlias = dict[str, str]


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
