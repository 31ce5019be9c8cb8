"""A small JupyterLab extension that runs the start notebook when it opens.

`bonsai` hands it to the one server that it starts. Where the whole environment is the game's, as
on Binder, `bonsai --install-autostart` installs it for good.
"""

import json
from hashlib import sha256
from pathlib import Path

from ..locales import LANGUAGES
from .notebooks import START, cells, shipped, start_notebook

_NAME = "bonsai-autostart"


def write_extension(labextensions: Path) -> None:
    notebooks = [(shipped() / start_notebook(language)).read_bytes() for language in LANGUAGES]
    code = [text for notebook in notebooks for kind, text in cells(notebook) if kind == "code"]
    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    settings = json.dumps({"name": _NAME, "notebook": START, "code": code})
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
    folder = labextensions / _NAME
    (folder / "static").mkdir(parents=True, exist_ok=True)
    (folder / entry).write_text(script, encoding="utf-8")
    (folder / "package.json").write_text(json.dumps(package, indent=2), encoding="utf-8")
