"""A session's side of "My games": the folder, if there is one, and backups."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...engine.errors import BadRecord, Refused
from ...locales import Text
from ..actions import action
from ..match import Match
from ..protocol.messages import BrowsersGame, Listed, Result
from ..protocol.reading import BadMessage
from ..protocol.texts import Said, said
from ..protocol.views import FolderPlace, FolderState
from ..thinking import do_chore, run_errand
from .filing import Filed, Filing
from .folder import Folder, KeptFile
from .identity import Course, Label
from .line import KeptLine
from .served import is_served

#: Each game is replayed to list it, so a long list comes in pages and holds no click up.
PAGE = 50


class _Offer(NamedTuple):
    """A line's game, as it was last offered to the folder."""

    label: Label
    text: str
    filed: Filed


class Library:
    """Writes a session's games to its folder, if it has one. The page keeps the browser's."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._offers: WeakKeyDictionary[KeptLine, _Offer] = WeakKeyDictionary()
        self._names: list[str] | None = None
        self._place: FolderPlace | None = None
        self._fault: Said | None = None

    def keep(self, match: Match | None) -> None:
        """Write the game on show, if it is one to keep. A failure shows in `state`."""
        self._place = self._fault = None
        if self._folder and match and match.line.game.ply:
            try:
                self._place = self._offer(match.line).place
            except (OSError, BadRecord) as error:
                why = error.reason if isinstance(error, BadRecord) else error.strerror or str(error)
                self._fault = said(Text("games.unwritten", path=str(self._folder.path), why=why))

    def _offer(self, line: KeptLine) -> Filed:
        """Offer a game to the folder if it has changed, so that looking at one writes nothing."""
        last, text = self._offers.get(line), line.game.to_json()
        if last and last.label != line.label:
            last = None
        if not last or last.text != text:
            filed = run_errand(
                Filing(self._needed()).put, line.game, line.label, last and last.filed
            )
            last = self._offers[line] = _Offer(line.label, text, filed)
        return last.filed

    def state(self, with_progress: bool) -> FolderState | None:
        if not self._folder:
            return None
        progress = self._folder.read_progress() if with_progress else None
        return {"place": self._place, "fault": self._fault, "progress": progress}

    def open(self, name: str) -> Match:
        folder = self._needed()
        game, heading = run_errand(folder.load, name)
        match, course = Match(game, label=heading.label), Course.of(game)
        is_own = not is_served(folder.file(name))
        filed = Filed(heading.label.id, course, KeptFile(name, heading, course), is_own)
        self._offers[match.line] = _Offer(heading.label, game.to_json(), filed)
        return match

    def add_zip(self, data: bytes) -> Result:
        from .backup import add_zip  # the readers of zips are slow to load

        return do_chore(add_zip, self._folder, data)

    @action(changes_view=False, sender="page")
    def on_list_games(self, start: int) -> Result:
        """List one page of games. The later pages use the file names found for the first."""
        folder, start = self._needed(), max(start, 0)
        if not start or self._names is None:
            self._names = run_errand(folder.newest_first)
        end = start + PAGE
        page = folder, self._names[start:end], end if end < len(self._names) else None
        # The first page doesn't wait for a process to start.
        return {"listed": (do_chore if start else run_errand)(_list_page, *page)}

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
        run_errand(Filing(self._needed()).restore, file)

    @action(changes_view=False, sender="page")
    def on_file_games(self, games: list[BrowsersGame]) -> Result:
        """Bring the folder up to date with games that went on in the browser alone."""
        from .backup import file_games

        return {"places": do_chore(file_games, self._needed(), games)}

    @action(changes_view=False, sender="page")
    def on_keep_progress(self, text: str) -> None:
        self._needed().write_progress(text.encode(errors="replace").decode())

    @action(changes_view=False)
    def on_zip_games(self, games: list[BrowsersGame], rest: str) -> Result:
        """Pack the browser's games, the folder's, and the `rest` of what the browser keeps."""
        from .backup import make_zip

        return {"zip": do_chore(make_zip, self._folder, games, rest)}

    def _needed(self) -> Folder:
        if not self._folder:
            raise BadMessage("folder", None)
        return self._folder


def _list_page(folder: Folder, names: list[str], next: int | None) -> Listed:
    page = {name: folder.listed(name) for name in names}
    games = [game for game in page.values() if game]
    deleted = folder.deleted() if next is None else ()
    return {
        "games": games,
        "unreadable": [
            name for name, game in page.items() if not game and folder.file(name).exists()
        ],
        "tables": [one["file"] for one in games if is_served(folder.file(one["file"]))],
        "deleted": [{"id": one.label.id, "file": name} for name, one in deleted],
        "next": next,
    }
