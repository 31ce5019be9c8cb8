"""A Jupyter server of the tests' own, on loopback, with its settings in a temporary folder."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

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
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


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
def running(command, url, home: Path, environment, cwd):
    """Run a server until the block ends. It is up once `url` answers."""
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
        for _ in range(900):
            assert server.poll() is None, log.read_text(encoding="utf-8", errors="replace")
            try:
                _DIRECT.open(url, timeout=30).close()
                break
            except OSError:
                time.sleep(0.1)
        yield
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()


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
    with running(command, f"{address}/api", home, private_environment(home, python), folder):
        yield Server(address, token, folder)
