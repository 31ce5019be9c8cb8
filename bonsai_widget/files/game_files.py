"""Reading every saved game in a folder or a zip, and games' links. It loads no numpy or plotly.

All is listed and counted first, and only then replayed, so that too much is refused at once.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..engine import record
from ..engine.errors import BadLink, BadRecord, Refused
from ..engine.game import Game
from ..engine.parsing.text import one_line, shortened
from ..locales import Text
from . import limits, zips
from .decoding import UNREAD, ascii_part, decode_file
from .limits import MB, Limits, OverLimit, TooLarge
from .links.games import MOST_MOVES, read_game_code
from .links.packing import LARGEST_UNPACKED, unpack
from .names import OWN_FOLDER, both, clean_name
from .pasted_links import Found
from .tables import read_table
from .texts import read_text
from .zips import Zip, is_zip

#: A class's zip may hold each learner's own zip.
_DEEPEST_ZIP = 2
_WORKBOOK = "xl/workbook.xml"
#: Documents are zips too, with one of these in them.
_DOCUMENT = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_OLD_DOCUMENT = b"\xd0\xcf\x11\xe0"
_QUOTED_TEXT = 30


class GameFile(NamedTuple):
    #: The path inside the folder or zip, with "/" between its parts, or what a link is called.
    name: str
    game: Game
    #: When the file was changed, in local time. None if a zip's date is no date.
    modified: datetime | None
    #: What stands with the game: its file, or its row's or line's name. It may be empty.
    beside: str


@dataclass(slots=True)
class Contents:
    """The games that were read and those left out, by file name and then by place in the file."""

    games: list[GameFile] = field(default_factory=list)
    #: Each file, link or row that was left out, and why.
    skipped: list[tuple[str, Text]] = field(default_factory=list)
    #: What is wrong with the names of games that were read.
    notes: list[Text] = field(default_factory=list)


def read_zip(data: bytes) -> Contents:
    """The games in a zip, for a board. Raises `BadRecord` if it is damaged, or over a limit."""
    reader = _Reader("utf-8", reads_workbooks=False)
    reader.add_zip(data, _Place(""))
    return reader.contents()


def read_path(
    *paths: str | os.PathLike[str],
    contents: Sequence[bytes] = (),
    texts: Sequence[str] = (),
    encoding: str = "utf-8",
) -> Contents:
    """The games in folders and their subfolders, zips and files, in files' `contents`, and `texts`.

    Raises `OSError` if there is no such path, and `BadRecord` as `read_zip` does.
    """
    full, reader = [Path(path).expanduser().absolute() for path in paths], _Reader(encoding)
    is_alone = len(full) + len(contents) + len(texts) == 1
    if sum(map(len, texts)) > record.LARGEST:
        raise OverLimit(Text("files.long-text", n=record.LARGEST))
    for text in texts:
        reader.add_pasted(text)
    for number, data in enumerate(contents, 1):
        if is_alone and is_zip(data):
            reader.add_zip(data, _Place(""))
        else:
            reader.add_contents(data, number)
    # Names leave out the folders that all the paths share.
    shared = len(os.path.commonprefix([path.parts[:-1] for path in full]))  # noqa: RUF071
    for path in full:
        name = "/".join(path.parts[shared:])
        if path.is_dir():
            reader.add_folder(path, f"{name}/" if len(full) > 1 else "")
        elif is_alone and path.is_file() and is_zip(_read_start(path, 4)):
            reader.add_zip(_read_start(path, limits.LARGEST_ZIP_MB * MB + 1), _Place(name))
        else:
            reader.add_file(path, name)
    return reader.contents()


class _Place(NamedTuple):
    """A file, or with no name a pasted text."""

    name: str
    modified: datetime | None = None
    #: How many zips it is inside.
    depth: int = 0


class _Item(NamedTuple):
    """A file, a link or a row, before its game is replayed."""

    place: _Place
    #: A function that replays the game, or the reason why there is none.
    game: Callable[[], Game] | Text
    moves: int = 0
    #: A link's or a row's number in its file, and the name that stands with it.
    number: int = 0
    beside: str = ""


class _Reader:
    def __init__(self, encoding: str, reads_workbooks: bool = True) -> None:
        self._encoding, self._reads_workbooks = encoding, reads_workbooks
        self._limits = Limits()
        self._items: list[_Item] = []
        self._notes: list[Text] = []
        self._folders: set[Path] = set()
        self._pasted_links = 0
        #: Why the first file was left out for its size.
        self._too_large: Text | None = None

    def add_folder(self, folder: Path, prefix: str) -> None:
        self._folders.add(folder.resolve())
        paths = sorted(path for path in folder.iterdir() if path.name != OWN_FOLDER)
        for path, own in zip(paths, self._names_of(paths, folder), strict=True):
            name = prefix + own
            try:
                if is_hidden(own):
                    self._skip(_Place(name), Text("files.hidden"))
                elif not path.is_dir():
                    self.add_file(path, name)
                elif path.resolve() not in self._folders:  # a link may lead back up
                    self._limits.files.add()
                    self.add_folder(path, f"{name}/")
            except OSError as error:
                why = error.strerror or str(error)
                self._skip(_Place(name), Text("files.unreadable", why=why))

    def _names_of(self, paths: list[Path], folder: Path) -> list[str]:
        """The paths' names. On Linux, an unpacked zip's may still be in that zip's encoding."""
        names = [path.name for path in paths]
        if not any("\udc80" <= letter <= "\udcff" for name in names for letter in name):
            return names
        try:
            return [os.fsencode(name).decode(self._encoding) for name in names]
        except UnicodeError:
            self._note("files.names-encoding", folder.name)
            return [ascii_part(os.fsencode(name)) for name in names]

    def add_file(self, path: Path, name: str) -> None:
        place = _Place(name, datetime.fromtimestamp(path.stat().st_mtime))
        if path.is_file():
            self._add(place, partial(_read_start, path))
        else:  # reading a pipe would wait for ever
            self._skip(place, Text("record.foreign"))

    def add_contents(self, data: bytes, number: int) -> None:
        place = _Place(f"#{number}.{'zip' if is_zip(data) else 'json'}")
        text = decode_file(data[:100], self._encoding).text.lstrip()
        self._add(place if is_zip(data) or text.startswith("{") else _Place(""), lambda n: data[:n])

    def add_pasted(self, text: str) -> None:
        if not self._add_links(read_text(text, self._limits, is_csv=False), _Place("")):
            quote = shortened(one_line(text[: 10 * _QUOTED_TEXT]), _QUOTED_TEXT)
            may_be_path = "\n" not in text
            self._skip(_Place(quote), Text("files.no-path" if may_be_path else "files.no-links"))

    def add_zip(self, data: bytes, place: _Place, prefix: str = "") -> None:
        """Add the files of a zip or a workbook, under names that begin with `prefix`."""
        most = limits.LARGEST_INNER_ZIP_MB if place.depth else limits.LARGEST_ZIP_MB
        if len(data) > most * MB:
            raise BadRecord(Text("files.large-zip", n=most))
        archive = Zip(data, self._limits)
        if _WORKBOOK in archive.by_name:
            return self._add_workbook(archive, place)
        if _DOCUMENT & archive.by_name.keys():
            raise BadRecord(Text("files.document"))
        if place.depth == _DEEPEST_ZIP:
            raise BadRecord(Text("files.nested"))
        names, is_whole = archive.names(self._encoding)
        if not is_whole:
            self._note("files.names-encoding", place.name)
        # The smallest first, so that what is left out for its size is not a list of links.
        members = sorted(zip(names, archive.entries, strict=True), key=lambda one: one[1].file_size)
        for name, entry in members:
            parts = name.split("/")
            if OWN_FOLDER in parts[:-1] or not (parts[-1] or entry.file_size):
                continue
            inside = _Place(prefix + name, zips.modified(entry), place.depth + 1)
            if any(map(is_hidden, parts)):
                self._skip(inside, Text("files.hidden"))
            else:
                self._add(inside, partial(archive.read, entry))
        return None

    def _add_workbook(self, archive: Zip, place: _Place) -> None:
        if not self._reads_workbooks:
            raise BadRecord(Text("files.workbook"))
        from .workbooks import read_sheets  # openpyxl is slow to load

        sheets = read_sheets(archive, self._limits)
        found = [one for rows in sheets for one in read_table(rows, self._limits, is_sure=True)]
        if not self._add_links(found, place._replace(depth=place.depth + 1), is_table=True):
            self._skip(place, Text("files.no-links"))

    def _add(self, place: _Place, read: Callable[[int], bytes]) -> None:
        """Add one file, of which `read(n)` gives the first n bytes."""
        try:
            data = read(record.LARGEST + 1)
            file = place.name.rpartition("/")[2].lower()
            # The name counts as well as the contents, since a Word document is a zip too.
            if is_zip(data) and (".zip" in file or ".xls" in file):
                most = limits.LARGEST_INNER_ZIP_MB if place.depth else limits.LARGEST_ZIP_MB
                whole = data if len(data) <= record.LARGEST else read(most * MB + 1)
                self._limits.files.add()
                self.add_zip(whole, place, f"{place.name}/")
            elif is_zip(data) or data.startswith(_OLD_DOCUMENT):
                raise BadRecord(Text("files.document"))
            elif len(data) > record.LARGEST:
                raise BadRecord(Text("record.too-large", n=record.LARGEST_MB))
            else:
                self._add_text(data, place, is_csv=file.endswith((".csv", ".tsv")))
        except OverLimit:
            raise
        except BadRecord as error:
            if isinstance(error, TooLarge):
                self._too_large = self._too_large or error.reason
            self._skip(place, error.reason)

    def _add_text(self, data: bytes, place: _Place, is_csv: bool) -> None:
        """A saved game, or a text with links. Raises `BadRecord` if it is neither."""
        is_json = data[:100].lstrip(b"\0\xef\xbb\xbf\xfe\xff\xc2\xa0 \t\r\n").startswith(b"{")
        if not (is_json or is_csv) and "\0" in decode_file(data[:1000], self._encoding).text:
            raise BadRecord(Text("record.foreign"))  # such as a photo
        if place.depth:
            self._limits.admit_text(data, may_be_game=is_json)
        try:
            moves, position = _extent(data)
        except BadRecord as error:
            if place.depth and is_json:
                self._limits.count_other_json(data)
            text, is_whole = decode_file(data, self._encoding)
            found = read_text(text, self._limits, is_csv)
            if not self._add_links(found, place, is_csv):
                raise error if is_json or not data else BadRecord(Text("files.nothing")) from None
            if not is_whole and any(UNREAD in (one.name or "") for one in found):
                self._note("files.text-encoding", place.name)
        else:
            self._limits.admit_game(moves, position, zipped=place.depth > 0)
            self._append(_Item(place, partial(Game.from_json, data), moves))

    def _add_links(self, found: list[Found], place: _Place, is_table: bool = False) -> bool:
        """Add the links that were found in one place, and say whether there are any."""
        first = 1 if place.name else self._pasted_links + 1
        for number, (name, code) in enumerate(found, first):
            # One alone in a file also goes by that file, which may be all that names its sender.
            is_alone = len(found) == 1 and place.name and not (is_table and name)
            beside = both([name] if name else [], place.name) if is_alone else name or ""
            item = _Item(place, Text("files.not-handed-in"), 0, number, beside)
            if isinstance(code, bytes):
                moves = self._admit_link(code, place)
                item = item._replace(game=partial(read_game_code, code), moves=moves)
            self._append(item._replace(game=code) if isinstance(code, Text) else item)
        self._pasted_links += 0 if place.name else len(found)
        return bool(found)

    def _admit_link(self, code: bytes, place: _Place) -> int:
        """Count a link's game before it is replayed. Gives its moves."""
        try:
            data, _ = unpack(code)
        except BadLink:
            data = {}
        if place.depth:  # a code is a small zip itself
            self._limits.text.add(max(0, len(str(data)) - 500) if data else LARGEST_UNPACKED)
        moves = data.get("moves")
        moves = min(max(moves, 0), MOST_MOVES) if isinstance(moves, int) else 0
        self._limits.admit_game(moves, data.get("position"), zipped=place.depth > 0)
        return moves

    def _skip(self, place: _Place, reason: Text) -> None:
        self._append(_Item(place, reason))

    def _append(self, item: _Item) -> None:
        self._limits.files.add()
        self._items.append(item)

    def _note(self, key: str, file: str) -> None:
        name = clean_name(file) or Text("files.given")
        self._notes.append(Text(key, name=name, encoding=self._encoding))

    def contents(self) -> Contents:
        """Replay the games. Of equal ones, "game.json" is kept and "game (1).json" left out."""
        items = sorted(self._items, key=lambda one: (one.place.name.casefold(), one.number))
        games = list(map(self._replay, items))
        names = _names(items, games)
        first: dict[str, int] = {}
        for at in sorted(range(len(items)), key=lambda at: len(items[at].place.name)):
            game = games[at]
            if isinstance(game, Game) and (kept := first.setdefault(game.to_json(), at)) != at:
                games[at] = Text("files.same", name=names[kept])
        if self._too_large and not first:
            raise BadRecord(self._too_large)
        found = Contents(notes=self._notes)
        for item, name, game in zip(items, names, games, strict=True):
            if isinstance(game, Game):
                beside = clean_name(item.beside) if item.number else name
                found.games.append(GameFile(name, game, item.place.modified, beside))
            else:
                found.skipped.append((name, game))
        return found

    def _replay(self, item: _Item) -> Game | Text:
        if isinstance(item.game, Text):
            return item.game
        game: Game | Text
        try:
            game = item.game()
        except Refused as error:
            game = error.reason
        if item.place.depth:
            self._limits.count_replay(item.moves, game if isinstance(game, Game) else None)
        return game


def _extent(data: bytes) -> tuple[int, object]:
    """A saved game's count of moves, and its position. Raises `BadRecord` for any other file."""
    saved = record.decode_game(data)
    moves = saved.get("moves")
    return len(moves) if isinstance(moves, list) else 0, saved.get("position")


def _names(items: list[_Item], games: list[Game | Text]) -> list[str]:
    """A different name for each: a file's path, or a link's player and what stands with it."""
    names: dict[str, None] = {}
    for item, game in zip(items, games, strict=True):
        name = numbered = clean_name(item.place.name) or "#"
        if item.number:
            numbered = clean_name(f"{item.place.name} #{item.number}").strip()
            seats = game.seats if isinstance(game, Game) else ()
            players = [one_line(seat.name) for seat in seats if seat.name and not seat.bot]
            name = clean_name(both(players, item.beside)) or numbered
        if name in names and item.number:
            name = f"{name} ({numbered})"
        while name in names:
            name = f"{name} #{len(names) + 1}"
        names[name] = None
    return list(names)


def _read_start(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most)


def is_hidden(name: str) -> bool:
    """Whether a file is a system's own, or an old copy such as those in .ipynb_checkpoints."""
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))
