"""The saved game: its JSON form, and the file that holds it."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..locales import Text
from .aids import Aids, read_aids
from .errors import BadOption, BadRecord, quoted
from .options import Options
from .parsing.spelling import tidy
from .parsing.text import json_escaped
from .positions import text as position_text
from .positions.faults import check
from .positions.keywords import keywords
from .positions.text import set_up_position
from .seats import Seat
from .setup import Setup, read_seed, set_up

FORMAT, LESSONS_FORMAT = "bonsai-widget", "bonsai-lessons"
#: The newest version. A game is written in the oldest one that can hold it.
VERSION = 2
LARGEST_MB = 5
LARGEST = LARGEST_MB * 2**20
#: The first release's options. A later one is written only if used, so other files stay the same.
_ALWAYS_WRITTEN = ("seed", "goals", "tokonoma", "level", "scenario")
_INDENT = re.compile("^[ \xa0]*\xa0", re.MULTILINE)


def _json(value: object) -> str:
    return json_escaped(json.dumps(value, ensure_ascii=False))


def _strings(names: Sequence[str]) -> str:
    """Cards or moves as JSON strings. Their texts hold nothing that JSON escapes."""
    return '"' + '", "'.join(names) + '"'


def _json_lines(rows: Iterable[str]) -> str:
    lines = ",\n    ".join(rows)
    return f"[\n    {lines}\n  ]" if lines else "[]"


def write(setup: Setup, turns: Iterable[Sequence[str]], aids: Aids) -> str:
    """The record's text, with one turn to a line."""
    own_scenario = setup.scenario and not setup.scenario.is_built_in
    fields = {
        "format": _json(FORMAT),
        "version": _json(2 if own_scenario or setup.start else 1),
        "setup": _json(setup_entry(setup)),
        "seats": _json_lines(_json(seat_entry(seat)) for seat in setup.seats),
        **({"position": _json(start_text(setup))} if setup.start else {}),
        **({"aids": _json(dict(sorted(aids.items())))} if aids else {}),
        "deck": _json_lines(
            _strings(setup.deck[top : top + 4]) for top in range(0, len(setup.deck), 4)
        ),
        "moves": _json_lines(map(_strings, turns)),
    }
    return "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in fields.items()) + "\n}\n"


def setup_entry(setup: Setup) -> dict[str, Any]:
    """The options other than the deck, as data that JSON can hold."""
    usual = Options().to_dict()
    entry = {
        name: value
        for name, value in setup.to_dict().items()
        if name in _ALWAYS_WRITTEN or (name != "deck" and value != usual[name])
    }
    if scenario := setup.scenario:
        entry["scenario"] = scenario.name if scenario.is_built_in else scenario.changes()
    return entry


@lru_cache(maxsize=8)
def start_text(setup: Setup) -> str:
    try:
        check(setup)  # or the file could never be opened
    except BadOption as error:
        raise BadRecord(Text("record.impossible", why=error.reason)) from None
    return position_text.write(keywords(setup, setup.opening()))


def read(data: str | bytes) -> tuple[Setup, list[Any], Aids]:
    """A record's set-up, its moves, which are yet to be checked, and its aids."""
    record = decode_game(data)
    version = read_version(record, VERSION)
    try:
        setup = _setup(record, has_position=version > 1 and "position" in record)
    except BadOption as error:
        raise BadRecord(Text("record.setup", why=error.reason)) from None
    return setup, _field(record, "moves", list), read_aids(record.get("aids"))


def read_version(fields: dict[str, Any], newest: int) -> int:
    """The version of a stored format. Raises `BadRecord` unless this release can read it."""
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise BadRecord(Text("record.field", field="version", got=quoted(version)))
    if version > newest:
        raise BadRecord(Text("record.newer", got=quoted(version), known=newest))
    return version


def _setup(record: dict[str, Any], has_position: bool) -> Setup:
    entry = _field(record, "setup", dict)
    seats = [read_seat(seat) for seat in _field(record, "seats", list)[:5]]
    options = Options.among(entry | {"deck": _field(record, "deck", list)})
    if not has_position:
        return set_up(seats, replace(options, goals=_field(entry, "goals", list)))
    keywords = options.to_dict() | {"players": seats}
    del keywords["goals"]  # the position names its goal tiles
    return set_up_position(_field(record, "position", str), keywords)


def decode_game(data: str | bytes) -> dict[str, Any]:
    """A saved game's fields, yet to be checked. Raises `BadRecord` for any other file."""
    record = decode(data)
    if not isinstance(record, dict):
        raise BadRecord(Text("record.foreign"))
    if (named := record.get("format")) != FORMAT:
        raise BadRecord(Text("record.lessons" if named == LESSONS_FORMAT else "record.foreign"))
    return record


def decode(data: str | bytes) -> object:
    if not isinstance(data, str | bytes | bytearray):
        raise BadRecord(Text("record.foreign"))
    if len(data) > LARGEST:
        raise BadRecord(Text("record.too-large", n=LARGEST_MB))
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
        # Notepad adds a byte-order mark. Mail and web forms indent with no-break spaces.
        text = _INDENT.sub(lambda found: " " * len(found[0]), text.lstrip("\ufeff"))
        return json.loads(text.rstrip())
    except UnicodeDecodeError:
        raise BadRecord(Text("record.encoding")) from None
    except RecursionError:
        raise BadRecord(Text("record.nested")) from None
    except json.JSONDecodeError as error:
        if not error.doc:
            raise BadRecord(Text("record.empty")) from None
        raise BadRecord(Text("record.syntax", line=error.lineno, column=error.colno)) from None
    except ValueError:
        raise BadRecord(Text("record.long-number")) from None


def _field(record: dict[str, Any], name: str, form: type) -> Any:
    if name not in record:
        raise BadRecord(Text("record.missing", field=name))
    if not isinstance(record[name], form):
        raise BadRecord(Text("record.field", field=name, got=quoted(record[name])))
    return record[name]


def seat_entry(seat: Seat) -> dict[str, Any]:
    return {"name": seat.name} | ({"bot": seat.bot, "seed": seat.seed} if seat.bot else {})


def read_seat(entry: object) -> Seat:
    if not isinstance(entry, dict):
        raise BadRecord(Text("record.field", field="seats", got=quoted(entry)))
    seed = entry.get("seed")
    seat = Seat(entry.get("name"), entry.get("bot"), None if seed is None else read_seed(seed))
    return replace(seat, bot=seat.bot and tidy(seat.bot))


def read_file(path: str | os.PathLike[str]) -> bytes:
    """The file, or just enough of it to tell that it is too large."""
    with Path(path).expanduser().open("rb") as file:
        return file.read(LARGEST + 1)


def within_limit(text: str) -> bytes:
    """The contents of a file to save. Raises `BadRecord` if it would be too large to open."""
    data = text.encode("utf-8")
    if len(data) > LARGEST:
        raise BadRecord(Text("record.too-large", n=LARGEST_MB))
    return data
