"""Runs a server the way a player would, and reads its address from what it prints."""

import os
import re
from pathlib import Path

from notebooks._source.jupyter import running
from tests.browser.server import answers, free_port

_FOLDERS = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "XDG_CONFIG_HOME")
_ADDRESS = re.compile(r"http://(127\.0\.0\.1|localhost):\S+token=[\w-]{20,}(?=\s)")


def serving(command, home: Path, variables=os.environ):
    """Gives the address with its token. The server's files and settings go in `home`."""
    variables = {name: value for name, value in variables.items() if not name.startswith("JUPYTER")}
    variables |= {name: str(home / name) for name in _FOLDERS} | {"PYTHONUNBUFFERED": "1"}
    return running([*command, f"--port={free_port()}"], _address, home, variables, home)


def _address(said):
    found = _ADDRESS.search(said)
    return found and answers(found[0]) and found[0]
