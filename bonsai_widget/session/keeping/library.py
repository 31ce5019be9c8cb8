"""A session's side of "My games": the folder, if there is one, and zips of games."""

import io
from base64 import b64encode
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...engine.errors import BadRecord, Refused
from ...locales import Text
from ...study.game_files import read_zip
from ..match import Match
from ..protocol.messages import FileAction, KeepProgress, ListGames, Result, ZipGames
from ..protocol.reading import BadMessage
from ..protocol.texts import Said, said
from ..protocol.views import FolderState
from .folder import Folder, listed
from .summary import summary

#: Each game is replayed to list it, so a long list comes in pages and holds no click up.
PAGE = 50
# The years that a zip can hold.
_EARLIEST, _LATEST = datetime(1980, 1, 2), datetime(2107, 1, 1)


class Library:
    """The browser keeps games by itself, from the views. With no folder, nothing is written."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._file: str | None = None
        self._fault: Said | None = None

    def keep(self, match: Match | None) -> None:
        """Write the game on show, if it is one to keep. A failure shows in `state`."""
        self._file = self._fault = None
        if self._folder and match and (game := match.line.game).ply:
            try:
                self._file = self._folder.keep(match.line.id, game)
            except (OSError, BadRecord) as error:
                why = getattr(error, "strerror", None) or str(error)
                self._fault = said(Text("games.unwritten", path=str(self._folder.path), why=why))

    def state(self, with_progress: bool) -> FolderState | None:
        if not self._folder:
            return None
        progress = self._folder.read_progress() if with_progress else None
        return {"file": self._file, "fault": self._fault, "progress": progress}

    def open(self, name: str) -> Match:
        folder = self._needed()
        game, data = folder.load(name)
        match = Match(game)
        folder.continue_in(name, data, match.line.id, game)
        return match

    def add_zip(self, data: bytes) -> Result:
        """Put a zip's games in the folder, or give them to the page to keep."""
        contents = read_zip(data)
        games = [(file.game, _in_range(file.modified)) for file in contents.games]
        if not games:
            raise Refused(Text("games.none-in-zip"))
        added = self._folder.add(games) if self._folder else 0
        return {
            "unzipped": {
                "count": len(games),
                "added": added,
                "skipped": [
                    said(Text("games.skipped", name=n, why=w)) for n, w in contents.skipped
                ],
                "games": [
                    {**summary(game), "record": game.to_json(), "time": time.timestamp() * 1000}
                    for game, time in ([] if self._folder else games)
                ],
            }
        }

    def on_list_games(self, action: ListGames) -> Result:
        files, start = self._needed().files(), max(action["start"], 0)
        page = {file.name: listed(file) for file in files[start : start + PAGE]}
        return {
            "listed": {
                "games": [game for game in page.values() if game],
                "unreadable": [name for name, game in page.items() if not game],
                "next": start + PAGE if start + PAGE < len(files) else None,
            }
        }

    def on_read_game(self, action: FileAction) -> Result:
        return {"record": self._needed().load(action["file"])[0].to_json()}

    def on_delete_game(self, action: FileAction) -> None:
        self._needed().delete(action["file"])

    def on_restore_game(self, action: FileAction) -> None:
        self._needed().restore(action["file"])

    def on_keep_progress(self, action: KeepProgress) -> None:
        self._needed().write_progress(action["text"].encode(errors="replace").decode())

    def on_zip_games(self, action: ZipGames) -> Result:
        """The browser's games, which the action holds, and the folder's."""
        files = [
            (
                f"{game['name']}-{number}.json",
                game["time"] / 1000,
                game["record"].encode(errors="replace"),
            )
            for number, game in enumerate(action["games"], 1)
        ]
        for file in self._folder.files() if self._folder else ():
            if listed(file):
                files.append((file.name, file.stat().st_mtime, self._needed().read(file.name)))
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, seconds, data in files:
                time = datetime.fromtimestamp(
                    min(max(seconds, _EARLIEST.timestamp()), _LATEST.timestamp())
                )
                name = name.encode(errors="replace").decode()[-200:]
                archive.writestr(ZipInfo(name, time.timetuple()[:6]), data, ZIP_DEFLATED)
        return {"zip": b64encode(packed.getvalue()).decode()}

    def _needed(self) -> Folder:
        if not self._folder:
            raise BadMessage("folder", None)
        return self._folder


def _in_range(time: datetime | None) -> datetime:
    return min(max(time or datetime.now(), _EARLIEST), _LATEST)
