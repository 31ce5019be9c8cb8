"""Choosing the file that a game goes in, so that no move is lost and no game is doubled.

A game is written over its own file if it continues that, or if the file is as the board last saw
it. A game that the folder holds already is not written. Any other becomes a new game.
The page does the same for the browser's storage, in js/src/keeping/stored-games.js.
"""

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple

from ...engine import record
from ...engine.errors import BadRecord
from ...engine.game import Game
from ...engine.writing import PRIVATE, delete_file, move_file, write_file
from ...files.names import file_name
from ..protocol.views import FolderPlace
from .folder import Folder, Heading, KeptFile, Version, version_of
from .identity import Course, Label, labelled, new_id
from .served import is_served


class Filed(NamedTuple):
    """Where a game went when it was last offered to the folder."""

    id: str
    course: Course
    #: The file that later moves are written to, if there is one.
    file: KeptFile | None
    #: False if the file has more moves, or is a server's.
    is_level: bool
    #: The file's version, if it was written.
    written: Version | None = None

    @property
    def place(self) -> FolderPlace | None:
        return {"id": self.id, "file": self.file.name} if self.file and self.is_level else None


class Filing:
    """Files games in a folder. It lists the folder once, so make one for each move or zip."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def put(self, game: Game, label: Label, last: Filed | None = None) -> Filed:
        """File a game. `last` is its previous result. Raises `OSError` or `BadRecord`."""
        course = Course.of(game)
        label = replace(label, id=last.id) if last else label
        own = self._own_file(label, last)
        if own and self._may_write(own):
            was_seen = last is not None and own.course == last.course
            if was_seen or (course.holds(own.course) and (last or course != own.course)):
                return self._go_on(game, label, own)
        if own and own.course.holds(course):
            return self._held_in(own, course)
        is_search_due = own or label.origin != "new" or game.is_over
        others = self._of_deal(course.deal) if is_search_due else []
        if twin := next((one for one in others if one.course == course), None):
            return self._held_in(twin, course)
        if any(one.course.holds(course) for one in others):
            return Filed(label.id, course, own, is_level=False)
        if label.origin == "opened" and not last and (start := self._start_of(course, others)):
            return self._go_on(game, label, start)
        is_secret = not all(map(self._may_write, others))
        return self._make(game, replace(label, id=new_id()) if own else label, is_secret)

    def add(self, game: Game, label: Label, time: datetime) -> Filed:
        """Put in a game from elsewhere, with its date."""
        filed = self.put(game, label)
        if filed.file and filed.written:
            os.utime(self._folder.path / filed.file.name, (time.timestamp(),) * 2)
        return filed

    def restore(self, name: str) -> None:
        """Bring a deleted game back, unless a board has done so by playing on in it."""
        path, deleted = self._folder.file(name), self._folder.deleted_file(name)
        heading = dict(self._folder.deleted()).get(name)
        if heading and (path.exists() or self._own_file(heading.label, None)):
            time = datetime.fromtimestamp(deleted.stat().st_mtime)
            self.add(Game.load(deleted), heading.label, time)
            delete_file(deleted)
        elif not path.exists():
            move_file(deleted, path)

    def _go_on(self, game: Game, label: Label, own: KeptFile) -> Filed:
        course = Course.of(game)
        if course == own.course:
            label = own.heading.label
        elif game.is_over and own.heading.has_own_label:
            # Two games that have come to the same end are one.
            for twin in self._of_deal(course.deal):
                if twin.course == course:
                    self._folder.delete(own.name)
                    return self._held_in(twin, course)
        return self._write(game, replace(label, id=own.heading.label.id), own.name)

    def _make(self, game: Game, label: Label, is_secret: bool) -> Filed:
        """Write a new file. A copy of a table's game `is_secret`, since it holds that deck."""
        self._folder.path.mkdir(parents=True, exist_ok=True)
        name = partial(file_name, game, datetime.now())
        if (self._folder.path / name(label.id)).exists():  # a file that can't be read
            label = replace(label, id=new_id())
        return self._write(game, label, name(label.id), PRIVATE if is_secret else None)

    def _write(self, game: Game, label: Label, name: str, mode: int | None = None) -> Filed:
        path, course = self._folder.path / name, Course.of(game)
        if path.exists() and path.stat().st_mode & 0o777 == PRIVATE:
            mode = PRIVATE  # for its draft too
        write_file(path, record.within_limit(labelled(game.to_json(), label)), mode)
        file = KeptFile(name, Heading(label, course.deal, True), course)
        return Filed(label.id, course, file, is_level=True, written=version_of(path.stat()))

    def _held_in(self, file: KeptFile, course: Course) -> Filed:
        is_level = file.course == course and self._may_write(file)
        return Filed(file.heading.label.id, course, file, is_level)

    def _may_write(self, file: KeptFile) -> bool:
        return file.heading.has_own_label or not is_served(self._folder.path / file.name)

    def _start_of(self, course: Course, files: list[KeptFile]) -> KeptFile | None:
        """The longest kept game that this one continues. A user's own file stays as it is."""
        starts = (one for one in files if one.heading.has_own_label and course.holds(one.course))
        return max(starts, key=lambda one: len(one.course.moves), default=None)

    def _own_file(self, label: Label, last: Filed | None) -> KeptFile | None:
        """The file with the label's id, as it is now."""
        if last and last.file:
            with suppress(OSError):
                if last.written == version_of((self._folder.path / last.file.name).stat()):
                    return last.file
            if (file := self._read(last.file.name)) and file.heading.label.id == label.id:
                return file
        if label.origin == "new" and not last:  # only a twin board can have written it
            names = [name for name in self._folder.names() if name.endswith(f"-{label.id}.json")]
        else:
            names = self._index[label.id]
        return next(filter(None, map(self._read, names)), None)

    def _of_deal(self, deal: str) -> list[KeptFile]:
        return list(filter(None, map(self._read, self._index[deal])))

    @cached_property
    def _index(self) -> dict[str, list[str]]:
        """The files' names, by id and by deal.

        It lacks the files made since, so a backup that has a game and its beginning gives both.
        """
        index = defaultdict(list)
        for name, heading in self._folder.headings():
            index[heading.label.id].append(name)
            index[heading.deal].append(name)
        return index

    def _read(self, name: str) -> KeptFile | None:
        try:
            game, heading = self._folder.load(name)
        except (OSError, BadRecord):
            return None
        return KeptFile(name, heading, Course.of(game))
