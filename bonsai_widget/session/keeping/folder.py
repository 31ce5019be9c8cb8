"""A folder of ordinary saved games, which several boards and programs may use at once."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from ...engine import record
from ...engine.errors import BadRecord
from ...engine.game import Game
from ...engine.parsing.text import printable
from ...engine.writing import move_file, write_file
from ...files.names import OWN_FOLDER
from ..protocol.messages import FolderGame
from ..protocol.my_progress import Person, ReviewSummary
from ..protocol.reading import BadMessage
from .identity import Course, Label, deal_digest, digest, read_label
from .my_progress import game_id, people
from .summary import summary

_DELETED = ".deleted"
#: A file's time, size and inode. What is read from a file is cached until they change.
Version = tuple[int, int, int]


class Heading(NamedTuple):
    """What is known of a saved game without replaying it."""

    label: Label
    deal: str
    #: False for a file that `Game.save`, a server or an older release has written.
    has_own_label: bool


class KeptFile(NamedTuple):
    name: str
    heading: Heading
    course: Course


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Resolved now, since a later cell may change the working directory.
        self.path = Path(path).expanduser().resolve()

    def load(self, name: str) -> tuple[Game, Heading]:
        """The game in a file, with its heading. Raises `OSError` or `BadRecord`."""
        data = record.read_file(self.file(name))
        return Game.from_json(data), heading_in(data, name)

    def names(self) -> list[str]:
        """The files that may hold a game, in no order."""
        if not self.path.is_dir():
            return []
        files = (file for file in os.scandir(self.path) if file.is_file())
        return [one.name for one in files if ".json" in one.name.lower() and _is_plain(one.name)]

    def newest_first(self) -> list[str]:
        found = []
        for name in self.names():
            with suppress(OSError):  # another board may have just deleted it
                found.append((-(self.path / name).stat().st_mtime, name))
        return [name for _, name in sorted(found)]

    def headings(self) -> Iterator[tuple[str, Heading]]:
        """Each saved game's file name and heading."""
        for name in sorted(self.names()):
            if heading := read_heading(self.path / name, name):
                yield name, heading

    def listed(self, name: str) -> FolderGame | None:
        """A file's entry in My games, or None if it is no saved game."""
        path = self.path / name
        try:
            game, id = _listed(path, version_of(path.stat()))
        except (BadRecord, OSError):
            return None
        reviewed: list[Person] = [
            {**one, "review": _read_review(self._review_file(id, one["seat"]))}
            for one in game["people"]
        ]
        return {**game, "people": reviewed}

    def delete(self, name: str) -> None:
        """Move a file to where it can be brought back from."""
        (self.path / OWN_FOLDER).mkdir(mode=0o700, exist_ok=True)
        move_file(self.file(name), self.deleted_file(name))

    def deleted(self) -> Iterator[tuple[str, Heading]]:
        """Each deleted game's former file name and heading."""
        for path in (self.path / OWN_FOLDER).glob(f"*{_DELETED}"):
            name = path.name.removesuffix(_DELETED)
            if heading := read_heading(path, name):
                yield name, heading

    def read_progress(self) -> str:
        try:
            return record.read_file(self.path / OWN_FOLDER / "lessons").decode(errors="replace")
        except OSError:
            return ""

    def write_progress(self, text: str) -> None:
        (self.path / OWN_FOLDER).mkdir(parents=True, exist_ok=True)
        write_file(self.path / OWN_FOLDER / "lessons", record.within_limit(text))

    def write_review(self, id: str, seat: int, review: ReviewSummary) -> None:
        """Keep a review in a file of its own, so that two boards never overwrite each other's."""
        path = self._review_file(id, seat)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, json.dumps(review))

    def file(self, name: str) -> Path:
        """The path for a name that the page has sent. Raises `BadMessage`."""
        if not _is_plain(name):
            raise BadMessage("file", name)
        return self.path / name

    def deleted_file(self, name: str) -> Path:
        return self.path / OWN_FOLDER / (self.file(name).name + _DELETED)

    def _review_file(self, id: str, seat: int) -> Path:
        return self.path / OWN_FOLDER / "reviews" / f"{id}-{seat}"


@lru_cache(maxsize=10_000)
def _listed(path: Path, version: Version) -> tuple[FolderGame, str]:
    """A file's row, and the id under which its reviews are kept."""
    data = record.read_file(path)
    game, label = Game.from_json(data), heading_in(data, path.name).label
    row: FolderGame = {
        **summary(game),
        "id": label.id,
        "foreign": label.foreign,
        "file": path.name,
        "course": Course.of(game).digest(),
        "time": version[0] / 1e6,
        "people": people(game),
    }
    return row, game_id(game)


def _read_review(path: Path) -> ReviewSummary | None:
    """A kept review, unchecked. The page checks its form, as for those in the browser."""
    try:
        review = json.loads(record.read_file(path))
        json.dumps(review, allow_nan=False)
    except (OSError, ValueError, RecursionError):
        return None
    return cast(ReviewSummary, review)


def _is_plain(name: str) -> bool:
    """Whether it names a file in the folder itself that isn't hidden."""
    return Path(name).name == name and name[:1] not in ("", ".") and printable(name) == name


def version_of(stat: os.stat_result) -> Version:
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


def read_heading(path: Path, name: str) -> Heading | None:
    """The heading of a file that is listed as `name`. None if it is missing, or no saved game."""
    try:
        return _heading(path, name, version_of(path.stat()))
    except OSError:
        return None


@lru_cache(maxsize=10_000)
def _heading(path: Path, name: str, _version: Version) -> Heading | None:
    try:
        return heading_in(record.read_file(path), name)
    except BadRecord:
        return None


def heading_in(data: bytes, name: str) -> Heading:
    """A saved game's heading. With no label, its id comes from its name and its deal."""
    deal, decoded = deal_digest(record.read(data)[0]), record.decode(data)
    label = read_label(decoded.get("kept") if isinstance(decoded, dict) else None)
    return Heading(label or Label(digest(name + deal)[:12], origin="kept"), deal, bool(label))
