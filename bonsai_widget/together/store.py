"""The files of tables and classes, in the folder of games.

Each game is an ordinary saved game. Keys are in entries of their own, where no list of games looks.
Other accounts on the computer can read neither.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar, cast

from ..engine import record
from ..engine.errors import BadRecord, Refused
from ..engine.writing import PRIVATE
from ..files.game_files import OWN_FOLDER
from ..locales import Text
from ..session.keeping.served import is_served
from ..session.protocol.reading import fits
from .scheduler import Scheduler

_T = TypeVar("_T")

Shelf: TypeAlias = Literal["tables", "classes"]
VERSION = 1


class Store:
    """`on_loss` puts back the files of all that is in play, should somebody delete them."""

    def __init__(self, path: Path, scheduler: Scheduler, on_loss: Callable[[], None]) -> None:
        self.path = path
        self.scheduler = scheduler
        self.on_loss = on_loss
        self._drafts = path / OWN_FOLDER / "drafts"

    def entry(self, shelf: Shelf, id: str) -> Path:
        return self.path / OWN_FOLDER / shelf / f"{id}.json"

    def ids(self, shelf: Shelf) -> list[str]:
        return [file.stem for file in (self.path / OWN_FOLDER / shelf).glob("*.json")]

    def read_entry(self, shelf: Shelf, id: str, form: type[_T]) -> _T:
        """Raises `Refused`."""
        try:
            entry: Any = record.decode(record.read_file(self.entry(shelf, id)))
        except (OSError, BadRecord):
            entry = None
        if not fits(entry, form) or entry.get("version") != VERSION:
            raise Refused(Text("stored.damaged"))
        return cast(_T, entry)

    def write_entry(self, shelf: Shelf, id: str, entry: object) -> None:
        """Raises `Refused`."""
        self._write(self.entry(shelf, id), entry_text(entry))

    def write_game(self, file: str, text: str) -> None:
        """Raises `Refused`."""
        self._write(self.path / file, text)

    def mend(self, *paths: Path) -> None:
        """Call this before a change that needs these files. Raises `Refused`."""
        if not all(path.exists() for path in paths):
            with _refusing():
                self.on_loss()

    def put_back(self, path: Path, text: str) -> None:
        """Write a file that is missing. It never replaces one, which a move may just have made."""
        self._make_folders(path)
        with suppress(FileExistsError), open(path, "xb", opener=_open_private) as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())

    def _write(self, target: Path, text: str) -> None:
        with _refusing():
            self._make_folders(target)
            # Not beside the target, where a crash would leave it among the games.
            write = partial(record.write_file, target, text, PRIVATE, drafts=self._drafts)
            self.scheduler.wait_for(write)

    def _make_folders(self, target: Path) -> None:
        if not self._drafts.is_dir():
            self._drafts.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._drafts.mkdir(exist_ok=True)
        if not target.parent.is_dir():
            target.parent.mkdir(exist_ok=True)

    def tidy(self) -> None:
        """At the start: drop a crash's drafts, and make all that holds a deck or a key private."""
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


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, PRIVATE)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(Text("stored.unwritten", why=error.strerror or "")) from None
