"""Checking a message from the page against its declared type. Nothing in it is trusted."""

from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from ...engine.errors import Refused, quoted
from ...locales import LANGUAGES, Text
from ..actions import DECLARED
from ..screens.table import load_all

_LONGEST_ID = 40
_fields_of = cache(get_type_hints)


class BadMessage(Refused):
    """A message that the page would never send."""

    def __init__(self, field: str, got: object) -> None:
        super().__init__(Text("error.message", field=field, got=quoted(got)))


def message_id(message: object) -> str:
    """The id to reply to, which even a bad message gets."""
    found = message.get("id") if isinstance(message, dict) else None
    return found[:_LONGEST_ID] if isinstance(found, str) and found.isascii() else ""


def read_message(message: object) -> tuple[dict[str, Any], str]:
    """A message's action and its language. Raises `BadMessage`."""
    match message:
        case {"action": {"do": str(do)} as action, "language": language}:
            if do not in DECLARED:
                load_all()
            if do not in DECLARED:
                raise BadMessage("do", do)
            if language not in LANGUAGES:
                raise BadMessage("language", language)
            if field := _misfit(action, DECLARED[do][0].form):
                raise BadMessage(field, action.get(field))
            return dict(action), language
    raise BadMessage("action", message)


def index(number: int, count: int, field: str) -> int:
    """A field that picks one of `count` things."""
    if not 0 <= number < count:
        raise BadMessage(field, number)
    return number


def _misfit(fields: dict[str, object], form: Any) -> str | None:
    """The first field that is missing or has another type."""
    for name, hint in _fields_of(form).items():
        if not (fits(fields[name], hint) if name in fields else name in form.__optional_keys__):
            return name
    return None


def fits(value: object, form: Any) -> bool:
    origin, parts = get_origin(form), get_args(form)
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if is_typeddict(form):
        return isinstance(value, dict) and not _misfit(value, form)
    return type(value) is form
