"""What starting JupyterLab and starting the app have in common."""

import sys
import webbrowser
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

from ..engine.errors import Refused
from ..locales import Text
from .messages import tell

if TYPE_CHECKING:
    from tornado.web import Application


def load(module: str, extra: str, name: str) -> Any:
    """A module that an extra brings. Raises `Refused`, saying how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        reason = Text("cli.missing", name=name, why=str(error), python=sys.executable, extra=extra)
        raise Refused(reason) from error


def make_games_folder(games: Path, language: str) -> bool:
    """Whether there is one. The browser's own storage is lost with a change of port."""
    try:
        games.mkdir(parents=True, exist_ok=True)
    except OSError as error:  # no reason not to play
        tell(Text("cli.games-not-kept", path=str(games), why=error.strerror or ""), language)
        return False
    tell(Text("cli.games", path=str(games)), language)
    return True


def open_browser(application: "Application", site: str, page: str, key: str) -> None:
    """Open a page of a running server, with a ticket in place of its key."""
    from ..hosts.server.ticket import issue_ticket

    address = issue_ticket(application, site, page, key)
    # Some browsers' commands return only when their window closes.
    Thread(target=webbrowser.open_new_tab, args=[address], daemon=True).start()
