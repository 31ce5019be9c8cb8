"""The starter notebooks, and their copies in a player's folder."""

import json
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..engine.files import replacing

START = "1-start.ipynb"
# Each copy's checksum, so that a later release can tell its own old files from the player's work.
_CHECKSUMS = ".bonsai-copied.json"


class Copies(NamedTuple):
    """Notebooks in a player's folder, by their paths within it."""

    #: Put there by this or an earlier launch.
    placed: list[str]
    #: Left alone, since the player changed them or had a file of that name.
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
    """Its path within the folder."""
    return START if language == "en" else f"{language}/{START}"


def code_cells(name: str) -> list[str]:
    """The code of a shipped notebook."""
    return [text for kind, text in _cells((shipped() / name).read_bytes()) if kind == "code"]


def copy_notebooks(folder: Path) -> Copies:
    """Bring the folder up to date, and replace nothing that the player made."""
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_checksums(folder)
    checksums, kept, names = dict(before), [], shipped_names()
    for name in names:
        copy, content = folder / name, (shipped() / name).read_bytes()
        newest = _checksum(copy, content)
        found = _checksum(copy, copy.read_bytes()) if copy.is_file() else None
        if found != newest:
            if (copy.exists() or copy.is_symlink()) and (not found or found != before.get(name)):
                kept.append(name)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            with replacing(copy) as draft:
                draft.write_bytes(content)
        checksums[name] = newest
    if checksums != before:
        with replacing(folder / _CHECKSUMS) as draft:
            draft.write_text(json.dumps(checksums, indent=1), encoding="utf-8")
    return Copies([name for name in names if name in checksums], kept)


def _cells(notebook: bytes) -> list[tuple[str, str]]:
    """Each cell's type and text."""
    return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(notebook)["cells"]]


def _checksum(path: Path, content: bytes) -> str:
    # A start notebook runs and is saved whenever it opens, so only its text counts as a change.
    if path.name == START:
        try:
            content = json.dumps(_cells(content)).encode()
        except (ValueError, LookupError, TypeError, RecursionError):
            content = b"unreadable" + content
    return sha256(content).hexdigest()


def _read_checksums(folder: Path) -> dict[str, object]:
    try:
        checksums = json.loads((folder / _CHECKSUMS).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return checksums if isinstance(checksums, dict) else {}
