"""The starter notebooks, and their copies in a player's folder."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.writing import write_file

START = "1-start.ipynb"
#: How a board's output begins as plain text.
BOARD_TEXT = "<Board: "
# Each copy's checksum, so that a later release can tell its own old files from the player's work.
_CHECKSUMS = ".bonsai-copied.json"


class Copies(NamedTuple):
    """Notebooks in a player's folder, by their paths within it."""

    #: The copies that this or an earlier launch has made.
    placed: list[str]
    #: The files that are left alone, since the player has changed or made them.
    kept: list[str]


def shipped() -> Path:
    """The folder of originals: inside the package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def shipped_names() -> list[str]:
    """The originals' paths within their folder."""
    found = [*shipped().glob("[0-9]*.ipynb"), *shipped().glob("[a-z]*/[0-9]*.ipynb")]
    return sorted(path.relative_to(shipped()).as_posix() for path in found)


def start_notebook(language: str) -> str:
    """The first notebook's path within the notebooks' folder."""
    return START if language == "en" else f"{language}/{START}"


def cells_up_to_last_board(name: str) -> list[str]:
    """The code that brings a shipped notebook's boards to life. What follows may take long."""
    cells = json.loads((shipped() / name).read_bytes())["cells"]
    cells = [cell for cell in cells if cell["cell_type"] == "code"]
    while cells and not any(map(_is_board, cells[-1]["outputs"])):
        cells.pop()
    return ["".join(cell["source"]) for cell in cells]


def copy_notebooks(folder: Path) -> Copies:
    """Bring the folder up to date, and replace nothing that the player made."""
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_checksums(folder)
    checksums, kept, names = dict(before), [], shipped_names()
    for name in names:
        copy, content = folder / name, (shipped() / name).read_bytes()
        newest = _checksum(content)
        found = copy.read_bytes() if copy.is_file() else b""
        if _checksum(found) != newest:
            # The first release noted the checksum of a notebook's bytes.
            unchanged = before.get(name) in (_checksum(found), sha256(found).hexdigest())
            if (copy.exists() or copy.is_symlink()) and not unchanged:
                kept.append(name)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_file(copy, content)
        checksums[name] = newest
    if checksums != before:
        write_file(folder / _CHECKSUMS, json.dumps(checksums, indent=1))
    return Copies([name for name in names if name in checksums], kept)


def _is_board(output: dict[str, Any]) -> bool:
    return "".join(output.get("data", {}).get("text/plain", "")).startswith(BOARD_TEXT)


def _checksum(notebook: bytes) -> str:
    """A checksum of the cells' text. Outputs don't count, since a notebook runs as it opens."""
    try:
        cells = json.loads(notebook)["cells"]
        text = json.dumps([(cell["cell_type"], "".join(cell["source"])) for cell in cells]).encode()
    except (ValueError, LookupError, TypeError, RecursionError):
        text = b"unreadable" + notebook
    return sha256(text).hexdigest()


def _read_checksums(folder: Path) -> dict[str, object]:
    try:
        checksums = json.loads((folder / _CHECKSUMS).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return checksums if isinstance(checksums, dict) else {}
