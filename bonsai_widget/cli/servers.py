"""Starting JupyterLab or Voilà, for this machine alone and behind a token.

Each runs in this process, so that whatever stops the command stops the server and its kernels.
"""

import json
import os
import socket
import sys
import webbrowser
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

from ..engine.errors import Refused
from ..locales import Text
from .arguments import system_language
from .autostart import write_extension
from .jupyter_config import own_config, users_lab_settings, write_lab_settings
from .notebooks import copy_notebooks, start_notebook

_LOOPBACK = "127.0.0.1"
# Voilà's page waits for an icon font from a CDN, which the board doesn't use and not all can reach.
_OWN_STYLES_ONLY = "style-src 'self' 'unsafe-inline' blob: data:; frame-ancestors 'self'"
_SERVER_NAMES = {"lab": "JupyterLab", "app": "Voilà"}


def serve_lab(folder: Path, language: str, port: int | None, browser: bool) -> None:
    _load("jupyter_core", "lab")
    users_settings = users_lab_settings()
    with own_config() as config:
        lab = _load("jupyterlab.labapp", "lab").LabApp
        copies = copy_notebooks(folder)
        write_extension(config / "labextensions", folder, copies.placed, language)
        settings = folder / ".settings" / language
        write_lab_settings(settings, users_settings, language)
        _tell(Text("cli.folder", path=str(folder)), language)
        if copies.kept:
            _tell(Text("cli.kept", names=copies.kept), language)
        _keep_games(folder, language)
        _tell(Text("cli.serving"), language)
        options = [
            f"--ServerApp.ip={_LOOPBACK}",
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            # Otherwise the browser gets a file:// page, which snap browsers and WSL can't read.
            "--ServerApp.use_redirect_file=False",
            f"--LabApp.default_url=/lab/tree/{start_notebook(language)}",
            f"--LabApp.user_settings_dir={settings}",
            # The tabs of the player's other work stay as they were, and out of the way.
            # So do those of the other language, whose board has no kernel any more.
            f"--LabApp.workspaces_dir={folder / '.workspaces' / language}",
        ]
        lab.launch_instance([*options, *_common_options(port, browser)])


def serve_app(folder: Path, language: str | None, port: int | None, browser: bool) -> None:
    """With no language, the board follows the browser's."""
    _load("jupyter_core", "app")
    with own_config() as config:
        voila = _load("voila.app", "app").Voila.instance(
            config_file_paths=[],  # or it would run a voila.py in the current folder
            tornado_settings={"headers": {"Content-Security-Policy": _OWN_STYLES_ONLY}},
        )
        # Voilà's own method opens a file:// page, which leads to the address without its token.
        voila.launch_browser = lambda: _open_browser(voila.display_url)
        page = config / "app" / "Bonsai.ipynb"
        page.parent.mkdir()
        page.write_text(json.dumps(_app_notebook(language)), encoding="utf-8")
        _keep_games(folder, language or system_language())
        _tell(Text("cli.serving"), language or system_language())
        options = [
            str(page),
            f"--Voila.ip={_LOOPBACK}",
            "--token",
            # Each visit starts a kernel. Only those whose page is gone are ended.
            "--MappingKernelManager.cull_idle_timeout=600",
        ]
        voila.initialize([*options, *_common_options(port, browser)])
        voila.start()


def _app_notebook(language: str | None) -> dict[str, Any]:
    code = f"import bonsai_widget as bonsai\nbonsai.play({f'{language=}' if language else ''})"
    cell = {"id": "play", "cell_type": "code", "source": code, "metadata": {}}
    return {
        "cells": [cell | {"outputs": [], "execution_count": None}],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _load(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError as error:
        name = _SERVER_NAMES[extra]
        reason = Text("cli.missing", name=name, why=str(error), python=sys.executable, extra=extra)
        raise Refused(reason) from error


def _keep_games(folder: Path, language: str) -> None:
    """Kernels inherit the variable. The browser's own storage is lost with a change of port."""
    games = folder / "games"
    try:
        games.mkdir(parents=True, exist_ok=True)
    except OSError as error:  # no reason not to play
        _tell(Text("cli.games-not-kept", path=str(games), why=error.strerror or ""), language)
    else:
        os.environ["BONSAI_FOLDER"] = str(games)
        _tell(Text("cli.games", path=str(games)), language)


def _common_options(port: int | None, browser: bool) -> list[str]:
    if port == 0:  # any free one. The servers would find one too, but give 0 in their address
        with socket.create_server((_LOOPBACK, 0)) as probe:
            port = probe.getsockname()[1]
    return [*([f"--port={port}"] if port else []), *([] if browser else ["--no-browser"])]


def _open_browser(address: str) -> None:
    # Some browsers' commands return only when their window closes.
    Thread(target=webbrowser.open_new_tab, args=[address], daemon=True).start()


def _tell(text: Text, language: str) -> None:
    print(text.say(language), flush=True)
