"""Plain values, as users give them."""

from typing import TypeGuard

from ...locales import Text
from ..errors import BadOption, quoted


def read_count(count: object, name: str, least: int, most: int) -> int:
    if not isinstance(count, bool) and hasattr(count, "__index__"):
        number: int = count.__index__()
        if least <= number <= most:
            return number
    raise BadOption(Text("option.range", name=name, got=quoted(count), least=least, most=most))


def read_index(value: object, name: str, most: int) -> int:
    return read_count(int(value) if isinstance(value, bool) else value, name, 0, most)


def read_choice(value: object, name: str, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise BadOption(Text("results.choice", name=name, got=quoted(value), allowed=allowed))
    return value


def read_flag(flag: object, name: str) -> bool:
    if flag not in (True, False):
        raise BadOption(Text("option.flag", name=name, got=quoted(flag)))
    return bool(flag)


def is_text(text: object) -> TypeGuard[str]:
    """Whether a value is a text with no half of a surrogate pair, which can't be saved or sent."""
    return isinstance(text, str) and not any("\ud800" <= letter <= "\udfff" for letter in text)
