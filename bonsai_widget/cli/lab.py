"""Starting JupyterLab, for this machine alone and behind a token.

It runs in this process, so that whatever stops the command stops the server and its kernels.
"""

import os
import socket
from pathlib import Path

from ..locales import Text
from .autostart import write_extension
from .jupyter_config import own_config, users_lab_settings, write_lab_settings
from .launching import load, make_games_folder, open_browser
from .messages import tell
from .notebooks import copy_notebooks, start_notebook

_LOOPBACK = "127.0.0.1"


def serve(folder: Path, language: str, port: int | None, browser: bool) -> None:
    load("jupyter_core", "lab", "JupyterLab")
    users_settings = users_lab_settings()
    with own_config() as config:
        lab = load("jupyterlab.labapp", "lab", "JupyterLab").LabApp
        copies = copy_notebooks(folder)
        write_extension(config / "labextensions", folder, copies.placed, language)
        settings = folder / ".settings" / language
        write_lab_settings(settings, users_settings, language)
        tell(Text("cli.folder", path=str(folder)), language)
        if copies.kept:
            tell(Text("cli.kept", names=copies.kept), language)
        if make_games_folder(folder / "games", language):
            os.environ["BONSAI_FOLDER"] = str(folder / "games")  # for the kernels
        tell(Text("cli.serving"), language)
        options = [
            f"--ServerApp.ip={_LOOPBACK}",
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",
            "--ServerApp.answer_yes=True",
            "--no-browser",  # Jupyter would give it the token, or a file that it may not read
            f"--LabApp.default_url=/lab/tree/{start_notebook(language)}",
            f"--LabApp.user_settings_dir={settings}",
            # The tabs of the player's other work stay as they were, and out of the way.
            # Each language has its own workspaces, since the other's board has no kernel any more.
            f"--LabApp.workspaces_dir={folder / '.workspaces' / language}",
        ]
        server = lab.initialize_server([*options, *_port_options(port)])
        server.no_browser_open_file = True  # it holds the token, and its mode is not private
        if browser:
            page = server.connection_url, server.default_url, server.identity_provider.token
            server.io_loop.add_callback(open_browser, server.web_app, *page)
        server.start()


def _port_options(port: int | None) -> list[str]:
    if port == 0:  # any free one. The server would find one too, but give 0 in its address
        with socket.create_server((_LOOPBACK, 0)) as probe:
            port = probe.getsockname()[1]
    return [f"--port={port}"] if port else []
