"""`load_games`: the saved games in a folder or a zip, as a sequence."""

import os
import re
from collections.abc import Iterable, Sequence
from io import IOBase
from typing import Any, TypeAlias, TypeGuard, overload

from ..engine.errors import BadOption, quoted
from ..engine.game import Game, for_rows
from ..engine.rows import Origin, Row, real_rows
from ..files.any_game import Bytes, form_of
from ..files.decoding import read_encoding
from ..files.game_files import Contents, read_path
from ..files.zips import is_zip
from ..locales import Text, read_language
from .output.csv_file import save_csv

Source: TypeAlias = str | Bytes | os.PathLike[str]

_SENTENCE = re.compile(r"[,:;] |[?!，。：？！]")
_PATH = re.compile(r"[/\\]|\.\w{1,5}$|^[!-~]+$")
_LONGEST_PATH = 1000


class Games(Sequence[Game]):
    """Games in the order of their files' names."""

    def __init__(self, contents: Contents, language: str = "en") -> None:
        self.contents = contents
        self._language = language
        self._games = [file.game for file in contents.games]
        #: Each game's file, as a path inside the folder or zip, or what its link is called.
        self.names = [file.name for file in contents.games]
        #: The name of each file, link or row that was left out, and the reason.
        self.skipped = [(name, why.say(language)) for name, why in contents.skipped]
        #: Messages about names that could not be read, with the cure.
        self.notes = [note.say(language) for note in contents.notes]
        folders = [file.beside.split("/")[:-1] for file in contents.games]
        shared = len(os.path.commonprefix(folders)) if len(folders) > 1 else 0  # noqa: RUF071
        for file in contents.games:
            file.game.origin = Origin(file.name, file.beside.split("/", shared)[-1])

    def rows(self, per: str = "game") -> list[Row]:
        """Flat dicts for pandas or polars, as a simulation gives them, with each game's `name`.

        Args:
            per: What one stands for: a "game", a "seat" in a game, or a "turn".
        """
        return real_rows([for_rows(game) for game in self], per, self._language)

    def to_csv(self, path: str | os.PathLike[str], per: str = "seat") -> None:
        """Write `rows(per)`. A failure leaves an old file as it was."""
        rows = self.rows(per)
        save_csv(rows, path, all(str(value).isascii() for row in rows for value in row.values()))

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
        return "\n".join([*(line.say(self._language) for line in lines), *self.notes])


def load_games(
    source: Source | Iterable[Source], language: str = "en", *, encoding: str | None = None
) -> Games:
    """Every saved game in a folder and its subfolders, or in a zip, whatever its file is called.

    It also reads links to games: in a pasted text, a text file, a CSV file or an .xlsx workbook.
    Equal games are given once. Print the result to see what was left out, and why.

    Args:
        source: The path of a folder, a zip or one game; a zip's or a game's contents; a text with
            links; or a list of any of these.
        language: "en" or "zh", for the reasons.
        encoding: Of text files with no byte-order mark, and of the names in a zip, such as "gbk"
            or "cp1252". Left out: UTF-8.
    """
    language, encoding = read_language(language), read_encoding(encoding)
    paths, contents, texts = [], [], []
    for one in _listed(source):
        form = form_of(one)
        if form in (None, "game") or one == "":
            raise BadOption(Text("files.source", got=quoted(source)))
        if form in ("path", "name") and not _is_message(one):
            paths.append(one)
        elif form == "json":
            contents.append(one.encode(errors="replace") if isinstance(one, str) else bytes(one))
        else:
            texts.append(one)
    return Games(read_path(*paths, contents=contents, texts=texts, encoding=encoding), language)


def _is_message(given: object) -> bool:
    """Whether one line is a learner's words, such as "Mei: I forgot", and not a mistyped path."""
    if not isinstance(given, str) or os.path.exists(os.path.expanduser(given)):  # noqa: PTH110, PTH111
        return False
    is_prose = "\n" in given or len(given) > _LONGEST_PATH or _SENTENCE.search(given)
    return bool(is_prose or not _PATH.search(given))


def holds_zip(value: object) -> TypeGuard[Bytes]:
    return isinstance(value, Bytes) and is_zip(bytes(value))


def _listed(source: object) -> list[Any]:
    if isinstance(source, Iterable) and not isinstance(source, str | Bytes | IOBase):
        return list(source)
    return [source]
