"""Runs a server the way a player would, and reads its address from what it prints."""

import os
import re
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.server import free_port

_FOLDERS = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME")
_ADDRESS = re.compile(r"http://(127\.0\.0\.1|localhost):\S+token=[\w-]{20,}(?=\s)")


@contextmanager
def serving(command, home: Path, variables=os.environ):
    """Gives the address with its token. The server's files and settings go in `home`."""
    variables = {name: value for name, value in variables.items() if not name.startswith("JUPYTER")}
    variables |= {name: str(home / name) for name in _FOLDERS} | {"PYTHONUNBUFFERED": "1"}
    port, log = free_port(), home / "server.log"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [*command, f"--port={port}"],
            cwd=home,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        for _ in range(1200):
            said = log.read_text(encoding="utf-8", errors="replace")
            assert server.poll() is None, said
            if (found := _ADDRESS.search(said)) and _answers(found[0]):
                break
            time.sleep(0.1)
        assert found, said
        yield found[0]
    finally:
        server.terminate()
        try:
            server.wait(30)
        except subprocess.TimeoutExpired:
            server.kill()
            raise


def status_without_token(url, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    finally:
        connection.close()


def _answers(url):
    try:
        return status_without_token(url, "/favicon.ico")
    except ConnectionError:
        return False
