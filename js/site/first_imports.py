"""Prints what a session imports before it needs numpy. It runs in Pyodide, like bytecode.py."""

import sys
from contextlib import suppress
from importlib import import_module
from zipfile import ZipFile

with ZipFile(sys.argv[1]) as game:
    game.extractall("/game")
    names = [name.removesuffix(".pyc") for name in game.namelist() if name.endswith(".pyc")]
sys.path.insert(0, "/game")
import_module("bonsai_widget.hosts.browser").BrowserHost().first_update()
for name in names:
    if name.split("/")[1] in ("session", "lessons"):
        with suppress(ModuleNotFoundError):  # one that needs numpy
            import_module(name.removesuffix("/__init__").replace("/", "."))
print(*{name.split(".")[0] for name in sys.modules})
