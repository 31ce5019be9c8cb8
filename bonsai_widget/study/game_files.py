"""Reading every saved game in a folder or a zip, and games' links. It loads no numpy or plotly."""

import io
import os
import unicodedata
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..engine import record
from ..engine.errors import BadRecord
from ..engine.game import Game
from ..engine.text import printable
from ..locales import Text
from .pasted_links import as_text, read_links

#: The limits of one folder or zip, together with the zips inside it.
MOST_FILES = 10_000
MOST_MOVES = 2_000_000
MOST_UNPACKED_MB = 200
LARGEST_ZIP_MB = 100
#: A class's zip may hold each learner's own zip.
_DEEPEST_ZIP = 2

#: Where a board keeps lesson progress and deleted games, inside its folder of games.
OWN_FOLDER = ".bonsai"

_MB = 2**20
_ZIP_START = b"PK"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)


class GameFile(NamedTuple):
    #: The path inside the folder or zip, with "/" between its parts, or the name beside a link.
    name: str
    game: Game
    #: In local time, as zips keep it. None if the zip's date is no date.
    modified: datetime | None


@dataclass(slots=True)
class Contents:
    """Both lists are in the order of the files' names, and links in the order of their text."""

    games: list[GameFile] = field(default_factory=list)
    #: Each file that was left out, and why.
    skipped: list[tuple[str, Text]] = field(default_factory=list)


class OverLimit(BadRecord):
    """The whole folder or zip is refused, since a part of it would pass for all of it."""


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP_START)


def read_zip(data: bytes) -> Contents:
    """The games in a zip. Raises `BadRecord` if it is damaged, or over a limit."""
    reader = _Reader()
    reader.add_zip(data, "", 1)
    return reader.contents()


def read_path(
    *paths: str | os.PathLike[str], contents: Sequence[bytes] = (), links: str = ""
) -> Contents:
    """The games in folders and their subfolders, zips and files, in files' `contents`, and `links`.

    Raises `OSError` if there is no such path, and `BadRecord` as `read_zip` does.
    """
    full, reader = [Path(path).expanduser().absolute() for path in paths], _Reader()
    if len(links) > record.LARGEST:
        raise OverLimit(Text("files.long-text", n=record.LARGEST))
    if links and not reader.add_links(links, "", None):
        raise BadRecord(Text("files.no-links"))
    for number, data in enumerate(contents, 1):
        reader.add_contents(data, f"#{number}.{'zip' if is_zip(data) else 'json'}")
    # Names leave out the folders that all the paths share.
    shared = len(os.path.commonprefix([path.parts[:-1] for path in full]))  # noqa: RUF071
    is_alone = len(full) == 1 and not (contents or links)
    for path in full:
        name = "/".join(path.parts[shared:])
        if path.is_dir():
            reader.add_folder(path, f"{name}/" if len(full) > 1 else "")
        elif is_alone and path.is_file() and is_zip(_read_start(path, len(_ZIP_START))):
            return read_zip(_read_start(path, LARGEST_ZIP_MB * _MB + 1))
        else:
            reader.add_file(path, name)
    return reader.contents()


class _Reader:
    def __init__(self) -> None:
        self._found = Contents()
        self._folders: set[Path] = set()
        #: For each link's name, its file's and its number there.
        self._places: dict[str, tuple[str, int]] = {}
        self._files = self._moves = self._unpacked = 0

    def add_folder(self, folder: Path, prefix: str) -> None:
        self._folders.add(folder.resolve())
        for path in sorted(folder.iterdir()):
            if path.name == OWN_FOLDER:
                continue
            name = prefix + path.name
            try:
                if is_hidden(path.name):
                    self._skip(name, Text("files.hidden"))
                elif not path.is_dir():
                    self.add_file(path, name)
                elif path.resolve() not in self._folders:  # a link may lead back up
                    self._count_file()
                    self.add_folder(path, f"{name}/")
            except OSError as error:
                self._skip(name, Text("files.unreadable", why=error.strerror or str(error)))

    def add_file(self, path: Path, name: str) -> None:
        self._count_file()
        modified = datetime.fromtimestamp(path.stat().st_mtime)
        if path.is_file():
            self._add(name, modified, partial(_read_start, path), 0)
        else:  # reading a pipe would wait for ever
            self._skip(name, Text("record.foreign"))

    def add_contents(self, data: bytes, name: str) -> None:
        self._count_file()
        self._add(name, None, lambda most: data[:most], 0)

    def add_zip(self, data: bytes, prefix: str, depth: int) -> None:
        if len(data) > LARGEST_ZIP_MB * _MB:
            raise BadRecord(Text("files.large-zip", n=LARGEST_ZIP_MB))
        try:
            archive = ZipFile(io.BytesIO(data))
        except _ZIP_ERRORS:
            raise BadRecord(Text("files.bad-zip")) from None
        for entry in archive.infolist():
            name = _entry_name(entry)
            if name.endswith("/"):
                continue
            self._count_file()
            if any(map(is_hidden, name.split("/"))):
                self._skip(prefix + name, Text("files.hidden"))
            else:
                self._add(prefix + name, _date(entry), partial(self._unpack, archive, entry), depth)

    def _unpack(self, archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise BadRecord(Text("files.password"))
        # With the other methods, zipfile unpacks without limit however little is asked for.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadRecord(Text("files.method"))
        self._unpacked += min(entry.file_size, most)
        if self._unpacked > MOST_UNPACKED_MB * _MB:
            raise OverLimit(Text("files.unpacked", n=MOST_UNPACKED_MB))
        try:
            with archive.open(entry) as file:
                return file.read(min(entry.file_size + 1, most))
        except _ZIP_ERRORS:
            raise BadRecord(Text("files.bad-zip")) from None

    def _add(
        self, name: str, modified: datetime | None, read: Callable[[int], bytes], depth: int
    ) -> None:
        """`read(n)` gives the file's first n bytes."""
        try:
            # By name as well as by contents, since a Word document is a zip too.
            if ".zip" in name.rpartition("/")[2].lower() and is_zip(read(len(_ZIP_START))):
                if depth == _DEEPEST_ZIP:
                    raise BadRecord(Text("files.nested"))
                self.add_zip(read(LARGEST_ZIP_MB * _MB + 1), f"{name}/", depth + 1)
                return
            data = read(record.LARGEST + 1)
            try:
                game = Game.from_json(data)
            except BadRecord:
                if len(data) > record.LARGEST or not self.add_links(as_text(data), name, modified):
                    raise
                return
        except OverLimit:
            raise
        except BadRecord as error:
            self._skip(name, error.reason)
            return
        self._count_moves(game)
        self._found.games.append(GameFile(_tidy(name), game, modified))

    def add_links(self, text: str, file: str, modified: datetime | None) -> bool:
        """Whether the text has any. One alone in a file goes by the file's name."""
        links = read_links(text, self._count_link)
        for number, (given, game) in enumerate(links, 1):
            numbered = f"{file} #{number}".strip()
            name = _tidy(file if file and len(links) == 1 else given or numbered)
            if name in self._places:
                name = _tidy(f"{name} ({numbered})")
            self._places[name] = file.casefold(), number
            if isinstance(game, Text):
                self._skip(name, game)
            else:
                self._found.games.append(GameFile(name, game, modified))
        return bool(links)

    def _count_link(self, game: Game | Text) -> None:
        self._count_file()
        if isinstance(game, Game):
            self._count_moves(game)

    def _count_moves(self, game: Game) -> None:
        self._moves += game.ply
        if self._moves > MOST_MOVES:
            raise OverLimit(Text("files.moves", n=MOST_MOVES))

    def _count_file(self) -> None:
        self._files += 1
        if self._files > MOST_FILES:
            raise OverLimit(Text("files.many", n=MOST_FILES))

    def _skip(self, name: str, reason: Text) -> None:
        self._found.skipped.append((_tidy(name), reason))

    def contents(self) -> Contents:
        """Each game once. Of equal ones, "game.json" is kept and "game (1).json" left out."""
        first: dict[str, GameFile] = {}
        for file in sorted(self._found.games, key=lambda file: self._preference(file.name)):
            if (kept := first.setdefault(file.game.to_json(), file)) is not file:
                self._skip(file.name, Text("files.same", name=kept.name))
        return Contents(
            sorted(first.values(), key=lambda file: self._place(file.name)),
            sorted(self._found.skipped, key=lambda pair: self._place(pair[0])),
        )

    def _place(self, name: str) -> tuple[str, int]:
        return self._places.get(name, (name.casefold(), 0))

    def _preference(self, name: str) -> tuple[int, str, int]:
        file, number = self._places.get(name, (name, 0))
        return len(file), file, number


def _read_start(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def is_hidden(name: str) -> bool:
    """These are a system's own files, or old copies such as those in .ipynb_checkpoints."""
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _tidy(name: str) -> str:
    """macOS stores "ë" as two characters."""
    return unicodedata.normalize("NFC", printable(name)).replace("\n", " ")


def _entry_name(entry: ZipInfo) -> str:
    """macOS and Chinese Windows don't mark their names' encoding, which zipfile takes as cp437."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        for encoding in ("utf-8", "gbk"):
            with suppress(UnicodeError):
                name = entry.filename.encode("cp437").decode(encoding)
                break
    return name.replace("\\", "/")


def _date(entry: ZipInfo) -> datetime | None:
    with suppress(ValueError):
        return datetime(*entry.date_time)
    return None
