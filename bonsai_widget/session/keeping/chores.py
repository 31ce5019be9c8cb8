"""Work on many kept games at once. A server does it in another process."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from ...engine import record
from ...engine.errors import BadRecord, Refused
from ...engine.game import Game
from ...locales import Text
from ..protocol.messages import BrowsersGame, Listed, Result, UnzippedGame
from ..protocol.reading import BadMessage
from ..protocol.texts import said
from ..protocol.views import FolderPlace
from . import backup
from .filing import Filed, Filing
from .folder import Folder
from .identity import Course, Label, read_label
from .served import is_served
from .summary import summary


def list_page(folder: Folder, names: list[str], next: int | None) -> Listed:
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


def add_zip(folder: Folder | None, data: bytes) -> Result:
    """Put a zip's games in the folder, if there is one. The page gets them too."""
    games, skipped, rest = backup.unpack(data)
    if not games and rest is None:
        raise Refused(Text("games.none-in-zip"))
    filing = Filing(folder) if folder else None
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


def file_games(folder: Folder, games: list[BrowsersGame]) -> list[FolderPlace | None]:
    filing, places = Filing(folder), []
    for one in games:
        time = datetime.fromtimestamp(backup.seconds_in_range(one["time"] / 1000))
        places.append(place_of(filing.add(Game.from_json(one["record"]), _label_of(one), time)))
    return places


def make_zip(folder: Folder | None, games: list[BrowsersGame], rest: str) -> str:
    """A backup, in base64."""
    packed = backup.pack([*map(_to_pack, games), *(_games_in(folder) if folder else ())], rest)
    return b64encode(packed).decode()


def _games_in(folder: Folder) -> Iterator[backup.GameToPack]:
    for name in folder.newest_first():
        if row := folder.listed(name):
            data, label = record.read_file(folder.file(name)), Label(row["id"], row["foreign"])
            yield backup.GameToPack(name, row["time"] / 1000, data, row["course"], label)


def _label_of(game: BrowsersGame) -> Label:
    if not (label := read_label(dict(game))):
        raise BadMessage("id", game["id"])
    return label


def _to_pack(game: BrowsersGame) -> backup.GameToPack:
    course = ""
    with suppress(BadRecord):  # a spoilt game is packed as it is
        course = Course.of(Game.from_json(game["record"])).digest()
    label, data = _label_of(game), game["record"].encode(errors="replace")
    name = f"{game['name']}-{label.id}.json"
    return backup.GameToPack(name, game["time"] / 1000, data, course, label)


def place_of(filed: Filed) -> FolderPlace | None:
    return {"id": filed.id, "file": filed.file.name} if filed.file and filed.is_level else None
