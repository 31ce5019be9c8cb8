"""A session's side of "My games": the folder, if there is one, and backups."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...engine import record
from ...engine.errors import BadRecord, Refused
from ...engine.game import Game
from ...locales import Text
from ..actions import action
from ..match import Match
from ..protocol.messages import BrowsersGame, Result, UnzippedGame
from ..protocol.reading import BadMessage
from ..protocol.texts import Said, said
from ..protocol.views import FolderPlace, FolderState
from . import backup
from .filing import Filed, Filing
from .folder import Folder
from .game_file import GameFile
from .identity import Course, Label, read_label
from .line import KeptLine
from .served import is_served
from .summary import summary

#: Each game is replayed to list it, so a long list comes in pages and holds no click up.
PAGE = 50


class _Offer(NamedTuple):
    """A line's game, as it was last offered to the folder."""

    label: Label
    text: str
    filed: Filed


class Library:
    """The browser keeps games by itself, from the views. With no folder, nothing is written."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._offers: WeakKeyDictionary[KeptLine, _Offer] = WeakKeyDictionary()
        self._place: FolderPlace | None = None
        self._fault: Said | None = None

    def keep(self, match: Match | None) -> None:
        """Write the game on show, if it is one to keep. A failure shows in `state`."""
        self._place = self._fault = None
        if self._folder and match and match.line.game.ply:
            try:
                self._place = _place(self._offer(match.line))
            except (OSError, BadRecord) as error:
                why = getattr(error, "strerror", None) or str(error)
                self._fault = said(Text("games.unwritten", path=str(self._folder.path), why=why))

    def _offer(self, line: KeptLine) -> Filed:
        """A game that is only looked at is not written, even if its file has been deleted."""
        last, text = self._offers.get(line), line.game.to_json()
        if last and last.label != line.label:
            last = None
        if not last or last.text != text:
            filed = Filing(self._needed()).put(line.game, line.label, last.filed if last else None)
            last = self._offers[line] = _Offer(line.label, text, filed)
        return last.filed

    def state(self, with_progress: bool) -> FolderState | None:
        if not self._folder:
            return None
        progress = self._folder.read_progress() if with_progress else None
        return {"place": self._place, "fault": self._fault, "progress": progress}

    def open(self, name: str) -> Match:
        folder = self._needed()
        game, heading = folder.load(name)
        match, course = Match(game, label=heading.label), Course.of(game)
        is_own = not is_served(folder.file(name))
        filed = Filed(heading.label.id, course, GameFile(name, heading, course), is_own)
        self._offers[match.line] = _Offer(heading.label, game.to_json(), filed)
        return match

    def add_zip(self, data: bytes) -> Result:
        """Put a zip's games in the folder, if there is one. The page gets them too."""
        games, skipped, rest = backup.unpack(data)
        if not games and rest is None:
            raise Refused(Text("games.none-in-zip"))
        filing = Filing(self._folder) if self._folder else None
        unzipped: list[UnzippedGame] = []
        added = 0
        for game, label, time in games:
            filed = filing.add(game, label, time) if filing else None
            added += bool(filed and filed.written)
            unzipped.append(
                {
                    **summary(game),
                    "id": filed.id if filed else label.id,
                    "foreign": label.foreign,
                    "origin": label.origin,
                    "record": game.to_json(),
                    "time": time.timestamp() * 1000,
                }
            )
        return {
            "unzipped": {
                "games": unzipped,
                "added": added if filing else None,
                "skipped": [said(Text("games.skipped", name=n, why=w)) for n, w in skipped],
                "rest": rest,
            }
        }

    @action(changes_view=False, sender="page")
    def on_list_games(self, start: int) -> Result:
        folder, start = self._needed(), max(start, 0)
        names = folder.newest_first()
        page = {name: folder.listed(name) for name in names[start : start + PAGE]}
        is_last = start + PAGE >= len(names)
        deleted = folder.deleted() if is_last else ()
        return {
            "listed": {
                "games": [game for game in page.values() if game],
                "unreadable": [name for name, game in page.items() if not game],
                "deleted": [{"id": one.label.id, "file": name} for name, one in deleted],
                "next": None if is_last else start + PAGE,
            }
        }

    @action(changes_view=False)
    def on_read_game(self, file: str) -> Result:
        return {"record": self._needed().load(file)[0].to_json()}

    @action()
    def on_delete_game(self, file: str) -> None:
        if is_served(self._needed().file(file)):
            raise Refused(Text("games.served"))
        self._needed().delete(file)

    @action()
    def on_restore_game(self, file: str) -> None:
        Filing(self._needed()).restore(file)

    @action(changes_view=False, sender="page")
    def on_file_games(self, games: list[BrowsersGame]) -> Result:
        """Take in the folder's games that were played on without it."""
        filing = Filing(self._needed())
        places = []
        for one in games:
            time = datetime.fromtimestamp(backup.seconds_in_range(one["time"] / 1000))
            places.append(_place(filing.add(Game.from_json(one["record"]), label_of(one), time)))
        return {"places": places}

    @action(changes_view=False, sender="page")
    def on_keep_progress(self, text: str) -> None:
        self._needed().write_progress(text.encode(errors="replace").decode())

    @action(changes_view=False)
    def on_zip_games(self, games: list[BrowsersGame], rest: str) -> Result:
        """Pack the browser's games, the folder's, and the `rest` of what the browser keeps."""
        packed = backup.pack([*map(_to_pack, games), *self._folders_games()], rest)
        return {"zip": b64encode(packed).decode()}

    def _folders_games(self) -> Iterator[backup.GameToPack]:
        if not (folder := self._folder):
            return
        for name in folder.newest_first():
            if row := folder.listed(name):
                data, label = record.read_file(folder.file(name)), Label(row["id"], row["foreign"])
                yield backup.GameToPack(name, row["time"] / 1000, data, row["course"], label)

    def _needed(self) -> Folder:
        if not self._folder:
            raise BadMessage("folder", None)
        return self._folder


def label_of(game: BrowsersGame) -> Label:
    if not (label := read_label(dict(game))):
        raise BadMessage("id", game["id"])
    return label


def _to_pack(game: BrowsersGame) -> backup.GameToPack:
    course = ""
    with suppress(BadRecord):  # a spoilt game is packed as it is
        course = Course.of(Game.from_json(game["record"])).digest()
    label, data = label_of(game), game["record"].encode(errors="replace")
    name = f"{game['name']}-{label.id}.json"
    return backup.GameToPack(name, game["time"] / 1000, data, course, label)


def _place(filed: Filed) -> FolderPlace | None:
    return {"id": filed.id, "file": filed.file.name} if filed.file and filed.is_level else None
