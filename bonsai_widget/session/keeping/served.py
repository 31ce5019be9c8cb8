"""Which files of a folder are a table's or a class's. Only the server may write those."""

import re
from contextlib import suppress
from pathlib import Path

from ...engine import record
from ...engine.errors import BadRecord
from ...files.names import OWN_FOLDER

_TABLES_FILE = re.compile("-([0-9a-f]{12})[.]json$")


def table_id_in(name: str) -> str | None:
    """The id that a file's name ends with, as the name of a table's game does."""
    found = _TABLES_FILE.search(name)
    return found[1] if found else None


def is_served(file: Path) -> bool:
    id, folder = table_id_in(file.name), file.parent
    if not id:
        return False
    return (folder / OWN_FOLDER / "tables" / f"{id}.json").exists() or _is_a_classs(folder)


def _is_a_classs(folder: Path) -> bool:
    if folder.name.startswith("class-"):
        for path in (folder.parent / OWN_FOLDER / "classes").glob("*.json"):
            with suppress(OSError, BadRecord):
                entry = record.decode(record.read_file(path))
                if isinstance(entry, dict) and entry.get("folder") == folder.name:
                    return True
    return False
