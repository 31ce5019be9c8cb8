"""A game in any form that a public function takes: itself, a path, its JSON or its link."""

import os
from typing import TypeAlias

from ..locales import Text
from .errors import BadOption, quoted
from .game import Game
from .links.games import game_of_link
from .links.text import is_link

AnyGame: TypeAlias = Game | str | bytes | os.PathLike[str]


def is_json(value: object) -> bool:
    """Whether a value is meant as a saved game's contents, and not as a path."""
    if not isinstance(value, str):
        return isinstance(value, bytes | bytearray)
    looks_so = value.lstrip("\ufeff \t\r\n")[:1] in ("{", "") or "\n" in value.strip()
    return looks_so and not os.path.exists(value)  # noqa: PTH110 - Path raises on a long text


def read_game(value: object) -> Game:
    """A `Game` is given back as it is. Raises `BadRecord`, `BadOption` or the file's `OSError`."""
    if isinstance(value, Game):
        return value
    if is_link(value):
        return game_of_link(str(value))
    if isinstance(value, str | bytes | bytearray) and is_json(value):
        return Game.from_json(value if isinstance(value, str) else bytes(value))
    if isinstance(value, str | os.PathLike):
        return Game.load(value)
    raise BadOption(Text("error.wants-any-game", got=quoted(value)))
