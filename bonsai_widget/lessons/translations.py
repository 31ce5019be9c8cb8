"""What a lesson says: an entry of the catalogues, or a teacher's own words."""

from collections.abc import Mapping
from typing import TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.parsing.values import is_text
from ..locales import LANGUAGES, Text, read_language

Words: TypeAlias = str | Mapping[str, str] | Text


class Translations:
    """A text in one language or several. A language that it lacks gets the first one given."""

    def __init__(self, words: Words, name: str) -> None:
        if isinstance(words, Text):
            words = {language: words.say(language) for language in LANGUAGES}
        texts = {LANGUAGES[0]: words} if isinstance(words, str) else words
        if not (isinstance(texts, Mapping) and texts and all(map(_is_text, texts.values()))):
            raise BadOption(Text("teacher.text", name=name, got=quoted(words)))
        try:
            self._texts = {read_language(tag): text.strip() for tag, text in texts.items()}
        except ValueError:
            reason = Text("error.language", allowed=LANGUAGES, got=quoted(list(texts)))
            raise BadOption(reason) from None

    def to_data(self) -> str | dict[str, str]:
        return self.say() if list(self._texts) == [LANGUAGES[0]] else dict(self._texts)

    def say(self, language: str = "en") -> str:
        return self._texts.get(read_language(language)) or next(iter(self._texts.values()))


def _is_text(text: object) -> bool:
    return is_text(text) and bool(text.strip())
