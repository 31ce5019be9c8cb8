"""A Jupyter server of the tests' own, on loopback, with its settings in a temporary folder."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

_FOLDERS = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "IPYTHONDIR",
)
_SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def private_environment(home: Path, python=sys.executable):
    """The environment of a Jupyter that reads and writes nothing of the user's."""
    environment = os.environ | {name: str(home / name.lower()) for name in _FOLDERS}
    environment["PATH"] = f"{Path(python).parent}{os.pathsep}{environment['PATH']}"
    for plugin, settings in _SETTINGS.items():
        folder = Path(environment["JUPYTERLAB_SETTINGS_DIR"])
        path = folder / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(settings), encoding="utf-8")
    return environment


@contextmanager
def running(command, is_up, home: Path, environment, cwd):
    """Run a server until the block ends. Waits for `is_up(its output)`, and gives the result."""
    log = home / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            command,
            cwd=cwd,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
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


def status_without_token(url, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    finally:
        connection.close()


def answers(url):
    try:
        return status_without_token(url, "/favicon.ico")
    except ConnectionError:
        return False


class Server:
    def __init__(self, address, token, folder):
        self.address, self.token, self.folder = address, token, folder


@contextmanager
def jupyter_lab(home: Path, python=sys.executable, folder: Path | None = None):
    """JupyterLab, serving `folder`, or an empty one."""
    folder = folder or home / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    port, token = free_port(), secrets.token_hex(16)
    command = [
        *(python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={port}", "--ServerApp.port_retries=0", f"--IdentityProvider.token={token}"),
        *("--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"),
    ]
    address = f"http://127.0.0.1:{port}"
    environment = private_environment(home, python)
    with running(command, lambda _: answers(address), home, environment, folder):
        yield Server(address, token, folder)
