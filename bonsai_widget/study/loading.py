"""`load_games`: the saved games in a folder or a zip, as a sequence."""

import os
from collections.abc import Iterable, Sequence
from io import IOBase
from typing import Any, TypeAlias, TypeGuard, overload
from weakref import WeakKeyDictionary

from ..engine.any_game import Bytes, form_of
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..locales import Text, read_language
from .game_files import Contents, is_zip, read_path, read_zip

Source: TypeAlias = str | Bytes | os.PathLike[str]

#: The file of each loaded game, so that a chart can name it after any sorting or filtering.
FILE_NAMES: WeakKeyDictionary[Game, str] = WeakKeyDictionary()


class Games(Sequence[Game]):
    """Games in the order of their files' names."""

    def __init__(self, contents: Contents, language: str = "en") -> None:
        self.contents = contents
        self._language = language
        self._games = [file.game for file in contents.games]
        #: Each game's file, as a path inside the folder or zip, or the name beside its link.
        self.names = [file.name for file in contents.games]
        #: The name of each file that was left out, and the reason.
        self.skipped = [(name, why.say(language)) for name, why in contents.skipped]
        FILE_NAMES.update(zip(self._games, self.names, strict=True))

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> list[Game]: ...
    def __getitem__(self, index: int | slice) -> Game | list[Game]:
        return self._games[index]

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        lines = [Text("files.read", n=len(self))]
        lines += [Text("files.left-out", name=name, why=why) for name, why in self.skipped]
        return "\n".join(line.say(self._language) for line in lines)


def load_games(source: Source | Iterable[Source], language: str = "en") -> Games:
    """Every saved game in a folder and its subfolders, or in a zip, whatever its file is called.

    It also reads links to games: in a pasted text, with any names or prose, or in text files.
    Equal games are given once. The result's `skipped` names each file left out, with the reason.

    Args:
        source: The path of a folder, a zip or one game; a zip's or a game's contents; a text with
            links; or a list of any of these.
        language: "en" or "zh", for the reasons.
    """
    language = read_language(language)
    if holds_zip(source):
        return Games(read_zip(bytes(source)), language)
    paths, contents, texts = [], [], []
    for one in _listed(source):
        form = form_of(one)
        if form is None or one == "":
            raise BadOption(Text("files.source", got=quoted(source)))
        if form == "path":
            paths.append(one)
        elif form == "json":
            contents.append(one.encode(errors="replace") if isinstance(one, str) else bytes(one))
        else:
            texts.append(one)
    return Games(read_path(*paths, contents=contents, links="\n".join(texts)), language)


def holds_zip(value: object) -> TypeGuard[Bytes]:
    return isinstance(value, Bytes) and is_zip(bytes(value))


def _listed(source: object) -> list[Any]:
    if isinstance(source, Iterable) and not isinstance(source, str | Bytes | IOBase):
        return list(source)
    return [source]
