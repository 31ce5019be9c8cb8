"""A small JupyterLab extension that runs our copies of the notebooks when they open.

`bonsai` hands it to the one server that it starts. Where the whole environment is the game's, as
on Binder, `bonsai --install-autostart` installs it for good.
"""

import errno
import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from ..locales import LANGUAGES, Text
from . import kernel
from .notebooks import BOARD_TEXT, START, cells_up_to_last_board, shipped_names

_NAME = "bonsai-autostart"
# Run in a notebook's kernel, which starts in the notebook's folder. It fails in any other folder
# than ours. Then it keeps the files there from being imported: see kernel.py.
_PREPARE = """
import os, sys
if not os.path.samefile(".", {folder!r}):
    raise FileNotFoundError
sys.path[:] = filter(None, sys.path)
shell.extension_manager.load_extension({extension!r})
"""


def install(folder: Path) -> None:
    """Make every JupyterLab of this Python environment run the folder's notebooks on opening."""
    names = [name for name in shipped_names() if (folder / name).is_file()]
    if not names:
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder / START))
    write_extension(Path(sys.prefix, "share", "jupyter", "labextensions"), folder, names)


def write_extension(
    labextensions: Path, folder: Path | None, names: list[str], language: str = "en"
) -> None:
    """The extension will run the copies of those names in that folder, and no others.

    With no folder it is for JupyterLite, whose files are the browser's own.
    """
    settings = {
        "name": _NAME,
        "start": START,
        "boardText": BOARD_TEXT,
        "language": language,
        "advice": {each: Text("cli.board-gone").say(each) for each in LANGUAGES},
        "lite": folder is None,
        "copies": [_describe(folder, name) for name in names],
    }
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    script = f"(settings => {{\n{script}}})({json.dumps(settings)});\n"
    # Browsers keep an extension's files for ever, so the name changes with the content.
    entry = f"static/remoteEntry.{sha256(script.encode()).hexdigest()[:16]}.js"
    package = {
        "name": _NAME,
        "version": "1.0.0",
        "description": "Runs the notebooks of Bonsai when they open",
        "jupyterlab": {
            "extension": True,
            "_build": {"load": entry, "extension": "./extension"},
            # The question about Jupyter's news would cover a corner of the board.
            "disabledExtensions": ["@jupyterlab/apputils-extension:announcements"],
        },
    }
    extension = labextensions / _NAME
    (extension / "static").mkdir(parents=True, exist_ok=True)
    (extension / entry).write_text(script, encoding="utf-8")
    (extension / "package.json").write_text(json.dumps(package, indent=2), encoding="utf-8")


def _describe(folder: Path | None, name: str) -> dict[str, object]:
    if folder is None:
        return {"file": Path(name).name, "path": name, "code": cells_up_to_last_board(name)}
    copy = folder / name
    prepare = _PREPARE.format(folder=str(copy.parent), extension=kernel.__name__)
    return {
        "file": copy.name,
        "prepare": f"exec({prepare!r}, {{'shell': get_ipython()}})",  # leaves no names behind
        "code": cells_up_to_last_board(name),
    }
