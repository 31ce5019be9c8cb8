"""One file of a folder of games. What is read from it is cached until it changes."""

import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ...engine import record
from ...engine.errors import BadRecord
from .identity import Course, Label, deal_digest, digest, read_label

#: Changes whenever a file does.
Version = tuple[int, int, int]


def version_of(stat: os.stat_result) -> Version:
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


class Heading(NamedTuple):
    """What is known of a saved game without replaying it."""

    label: Label
    deal: str
    #: False for a file that `Game.save`, a server or an older release has written.
    has_own_label: bool


class GameFile(NamedTuple):
    name: str
    heading: Heading
    course: Course


def read_heading(path: Path, name: str) -> Heading | None:
    """The heading of a file that is listed as `name`. None if it is missing, or no saved game."""
    try:
        return _heading(path, name, version_of(path.stat()))
    except OSError:
        return None


@lru_cache(maxsize=10_000)
def _heading(path: Path, name: str, _version: Version) -> Heading | None:
    try:
        return heading_in(record.read_file(path), name)
    except BadRecord:
        return None


def heading_in(data: bytes, name: str) -> Heading:
    """A file with no label gets an id from its name and deal, until a board writes that in it."""
    deal, decoded = deal_digest(record.read(data)[0]), record.decode(data)
    label = read_label(decoded.get("kept") if isinstance(decoded, dict) else None)
    return Heading(label or Label(digest(name + deal)[:12], origin="kept"), deal, bool(label))
