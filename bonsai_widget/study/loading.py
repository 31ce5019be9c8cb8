"""`load_games`: the saved games in a folder or a zip, as a sequence."""

import os
from collections.abc import Iterable, Sequence
from typing import overload
from weakref import WeakKeyDictionary

from ..engine.any_game import is_json
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.links.text import is_link
from ..locales import Text, read_language
from .game_files import Contents, read_path, read_zip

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


def load_games(
    source: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | bytes, language: str = "en"
) -> Games:
    """Every saved game in a folder and its subfolders, or in a zip, whatever its file is called.

    It also reads links to games: in a pasted text, with any names or prose, or in text files.
    Equal games are given once. The result's `skipped` names each file left out, with the reason.

    Args:
        source: The path of a folder, a zip or one game; a text with links; a list of such paths
            or texts; or a zip's bytes.
        language: "en" or "zh", for the reasons.
    """
    language = read_language(language)
    if isinstance(source, bytes):
        return Games(read_zip(source), language)
    paths = [source] if isinstance(source, str) or not isinstance(source, Iterable) else [*source]
    if not all(isinstance(path, str | os.PathLike) and path != "" for path in paths):
        raise BadOption(Text("files.source", got=quoted(source)))
    texts = [str(path) for path in paths if _is_pasted(path)]
    files = [path for path in paths if not _is_pasted(path)]
    return Games(read_path(*files, links="\n".join(texts)), language)


def _is_pasted(source: object) -> bool:
    return is_link(source) or (isinstance(source, str) and "\n" in source and is_json(source))
