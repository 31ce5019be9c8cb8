"""A server's tables and classes, found by id, and who is connected to them."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.printing import title
from ..engine.writing import move_file
from ..files.names import OWN_FOLDER, file_name
from ..locales import Text
from ..session.keeping.folder import Folder
from ..session.keeping.served import table_id_in
from ..session.links.reading import Link
from ..session.protocol.texts import said
from ..session.protocol.together import OwnSeat
from ..session.rematch import rematch
from . import classroom, table
from .classroom import ClassEntry, Classroom
from .keys import new_id, secret_seed
from .place import devices_among
from .scheduler import Scheduler
from .store import Shelf, Store, entry_text
from .stored_match import Matches
from .table import SharedTable, TableEntry

MOST: dict[Shelf, int] = {"tables": 5000, "classes": 500}
_MOST_LISTED = 20


class Registry:
    """A server's tables and classes, read when asked for and forgotten when nobody is there.

    Args:
        path: The folder of games.
        fault: Why this server can't have tables or classes, if it can't.
        on_loss: Puts the host's own files back, should the folder be deleted.
    """

    def __init__(
        self,
        path: Path,
        scheduler: Scheduler,
        fault: Text | None = None,
        on_loss: Callable[[], None] = lambda: None,
    ) -> None:
        self.scheduler = scheduler
        #: How many pages are connected, by key. A table's owner counts under its id.
        self.present: Counter[str] = Counter()
        self._store = Store(path, scheduler, self._put_back)
        self._on_loss = on_loss
        self.fault = fault or self._store.why_unwritable()
        self._matches = Matches(self._store)
        self._open: WeakValueDictionary[str, SharedTable | Classroom] = WeakValueDictionary()
        self._counts = {shelf: len(self._store.ids(shelf)) for shelf in MOST}
        if not self.fault:
            self._store.tidy()
            self._index_devices()

    def _index_devices(self) -> None:
        store = self._store
        stored = [(shelf, id) for shelf in MOST for id in store.ids(shelf)]
        for shelf, id in sorted(stored, key=lambda one: store.entry(*one).lstat().st_mtime):
            with suppress(Refused):
                devices = devices_among(
                    store.read_entry(shelf, id, TableEntry)["guests"]
                    if shelf == "tables"
                    else store.read_entry(shelf, id, ClassEntry)["learners"]
                )
                store.note_devices(id, devices)

    def _put_back(self) -> None:
        """Write again whatever is in play and has lost its files. Raises `OSError`."""
        store = self._store
        for id, place in list(self._open.items()):
            if isinstance(place, SharedTable) and not place.match.is_deleted:
                store.put_back(store.entry("tables", id), entry_text(place.entry))
            elif isinstance(place, Classroom) and not place.is_deleted:
                store.put_back(store.entry("classes", id), entry_text(place.entry))
        for match in self._matches.in_play():
            if match.entry.exists():
                store.put_back(store.path / match.file, match.game.to_json())
        self._on_loss()

    def find(self, id: str) -> SharedTable | Classroom:
        """The table or the class with this id. Raises `Refused`."""
        store = self._usable_store()
        if found := self._open.get(id):
            return found
        if store.entry("tables", id).exists():
            entry = store.read_entry("tables", id, TableEntry)
            match = self._matches.open(entry["file"], store.entry("tables", id))
            found = SharedTable(id, entry, match, store)
        elif store.entry("classes", id).exists():
            found = Classroom(id, store.read_entry("classes", id, ClassEntry), self._matches)
        else:
            raise Refused(Text("key.unknown"))
        self._open[id] = found
        return found

    def seats_of(self, device: str) -> list[OwnSeat]:
        """The seats that a browser has played, the newest first."""
        seats: list[OwnSeat] = []
        for id in self._store.played_by(device)[:_MOST_LISTED]:
            with suppress(Refused):
                place = self.find(id)
                is_over = isinstance(place, SharedTable) and place.match.game.is_over
                if is_over and place.entry.get("rematch"):
                    continue  # its rematch is listed
                seats += [_own_seat(place, secret) for secret in place.secrets_of(device)]
        return seats

    def count_present(self, id: str, key: str, more: int) -> None:
        self.present[key] += more
        if not self.present[key]:
            del self.present[key]
            if isinstance(table := self._open.get(id), SharedTable):
                table.left_at[key] = time.time()
        for topic in {id, key}:
            self.scheduler.announce(topic)

    def _usable_store(self) -> Store:
        if self.fault:
            raise Refused(self.fault)
        return self._store

    def _check_room(self, shelf: Shelf) -> None:
        store = self._usable_store()
        store.mend(store.path / OWN_FOLDER)
        if self._counts[shelf] >= MOST[shelf]:
            raise Refused(Text(f"limit.{shelf}", n=MOST[shelf]))

    def new_table(self, game: Game, friends: Collection[int]) -> SharedTable:
        """Store a new table, with friends in these seats. Raises `Refused`."""
        return self._add_table(game, table.new_entry(len(game.seats), friends))

    def _add_table(self, game: Game, entry: TableEntry) -> SharedTable:
        self._check_room("tables")
        id = new_id()
        file = file_name(game, datetime.now(), id)
        entry = {**entry, "file": file}
        match = self._matches.create(file, self._store.entry("tables", id), game)
        self._store.write_entry("tables", id, entry)
        self._counts["tables"] += 1
        made = self._open[id] = SharedTable(id, entry, match, self._store)
        match.wake_bots()
        return made

    def rematch(self, old: SharedTable) -> SharedTable | Classroom:
        """A table of the same people on a new deal, the same for all who ask. Raises `Refused`."""
        with old.lock():
            id = old.entry["rematch"]
            if id and self._store.entry("tables", id).exists():
                return self.find(id)
            game = rematch(old.match, same_deal=False, seed=secret_seed()).game
            new = self._add_table(game, {**old.entry, "rematch": None})
            old.save({**old.entry, "rematch": new.id})
            return new

    def table_in(self, file: str) -> str | None:
        """The id of the table whose game this file holds, if it is one's."""
        id = table_id_in(file)
        return id if id and self._store.entry("tables", id).exists() else None

    def delete_table(self, id: str, file: str) -> None:
        """Delete a table's game so that it can be brought back. Raises `Refused`."""
        store = self._usable_store()
        self._matches.delete(file, partial(Folder(store.path).delete, file))
        entry = store.entry("tables", id)
        move_file(entry, entry.with_suffix(".deleted"))
        self._open.pop(id, None)
        self._counts["tables"] -= 1
        self.scheduler.announce(id)

    def restore_table(self, file: str) -> None:
        """Make a table's links work again, if the game brought back was a table's."""
        if id := table_id_in(file):
            entry = self._store.entry("tables", id)
            with suppress(FileNotFoundError):
                move_file(entry.with_suffix(".deleted"), entry)
                self._counts["tables"] += 1
                self.scheduler.announce(id)

    def new_class(self, link: Link, seed: int | str | None, hints: bool, undo: bool) -> Classroom:
        """Store a new class for what a link leads to. Raises `Refused`."""
        self._check_room("classes")
        id = new_id()
        made = Classroom(id, classroom.new_entry(id, link, seed, hints, undo), self._matches)
        self._store.write_entry("classes", id, made.entry)
        self._counts["classes"] += 1
        self._open[id] = made
        return made

    def classes(self) -> list[Classroom]:
        """The classes that can be opened, the newest first."""
        found = []
        for id in self._store.ids("classes"):
            with suppress(Refused):
                if isinstance(one := self.find(id), Classroom):
                    found.append(one)
            self.scheduler.sleep(0)
        return sorted(found, key=lambda one: -one.entry["time"])

    def delete_class(self, old: Classroom) -> None:
        old.delete()
        if self._open.pop(old.id, None):
            self._counts["classes"] -= 1


def _own_seat(place: SharedTable | Classroom, secret: str) -> OwnSeat:
    fragment = f"seat/{place.id}{secret}"
    if isinstance(place, Classroom):
        names = [said(place.name_of(secret))]
        return {"fragment": fragment, "title": place.title, "names": names, "state": "class"}
    game = place.match.game
    is_mover = game.to_move in place.seats_of(secret)
    return {
        "fragment": fragment,
        "title": said(title(game.setup)),
        "names": [said(place.name_in(seat)) for seat in range(len(game.seats))],
        "state": "over" if game.is_over else "your-turn" if is_mover else "playing",
    }
