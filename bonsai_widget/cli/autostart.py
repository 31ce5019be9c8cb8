"""A small JupyterLab extension that runs our copy of the start notebook when it opens.

`bonsai` hands it to the one server that it starts. Where the whole environment is the game's, as
on Binder, `bonsai --install-autostart` installs it for good.
"""

import errno
import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from . import kernel
from .notebooks import START, code_cells, shipped_names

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
    """For every JupyterLab of this Python environment, and the notebooks that are in the folder."""
    folder = folder.expanduser().resolve()
    names = [name for name in shipped_names() if (folder / name).is_file()]
    if not names:
        raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), str(folder / START))
    write_extension(Path(sys.prefix, "share", "jupyter", "labextensions"), folder, names)


def write_extension(labextensions: Path, folder: Path, names: list[str]) -> None:
    """The extension will run the copies of those names in that folder, and no others."""
    copies = [_describe(folder / name, name) for name in names if name.endswith(START)]
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    settings = json.dumps({"name": _NAME, "start": START, "copies": copies})
    script = f"(settings => {{\n{script}}})({settings});\n"
    # Browsers keep an extension's files for ever, so the name changes with the content.
    entry = f"static/remoteEntry.{sha256(script.encode()).hexdigest()[:16]}.js"
    package = {
        "name": _NAME,
        "version": "1.0.0",
        "description": "Runs the start notebook of Bonsai when it opens",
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


def _describe(copy: Path, name: str) -> dict[str, object]:
    prepare = _PREPARE.format(folder=str(copy.parent), extension=kernel.__name__)
    return {
        "file": copy.name,
        "prepare": f"exec({prepare!r}, {{'shell': get_ipython()}})",  # leaves no names behind
        "code": code_cells(name),
    }
