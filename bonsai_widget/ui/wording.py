"""Texts for the page, said in every language, so that it can switch without the kernel."""

from typing import Any, Protocol, TypeAlias

from ..locales import LANGUAGES

Json: TypeAlias = dict[str, Any]
Said: TypeAlias = dict[str, str]


class Sayable(Protocol):
    def say(self, language: str, /) -> str: ...


def said(text: Sayable) -> Said:
    return {language: text.say(language) for language in LANGUAGES}


def said_if(text: Sayable | None) -> Said | None:
    return None if text is None else said(text)
