"""A message from the page. Nothing in it is trusted to have the right form."""

from typing import TypeVar

from ..engine.errors import Refused, quoted
from ..locales import LANGUAGES, Text

_T = TypeVar("_T")


class Message:
    def __init__(self, content: object) -> None:
        self._fields = content if isinstance(content, dict) else {}

    def maybe(self, name: str, form: type[_T]) -> _T | None:
        """A field, or None if it is missing or has another form."""
        value = self._fields.get(name)
        return value if type(value) is form else None

    def get(self, name: str, form: type[_T]) -> _T:
        value = self.maybe(name, form)
        if value is None:
            raise self._bad(name)
        return value

    def index(self, name: str, count: int) -> int:
        """A field that picks one of `count` things."""
        number = self.get(name, int)
        if not 0 <= number < count:
            raise self._bad(name)
        return number

    @property
    def language(self) -> str:
        language = self.maybe("language", str)
        return language if language in LANGUAGES else LANGUAGES[0]

    def _bad(self, name: str) -> Refused:
        return Refused(Text("error.message", field=name, got=quoted(self._fields.get(name))))
