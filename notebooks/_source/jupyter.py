"""Runs a notebook in a JupyterLab of its own, since only a real page can draw a board.

The tests use the same server.
"""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    from playwright.sync_api import Page

_T = TypeVar("_T")

_FOLDERS = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "IPYTHONDIR",
)
_SETTINGS: dict[str, dict[str, object]] = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # or cells out of sight aren't drawn
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}
_IS_READY = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.status === "idle" && kernel.connectionStatus === "connected"
        && !document.querySelector("#jupyterlab-splash");
}"""


class Server(NamedTuple):
    address: str
    token: str
    folder: Path


@contextmanager
def running(
    command: Sequence[str],
    is_up: Callable[[str], _T | None],
    home: Path,
    environment: Mapping[str, str],
    cwd: Path,
) -> Iterator[_T]:
    """Run a server until the block ends. Waits for `is_up(its output)`, and gives the result."""
    log = home / "server.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, stdout=file, stderr=file
        )
    try:
        for _ in range(1200):
            said = log.read_text(encoding="utf-8", errors="replace")
            assert server.poll() is None, said
            if found := is_up(said):
                break
            time.sleep(0.1)
        assert found, said
        yield found
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            # Jupyter Server now and then hangs as it stops. How ours stops has a test of its own.
            server.kill()
            server.wait()


@contextmanager
def jupyter_lab(home: Path) -> Iterator[Server]:
    """JupyterLab on loopback, with an empty folder. It reads and writes only under `home`."""
    token, folder = secrets.token_hex(16), home / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    environment = os.environ | {name: str(home / name) for name in _FOLDERS}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{environment['PATH']}"
    for plugin, settings in _SETTINGS.items():
        path = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *("--port=0", f"--IdentityProvider.token={token}"),
        *("--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"),
    ]
    with running(command, _address_once_up, home, environment, folder) as address:
        yield Server(address, token, folder)


def _address_once_up(log: str) -> str | None:
    """The address in Jupyter's log, which is written a moment before the server listens."""
    found = re.search(r"http://127\.0\.0\.1:(\d+)(?=/)", log)
    with socket.socket() as probe:
        return found[0] if found and not probe.connect_ex(("127.0.0.1", int(found[1]))) else None


def wait_for_kernel(page: "Page") -> None:
    page.wait_for_function(_IS_READY, timeout=120_000)


def run_all(page: "Page") -> list[dict[str, Any]]:
    """Run the open notebook, and give its cells as they would be saved."""
    cells: list[dict[str, Any]] = page.evaluate(
        """async () => {
            await jupyterapp.commands.execute("notebook:run-all-cells");
            return jupyterapp.shell.currentWidget.model.toJSON().cells;
        }"""
    )
    return cells
