"""The files of tables and classes, in the folder of games.

Each game is an ordinary saved game. Keys are in entries of their own, where no list of games looks.
Other accounts on the computer can read neither.
"""

import errno
import json
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Literal, TypeAlias, TypeVar, cast

from ..engine import record
from ..engine.errors import BadRecord, Refused
from ..engine.writing import PRIVATE, write_file
from ..files.names import OWN_FOLDER
from ..locales import Text
from ..session.keeping.served import is_served
from ..session.protocol.reading import fits
from .scheduler import Scheduler

_T = TypeVar("_T")

Shelf: TypeAlias = Literal["tables", "classes"]
VERSION = 1
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


class Store:
    """A server's files. `on_loss` puts back those in play, should somebody delete them."""

    def __init__(self, path: Path, scheduler: Scheduler, on_loss: Callable[[], None]) -> None:
        self.path = path
        self.scheduler = scheduler
        self.on_loss = on_loss
        #: The ids of the tables and classes in which each device has played, the oldest first.
        self._played: dict[str, dict[str, None]] = {}
        self._drafts = path / OWN_FOLDER / "drafts"

    def entry(self, shelf: Shelf, id: str) -> Path:
        return self.path / OWN_FOLDER / shelf / f"{id}.json"

    def ids(self, shelf: Shelf) -> list[str]:
        return [file.stem for file in (self.path / OWN_FOLDER / shelf).glob("*.json")]

    def read_entry(self, shelf: Shelf, id: str, form: type[_T]) -> _T:
        """The stored entry of a table or a class, checked against `form`. Raises `Refused`."""
        try:
            entry: Any = record.decode(record.read_file(self.entry(shelf, id)))
        except (OSError, BadRecord):
            entry = None
        if not fits(entry, form) or entry.get("version") != VERSION:
            raise Refused(Text("stored.damaged"))
        return cast(_T, entry)

    def write_entry(self, shelf: Shelf, id: str, entry: object) -> None:
        """Store the entry of a table or a class. Raises `Refused`."""
        self._write(self.entry(shelf, id), entry_text(entry))

    def note_devices(self, id: str, devices: Iterable[str]) -> None:
        for device in devices:
            self._played.setdefault(device, {})[id] = None

    def played_by(self, device: str) -> list[str]:
        """The ids of the tables and classes in which a device has played, the newest first."""
        return list(reversed(self._played.get(device, {})))

    def write_game(self, file: str, text: str) -> None:
        """Store a saved game's text. Raises `Refused`."""
        self._write(self.path / file, text)

    def mend(self, *paths: Path) -> None:
        """Call this before a change that needs these files. Raises `Refused`."""
        if not all(path.exists() for path in paths):
            with _refusing():
                self.on_loss()

    def put_back(self, path: Path, text: str) -> None:
        """Write a file that is missing. It never replaces one, which a move may just have made."""
        self._make_folders(path)
        privately = partial(os.open, mode=PRIVATE)
        with suppress(FileExistsError), open(path, "xb", opener=privately) as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())

    def _write(self, target: Path, text: str) -> None:
        # The draft isn't beside the target, where a crash would leave it among the games.
        write = partial(write_file, target, record.within_limit(text), PRIVATE, self._drafts)
        with _refusing():
            try:
                self.scheduler.wait_for(write)
            except FileNotFoundError:
                self._make_folders(target)
                self.scheduler.wait_for(write)

    def _make_folders(self, target: Path) -> None:
        self._drafts.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._drafts.mkdir(exist_ok=True)
        target.parent.mkdir(exist_ok=True)

    def why_unwritable(self) -> Text | None:
        """Try the folders before any move does. A full disk is no fault, since it may get room."""
        for folder in (self.path, self.path / OWN_FOLDER):
            try:
                if folder.exists():
                    TemporaryFile(dir=folder).close()
            except OSError as error:
                if error.errno not in _NO_ROOM:
                    return Text("stored.no-folder", why=error.strerror or "")
        return None

    def tidy(self) -> None:
        """Drop a crash's drafts, and make each file with a deck or a key private."""
        with suppress(OSError):
            (self.path / OWN_FOLDER).chmod(0o700)
        shutil.rmtree(self._drafts, ignore_errors=True)
        for path in (*self.path.glob("*.json"), *self.path.glob("class-*/*.json")):
            with suppress(OSError):
                if path.stat().st_mode & 0o077 and is_served(path):
                    path.chmod(PRIVATE)
        for path in self.path.glob(f"class-*/{OWN_FOLDER}"):
            with suppress(OSError):
                path.chmod(0o700)


def entry_text(entry: object) -> str:
    return json.dumps(entry, indent=1)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        key = "stored.full" if error.errno in _NO_ROOM else "stored.unwritten"
        raise Refused(Text(key, why=error.strerror or "")) from None
