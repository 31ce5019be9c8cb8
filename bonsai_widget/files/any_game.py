"""A game in any form that a public function takes: itself, a path, its contents or its link."""

import os
from typing import Literal, TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.positions import text as position_text
from ..locales import Text
from .links.games import game_of_link
from .links.text import looks_like_link

#: Jupyter's upload widget gives a file as a memoryview.
Bytes: TypeAlias = bytes | bytearray | memoryview
AnyGame: TypeAlias = Game | str | Bytes | os.PathLike[str]
Form: TypeAlias = Literal["json", "position", "link"]


def form_of_text(text: str) -> Form | None:
    """What a pasted text is meant to be, even if it is broken. It never looks at the disk."""
    if text.replace("\ufeff", "").lstrip().startswith("{"):
        return "json"
    if position_text.has_heading(text):
        return "position"
    if looks_like_link(text):
        return "link"
    return "position" if "|" in text else None  # one that has lost its heading is told so


def form_of(value: object) -> Form | Literal["path", "other text"] | None:
    """What an argument is meant to be. A file of that name comes first."""
    if not isinstance(value, str):
        is_path = isinstance(value, os.PathLike)
        return "path" if is_path else "json" if isinstance(value, Bytes) else None
    if os.path.exists(os.path.expanduser(value)):  # noqa: PTH110, PTH111 - Path raises on a long text
        return "path"
    return form_of_text(value) or ("path" if len(value.strip().splitlines()) == 1 else "other text")


def is_file(value: object) -> bool:
    """For where a text may also be a name, or a tree: whether it is meant as a file's path."""
    if not isinstance(value, str):
        return isinstance(value, os.PathLike)
    return value.lower().endswith(".json") or os.path.isfile(os.path.expanduser(value))  # noqa: PTH111, PTH113


def read_game(value: object) -> Game:
    """A `Game` is given back as it is. Raises `BadRecord`, `BadOption` or the file's `OSError`."""
    if isinstance(value, Game):
        return value
    if isinstance(value, Bytes):
        return Game.from_json(bytes(value))
    if not isinstance(value, str | os.PathLike):
        raise BadOption(Text("error.wants-any-game", got=quoted(value)))
    match form_of(value):
        case "path":
            return Game.load(value)
        case "position":
            return Game.from_position(str(value))
        case "link":
            return game_of_link(str(value))
    return Game.from_json(str(value))
