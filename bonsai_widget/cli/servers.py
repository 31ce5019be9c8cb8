"""Starting JupyterLab or Voilà, for this machine alone and behind a token.

Each runs in this process, so that whatever stops the command stops the server and its kernels.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..engine.errors import Refused
from ..locales import Text
from .arguments import system_language
from .autostart import write_extension
from .notebooks import copy_notebooks, start_notebook

_LOOPBACK = "127.0.0.1"
# Voilà's page waits for an icon font from a CDN, which the board doesn't use and not all can reach.
_OWN_STYLES_ONLY = "style-src 'self' 'unsafe-inline' blob: data:; frame-ancestors 'self'"


def serve_lab(folder: Path, language: str, port: int | None, browser: bool) -> None:
    lab = _load("jupyterlab.labapp", "JupyterLab", "lab").LabApp
    folder = folder.expanduser().resolve()
    kept = copy_notebooks(folder)
    _tell(Text("cli.folder", path=str(folder)), language)
    if kept:
        _tell(Text("cli.kept", names=kept), language)
    _tell(Text("cli.serving"), language)
    with TemporaryDirectory(prefix="bonsai-") as extensions:
        write_extension(Path(extensions))
        options = [
            f"--ServerApp.ip={_LOOPBACK}",
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            f"--LabApp.default_url=/lab/tree/{start_notebook(language)}",
            f"--LabApp.extra_labextensions_path={extensions}",
            # The tabs of the player's other work stay as they were, and out of the way.
            # So do those of the other language, whose board has no kernel any more.
            f"--LabApp.workspaces_dir={folder / '.workspaces' / language}",
        ]
        _launch(lab, options, port, browser)


def serve_app(language: str | None, port: int | None, browser: bool) -> None:
    """With no language, the board follows the browser's."""
    voila = _load("voila.app", "Voilà", "app").Voila
    _tell(Text("cli.serving"), language or system_language())
    # Windows won't remove a folder while a kernel is still leaving it.
    with TemporaryDirectory(prefix="bonsai-", ignore_cleanup_errors=True) as folder:
        page = Path(folder, "Bonsai.ipynb")
        page.write_text(json.dumps(_app_notebook(language)), encoding="utf-8")
        options = [
            str(page),
            f"--Voila.ip={_LOOPBACK}",
            "--token",
            # Each visit starts a kernel. Only those whose page is gone are ended.
            "--MappingKernelManager.cull_idle_timeout=600",
        ]
        headers = {"Content-Security-Policy": _OWN_STYLES_ONLY}
        _launch(voila, options, port, browser, tornado_settings={"headers": headers})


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


def _load(module: str, name: str, extra: str) -> Any:
    # Kernels and extensions come from the environment that has the game, before the user's own.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    try:
        return import_module(module)
    except ImportError as error:
        reason = Text("cli.missing", name=name, why=str(error), python=sys.executable, extra=extra)
        raise Refused(reason) from error


def _launch(
    server: Any, options: list[str], port: int | None, browser: bool, **traits: Any
) -> None:
    if port is not None:
        options = [*options, f"--port={port}"]
    server.launch_instance(options if browser else [*options, "--no-browser"], **traits)


def _tell(text: Text, language: str) -> None:
    print(text.say(language), flush=True)
