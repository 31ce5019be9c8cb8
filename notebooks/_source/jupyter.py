"""Runs a notebook in a JupyterLab of its own, since only a real page can draw a board."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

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
}
_IS_READY = """() => {
    const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
    return kernel?.status === "idle" && !document.querySelector("#jupyterlab-splash");
}"""


@contextmanager
def serving(folder: Path, home: Path) -> Iterator[str]:
    """Serve a folder on loopback, with settings in `home`. The address has `{}` for a file."""
    token, log = secrets.token_hex(16), home / "server.log"
    environment = os.environ | {name: str(home / name) for name in _FOLDERS}
    for plugin, settings in _SETTINGS.items():
        path = home / "JUPYTERLAB_SETTINGS_DIR" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--IdentityProvider.token={token}", "--LabApp.expose_app_in_browser=True"]
    with log.open("wb") as file:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=file, stderr=file)
    try:
        while not (found := re.search(rb"http://127\.0\.0\.1:\d+/", log.read_bytes())):
            if server.poll() is not None:
                sys.exit(log.read_text(encoding="utf-8"))
            time.sleep(0.2)
        yield f"{found[0].decode()}lab/tree/{{}}?reset&token={token}"
    finally:
        server.terminate()
        server.wait()


def open_notebook(page: Page, address: str) -> None:
    """Open a notebook, and wait for its kernel."""
    page.goto(address)
    page.wait_for_function(_IS_READY, timeout=120_000)


def run_all(page: Page) -> list[dict[str, Any]]:
    """Run the open notebook, and give its cells as they would be saved."""
    cells: list[dict[str, Any]] = page.evaluate(
        """async () => {
            await jupyterapp.commands.execute("notebook:run-all-cells");
            return jupyterapp.shell.currentWidget.model.toJSON().cells;
        }"""
    )
    return cells


def close_notebook(page: Page) -> None:
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.close()
