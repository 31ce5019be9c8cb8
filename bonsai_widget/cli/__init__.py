"""The `bonsai` command."""

import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from ..engine.errors import Refused
from . import arguments, autostart, lab
from .messages import complain, file_fault

_INTERRUPTED = 130
_PLAYERS_FOLDER = Path("bonsai-notebooks")
_REPOSITORY_NOTEBOOKS = Path("notebooks")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can show Chinese
    given = arguments.read(sys.argv[1:] if argv is None else argv)
    language = given.language or arguments.system_language()
    try:
        if given.command == "simulate":
            from . import simulate  # it loads numpy

            return simulate.run(given, language)
        if given.command == "tournament":
            from . import tournament

            return tournament.run(given, language)
        usual = _REPOSITORY_NOTEBOOKS if given.install_autostart else _PLAYERS_FOLDER
        folder = (given.folder or usual).expanduser().resolve()
        if given.version:
            print(version("bonsai-widget"))
        elif given.install_autostart:
            autostart.install(folder)
        elif given.app or given.share:
            from . import app  # it loads asyncio

            app.serve(folder, given.language, given.port, given.browser, given.share)
        else:
            lab.serve(folder, language, given.port, given.browser)
    except Refused as error:
        complain(error.reason, language)
        return 2
    except OSError as error:
        complain(file_fault(error.filename or "", error), language)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
