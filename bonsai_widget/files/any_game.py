"""The reader of a game in any form: itself, a path, a file's contents, a position or a link."""

import os
from collections.abc import Callable
from os.path import exists, expanduser, isfile  # a `Path` raises on a long text
from typing import Any, Literal, TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.positions import text as position_text
from ..locales import Text

#: Jupyter's upload widget gives a file as a memoryview.
Bytes: TypeAlias = bytes | bytearray | memoryview
AnyGame: TypeAlias = Game | str | Bytes | os.PathLike[str]
#: A "name" is a line that may be a folder's or a mistyped path, a lesson's title, or a tree.
Form: TypeAlias = Literal["game", "path", "json", "position", "link", "name", "text"]

#: Each form, the type that it comes as, and its test. The first that fits counts.
_FORMS: tuple[tuple[Form, Any, Callable[[Any], bool] | None], ...] = (
    ("game", Game, None),
    ("json", Bytes, None),
    ("path", os.PathLike, None),
    ("path", str, lambda text: isfile(expanduser(text))),  # noqa: PTH111, PTH113
    ("name", str, lambda text: exists(expanduser(text))),  # noqa: PTH110, PTH111
    ("json", str, lambda text: text.replace("\ufeff", "").lstrip().startswith("{")),
    ("position", str, position_text.has_heading),
    ("link", str, lambda text: _is_link(text)),
    ("position", str, lambda text: "|" in text),  # its reader names the missing heading
    ("text", str, lambda text: len(text.strip().splitlines()) != 1),
    ("path", str, lambda text: text.lower().endswith(".json")),
    ("name", str, None),
)


def form_of(value: object, pasted: bool = False) -> Form | None:
    """What a value is meant to be, even if it is broken. A `pasted` text is never a path."""
    for form, kind, fits in _FORMS:
        is_possible = isinstance(value, kind) and not (pasted and form in ("path", "name"))
        if is_possible and (not fits or fits(value)):
            return form
    return None


def _from_contents(contents: str | Bytes) -> Game:
    return Game.from_json(contents if isinstance(contents, str) else bytes(contents))


def _is_link(text: str) -> bool:
    from .links.text import looks_like_link  # a first board needs no reader of links

    return looks_like_link(text)


def _from_link(link: str) -> Game:
    from .links.games import read_game_link

    found = read_game_link(link)
    return found if isinstance(found, Game) else found.game()


_READERS: dict[Form, Callable[[Any], Game]] = {
    "game": lambda game: game,
    "path": Game.load,
    "name": Game.load,
    "json": _from_contents,
    "text": _from_contents,
    "position": Game.from_position,
    "link": _from_link,
}


def read_game(value: object) -> Game:
    """The game in a value of any form. Raises `BadRecord`, `BadOption` or the file's `OSError`."""
    if not (form := form_of(value)):
        raise BadOption(Text("error.wants-any-game", got=quoted(value)))
    return _READERS[form](value)
