"""The starter notebooks, and their copies in a player's folder."""

import json
from hashlib import sha256
from pathlib import Path

from ..engine.files import replacing

START = "1-start.ipynb"
# What was copied, so that a later release can tell its own old files from the player's work.
_LEDGER = ".bonsai-copied.json"


def shipped() -> Path:
    """The folder of originals: inside the package, or beside it in a checkout."""
    package = Path(__file__).parent.parent
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def start_notebook(language: str) -> str:
    """Its path within the folder."""
    return START if language == "en" else f"{language}/{START}"


def cells(notebook: bytes) -> list[tuple[str, str]]:
    """Each cell's type and text."""
    return [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(notebook)["cells"]]


def copy_notebooks(folder: Path) -> list[str]:
    """Bring the folder up to date. Gives the files left alone, since the player changed them."""
    source = shipped()
    folder.mkdir(parents=True, exist_ok=True)
    before = _read_ledger(folder)
    ledger, kept = dict(before), []
    for original in sorted(source.rglob("*")):
        within = original.relative_to(source)
        if not original.is_file() or any(part[0] in "._" for part in within.parts):
            continue
        name, copy, content = within.as_posix(), folder / within, original.read_bytes()
        newest = _mark(copy, content)
        found = _mark(copy, copy.read_bytes()) if copy.is_file() else None
        if found != newest:
            if (copy.exists() or copy.is_symlink()) and (not found or found != before.get(name)):
                kept.append(name)
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            with replacing(copy) as draft:
                draft.write_bytes(content)
        ledger[name] = newest
    if ledger != before:
        with replacing(folder / _LEDGER) as draft:
            draft.write_text(json.dumps(ledger, indent=1), encoding="utf-8")
    return kept


def _mark(path: Path, content: bytes) -> str:
    # A start notebook runs and is saved whenever it opens, so only its text counts as a change.
    if path.name == START:
        try:
            content = json.dumps(cells(content)).encode()
        except (ValueError, LookupError, TypeError, RecursionError):
            content = b"unreadable" + content
    return sha256(content).hexdigest()


def _read_ledger(folder: Path) -> dict[str, object]:
    try:
        ledger = json.loads((folder / _LEDGER).read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return ledger if isinstance(ledger, dict) else {}
