"""A game's options, from which records, links, position texts and rematches take their lists."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from .parsing.values import read_flag
from .scenarios import Scenario


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The arguments of `Game` other than its players. `set_up` checks them."""

    seed: int | None = None
    goals: Iterable[str] | None = None
    tokonoma: bool = False
    level: str | None = None
    scenario: Scenario | str | None = None
    deck: Iterable[str] | None = None

    @staticmethod
    def among(values: Mapping[str, Any]) -> "Options":
        """The options in a mapping that may hold other things too."""
        return Options(**{name: values[name] for name in OPTIONS if name in values})

    def to_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    def flags(self) -> dict[str, Any]:
        """The options that are on or off, checked. Raises `BadOption`."""
        return {name: read_flag(getattr(self, name), name) for name in FLAGS}


OPTIONS = tuple(field.name for field in fields(Options))
FLAGS = tuple(field.name for field in fields(Options) if field.type is bool)


def given(**arguments: object) -> dict[str, Any]:
    """The arguments that a caller has not left as None."""
    return {name: value for name, value in arguments.items() if value is not None}
