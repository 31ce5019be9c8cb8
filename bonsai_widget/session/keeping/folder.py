"""A folder of ordinary saved games, which several boards and programs may use at once."""

import json
import os
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import cast

from ...engine import record
from ...engine.errors import BadRecord
from ...engine.game import Game
from ...study.game_files import OWN_FOLDER
from ..protocol.messages import FolderGame
from ..protocol.reading import BadMessage
from ..protocol.results import Person, ReviewSummary
from .results import game_id, people
from .summary import file_stem, summary


class Folder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        # Resolved now, since a later cell may change the working directory.
        self.path = Path(path).expanduser().resolve()
        #: By a kept line's id: its file's name, the game's text, and the file's bytes at that time.
        self._kept: dict[str, tuple[str, str, bytes]] = {}

    def keep(self, id: str, game: Game) -> str:
        """Write a game, and give its file's name. A file that others have changed is left alone."""
        text = game.to_json()
        name, last_text, last_bytes = self._kept.get(id, ("", "", b""))
        if text == last_text:
            return name
        data = text.encode()
        if not name or self.read(name) not in (last_bytes, data):
            name = self._holding(data) or self._unused_name(game, datetime.now())
        if self.read(name) != data:
            self.path.mkdir(parents=True, exist_ok=True)
            record.write_file(self.path / name, text)
        self._kept[id] = name, text, data
        return name

    def add(self, games: list[tuple[Game, datetime]]) -> int:
        """Write those of these games that the folder lacks, with their dates. Gives how many."""
        self.path.mkdir(parents=True, exist_ok=True)
        known = {sha256(self.read(file.name)).digest() for file in self.files()}
        new = [pair for pair in games if sha256(pair[0].to_json().encode()).digest() not in known]
        for game, time in new:
            path = self.path / self._unused_name(game, time)
            game.save(path)
            os.utime(path, (time.timestamp(),) * 2)
        return len(new)

    def load(self, name: str) -> tuple[Game, bytes]:
        data = record.read_file(self._file(name))
        return Game.from_json(data), data

    def continue_in(self, name: str, data: bytes, id: str, game: Game) -> None:
        """From now on, keep this game in the file that it was loaded from."""
        self._kept[id] = name, game.to_json(), data

    def files(self) -> list[os.DirEntry[str]]:
        """Those that may hold a game, the newest first."""
        if not self.path.is_dir():
            return []
        found = []
        for file in os.scandir(self.path):
            if ".json" in file.name.lower() and _is_plain(file.name) and file.is_file():
                with suppress(OSError):  # another board may have just deleted it
                    found.append((-file.stat().st_mtime, file.name, file))
        return [file for *_, file in sorted(found)]

    def delete(self, name: str) -> None:
        (self.path / OWN_FOLDER).mkdir(exist_ok=True)
        self._file(name).replace(self._deleted(name))
        self._kept = {id: kept for id, kept in self._kept.items() if kept[0] != name}

    def restore(self, name: str) -> None:
        if not self._file(name).exists():
            self._deleted(name).replace(self._file(name))

    def read_progress(self) -> str:
        return self.read(f"{OWN_FOLDER}/lessons").decode(errors="replace")

    def write_progress(self, text: str) -> None:
        (self.path / OWN_FOLDER).mkdir(parents=True, exist_ok=True)
        record.write_file(self.path / OWN_FOLDER / "lessons", text)

    def write_review(self, id: str, seat: int, review: ReviewSummary) -> None:
        """A file to each, so that two boards never overwrite each other's."""
        path = _review_file(self.path, id, seat)
        path.parent.mkdir(parents=True, exist_ok=True)
        record.write_file(path, json.dumps(review))

    def _file(self, name: str) -> Path:
        if not _is_plain(name):
            raise BadMessage("file", name)
        return self.path / name

    def _deleted(self, name: str) -> Path:
        return self.path / OWN_FOLDER / f"{name}.deleted"

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        try:
            return record.read_file(self.path / name)
        except OSError:
            return b""

    def _holding(self, data: bytes) -> str | None:
        """The name of a file with these very bytes."""
        alike = (file.name for file in self.files() if file.stat().st_size == len(data))
        return next((name for name in alike if self.read(name) == data), None)

    def _unused_name(self, game: Game, time: datetime) -> str:
        return f"{file_stem(game, time)}-{os.urandom(3).hex()}.json"


def listed(file: os.DirEntry[str]) -> FolderGame | None:
    """None if the file is no saved game."""
    stat = file.stat()
    if not (found := _listed(file.path, stat.st_mtime, stat.st_size)):
        return None
    game, id = found
    folder = Path(file.path).parent
    reviewed: list[Person] = [
        {**one, "review": _read_review(_review_file(folder, id, one["seat"]))}
        for one in game["people"]
    ]
    return {**game, "people": reviewed}


@lru_cache(maxsize=10_000)
def _listed(path: str, modified: float, _size: int) -> tuple[FolderGame, str] | None:
    """With the game's id."""
    try:
        game = Game.load(path)
    except (BadRecord, OSError):
        return None
    name, time = Path(path).name, modified * 1000
    return {**summary(game), "file": name, "time": time, "people": people(game)}, game_id(game)


def _review_file(folder: Path, id: str, seat: int) -> Path:
    return folder / OWN_FOLDER / "reviews" / f"{id}-{seat}"


def _read_review(path: Path) -> ReviewSummary | None:
    """Any JSON passes here. The page checks its form, as it must for what the browser has kept."""
    try:
        review = json.loads(record.read_file(path))
        json.dumps(review, allow_nan=False)
    except (OSError, ValueError, RecursionError):
        return None
    return cast(ReviewSummary, review)


def _is_plain(name: str) -> bool:
    """Whether it names a file in the folder itself that isn't hidden."""
    return Path(name).name == name and name[:1] not in ("", ".") and name.isprintable()
