"""The zip that Download all makes: saved games, their labels, and what else the browser keeps."""

import io
import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...engine import record
from ...engine.errors import BadRecord, Refused
from ...engine.game import Game
from ...files.game_files import read_zip
from ...files.limits import Limits
from ...files.names import OWN_FOLDER
from ...files.zips import Zip
from ...locales import Text
from ..protocol.messages import BrowsersGame, Result, UnzippedGame
from ..protocol.reading import BadMessage
from ..protocol.texts import said
from ..protocol.views import FolderPlace
from .filing import Filing
from .folder import Folder
from .identity import Course, Label, read_label
from .summary import kept_game

_INDEX = f"{OWN_FOLDER}/backup"
_VERSION = 1
# The years that a zip can hold.
_EARLIEST, _LATEST = datetime(1980, 1, 2), datetime(2107, 1, 1)


def make_zip(folder: Folder | None, games: list[BrowsersGame], rest: str) -> str:
    """A backup of the browser's games and the folder's, in base64."""
    labels = {}
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, time, data, course, label in _to_pack(folder, games):
            name = name.encode(errors="replace").decode()[-200:]
            archive.writestr(ZipInfo(name, _date(time).timetuple()[:6]), data, ZIP_DEFLATED)
            labels[course] = {"id": label.id, "foreign": label.foreign}
        archive.writestr(_INDEX, json.dumps({"version": _VERSION, "kept": labels, "rest": rest}))
    return b64encode(packed.getvalue()).decode()


def _to_pack(
    folder: Folder | None, games: list[BrowsersGame]
) -> Iterator[tuple[str, float, bytes, str, Label]]:
    """Each game's file name, time, contents, `Course.digest` and label."""
    for game in games:
        label, course = _label_of(game), ""
        with suppress(BadRecord):  # a spoilt game is packed as it is
            course = Course.of(Game.from_json(game["record"])).digest()
        data = game["record"].encode(errors="replace")
        yield f"{game['name']}-{label.id}.json", game["time"], data, course, label
    if folder:
        for row in filter(None, map(folder.listed, folder.newest_first())):
            data, label = (
                record.read_file(folder.file(row["file"])),
                Label(row["id"], row["foreign"]),
            )
            yield row["file"], row["time"], data, row["course"], label


def add_zip(folder: Folder | None, data: bytes) -> Result:
    """Read a backup, or any zip of games, into the folder if there is one, and for the page."""
    contents, (labels, rest) = read_zip(data), _read_index(data)
    if not contents.games and rest is None:
        raise Refused(Text("games.none-in-zip"))
    filing = Filing(folder) if folder else None
    games: list[UnzippedGame] = []
    added = 0
    for _, game, modified, _ in contents.games:
        label = read_label(labels.get(Course.of(game).digest())) or Label.for_game(game)
        time = min(max(modified or datetime.now(), _EARLIEST), _LATEST)
        kept = kept_game(game, label)
        if filing:
            filed = filing.add(game, label, time)
            kept["id"] = filed.id
            added += bool(filed.written)
        games.append({**kept, "record": game.to_json(), "time": time.timestamp() * 1000})
    skipped = [said(Text("games.skipped", name=name, why=why)) for name, why in contents.skipped]
    return {
        "unzipped": {
            "games": games,
            "added": added if filing else None,
            "skipped": skipped,
            "rest": rest,
        }
    }


def file_games(folder: Folder, games: list[BrowsersGame]) -> list[FolderPlace | None]:
    """Put the browser's games in the folder, with their dates."""
    filing = Filing(folder)
    return [
        filing.add(Game.from_json(one["record"]), _label_of(one), _date(one["time"])).place
        for one in games
    ]


def _label_of(game: BrowsersGame) -> Label:
    if not (label := read_label(dict(game))):
        raise BadMessage("id", game["id"])
    return label


def _date(milliseconds: float) -> datetime:
    earliest, latest = (1000 * date.timestamp() for date in (_EARLIEST, _LATEST))
    return datetime.fromtimestamp(min(max(milliseconds, earliest), latest) / 1000)


def _read_index(data: bytes) -> tuple[dict[str, Any], str | None]:
    """The labels by `Course.digest`, and the page's text. That is None if the zip is no backup."""
    archive = Zip(data, Limits())
    if not (entry := archive.by_name.get(_INDEX)):
        return {}, None
    match record.decode(archive.read(entry, record.LARGEST + 1)):
        case {"version": int(version)} if version > _VERSION:
            raise BadRecord(Text("record.newer", got=version, known=_VERSION))
        case {"kept": dict(kept), "rest": str(rest)}:
            return kept, rest
    raise BadRecord(Text("files.bad-zip"))
