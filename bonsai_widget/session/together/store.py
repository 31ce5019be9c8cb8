"""The files of tables and classes, in the folder of games.

Each game is an ordinary saved game. Keys are in entries of their own, where no list of games looks.
"""

import json
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar, cast

from ...engine import record
from ...engine.errors import BadRecord, Refused
from ...locales import Text
from ...study.game_files import OWN_FOLDER
from ..protocol.reading import fits
from .scheduler import Scheduler

_T = TypeVar("_T")

Shelf: TypeAlias = Literal["tables", "classes"]
VERSION = 1
_FOR_WRITING = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


class Store:
    def __init__(self, path: Path, scheduler: Scheduler) -> None:
        self.path = path
        self.scheduler = scheduler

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
        """For its owner's eyes alone. Raises `Refused`."""
        self._write(self.entry(shelf, id), json.dumps(entry, indent=1), 0o600)

    def write_game(self, file: str, text: str) -> None:
        """Raises `Refused`."""
        self._write(self.path / file, text, 0o666)

    def _write(self, target: Path, text: str, mode: int) -> None:
        data = text.encode()
        if len(data) > record.LARGEST:
            raise BadRecord(Text("record.too-large", n=record.LARGEST_MB))
        # Not beside the target, where a crash would leave it among the games.
        draft = self.path / OWN_FOLDER / "drafts" / target.name
        try:
            self.scheduler.wait_for(partial(write_through, draft, target, data, mode))
        except OSError as error:
            raise Refused(Text("stored.unwritten", why=error.strerror or "")) from None


def write_through(draft: Path, target: Path, data: bytes, mode: int) -> None:
    """At any moment the target is whole, and in the end it is on the disk itself."""
    try:
        _replace(draft, target, data, mode)
    except FileNotFoundError:
        for folder in (draft.parent, target.parent):
            folder.mkdir(parents=True, exist_ok=True)
        _replace(draft, target, data, mode)


def _replace(draft: Path, target: Path, data: bytes, mode: int) -> None:
    """In few system calls: after each, this thread must wait for a busy server to give way."""
    try:
        file = os.open(draft, _FOR_WRITING, mode)
        try:
            while data:
                data = data[os.write(file, data) :]
            os.fsync(file)
        finally:
            os.close(file)
        draft.replace(target)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    with suppress(OSError):  # Windows can't open a folder, and needn't
        names = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(names)
        finally:
            os.close(names)
