"""The zip that Download all makes: saved games, their labels, and what else the browser keeps."""

import io
import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...engine import record
from ...engine.errors import BadRecord
from ...engine.game import Game
from ...files.game_files import read_zip
from ...files.limits import Limits
from ...files.names import OWN_FOLDER
from ...files.zips import Zip
from ...locales import Text
from .identity import Course, Label, read_label

_INDEX = f"{OWN_FOLDER}/backup"
_VERSION = 1
# The years that a zip can hold.
_EARLIEST, _LATEST = datetime(1980, 1, 2), datetime(2107, 1, 1)


class GameToPack(NamedTuple):
    name: str
    #: Seconds since 1970.
    time: float
    data: bytes
    #: `Course.digest`, by which the label finds its game again.
    course: str
    label: Label


class UnpackedGame(NamedTuple):
    game: Game
    label: Label
    time: datetime


class Unpacked(NamedTuple):
    games: list[UnpackedGame]
    skipped: list[tuple[str, Text]]
    #: The page's own text. None if the zip is no backup, but only holds games.
    rest: str | None


def pack(games: Iterable[GameToPack], rest: str) -> bytes:
    labels = {}
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for game in games:
            time = datetime.fromtimestamp(seconds_in_range(game.time))
            name = game.name.encode(errors="replace").decode()[-200:]
            archive.writestr(ZipInfo(name, time.timetuple()[:6]), game.data, ZIP_DEFLATED)
            labels[game.course] = {"id": game.label.id, "foreign": game.label.foreign}
        archive.writestr(_INDEX, json.dumps({"version": _VERSION, "kept": labels, "rest": rest}))
    return packed.getvalue()


def unpack(data: bytes) -> Unpacked:
    """Read a backup, or any zip of games. Raises `BadRecord`."""
    contents, (labels, rest) = read_zip(data), _read_index(data)
    games = [
        UnpackedGame(
            file.game,
            read_label(labels.get(Course.of(file.game).digest())) or Label.for_game(file.game),
            min(max(file.modified or datetime.now(), _EARLIEST), _LATEST),
        )
        for file in contents.games
    ]
    return Unpacked(games, contents.skipped, rest)


def seconds_in_range(seconds: float) -> float:
    return min(max(seconds, _EARLIEST.timestamp()), _LATEST.timestamp())


def _read_index(data: bytes) -> tuple[dict[str, Any], str | None]:
    """The labels by `Course.digest`, and the page's text."""
    archive = Zip(data, Limits())
    if not (entry := archive.by_name.get(_INDEX)):
        return {}, None
    match record.decode(archive.read(entry, record.LARGEST + 1)):
        case {"version": int(version)} if version > _VERSION:
            raise BadRecord(Text("record.newer", got=version, known=_VERSION))
        case {"kept": dict(kept), "rest": str(rest)}:
            return kept, rest
    raise BadRecord(Text("files.bad-zip"))
