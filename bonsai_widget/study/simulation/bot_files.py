"""Bots in Python files, as a class hands them in."""

import runpy
import sys
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ...engine.errors import BadOption, Refused
from ...engine.seats import Chooser
from ...files.game_files import is_hidden
from ...files.limits import MOST_FILES
from ...locales import Text
from .user_bots import seeded

_MODULE = "<bot>"
#: What each file defined, so that a process runs it only once.
_loaded: dict["BotFile", dict[str, Any]] = {}


def run_file(path: Path) -> dict[str, Any]:
    """The names that a file defines. As a script can, it may import its neighbours."""
    folder = str(path.resolve().parent)
    # Last in the search, so that a neighbour called random.py doesn't hide the real one.
    if folder not in sys.path:
        sys.path.append(folder)
    return runpy.run_path(str(path), run_name=_MODULE)


@dataclass(frozen=True, slots=True)
class BotFile:
    """A file that is run only in the process where its bot plays."""

    path: Path
    #: The tournament's key. A new tournament runs the file again, as it may have been edited.
    key: str

    def fresh(self, seed: int) -> Chooser:
        """A new bot: of the file's last class with `choose`, or else its function `choose`."""
        if self not in _loaded:
            with seeded(0):
                _loaded[self] = self._run()
        names = _loaded[self]
        found = [one for one in names.values() if callable(getattr(one, "choose", None))]
        classes = [one for one in found if isinstance(one, type) and one.__module__ == _MODULE]
        # Some modules have a `choose` too, such as numpy.
        objects = [one for one in found if not isinstance(one, type | type(sys))]
        if classes:
            objects = [one for one in objects if type(one) is classes[-1]]
        elif callable(function := names.get("choose")):
            return SimpleNamespace(choose=function)
        if not classes and not objects:
            raise NoBot(Text("tournament.no-bot"))
        with seeded(seed):
            bot: Chooser = deepcopy(objects[-1]) if objects else classes[-1]()
        return bot

    def _run(self) -> dict[str, Any]:
        """Run the file, and forget its neighbours: two learners may each have a helpers.py."""
        search, modules = sys.path[:], set(sys.modules)
        try:
            return run_file(self.path)
        finally:
            sys.path[:] = search
            for name in set(sys.modules) - modules:
                file = getattr(sys.modules[name], "__file__", None) or ""
                if Path(file).parent == self.path.parent:
                    del sys.modules[name]


class NoBot(Refused):
    """A file ran, but defined no bot."""


def files_in(path: Path) -> dict[str, Path]:
    """The files in a folder and its subfolders, or the one file, by their names inside it."""
    path = path.expanduser().resolve(strict=True)
    if not path.is_dir():
        return {path.name: path}
    found = {}
    for count, file in enumerate(path.rglob("*"), 1):
        if count > MOST_FILES:
            raise BadOption(Text("files.many", n=MOST_FILES))
        name = file.relative_to(path)
        if file.is_file() and not any(is_hidden(one) or one == "__pycache__" for one in name.parts):
            found[name.as_posix()] = file
    return dict(sorted(found.items()))
