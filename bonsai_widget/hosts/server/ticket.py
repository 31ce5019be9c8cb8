"""An address that lets one browser in, once.

Every account on a computer can read the arguments of a browser that is started, so they must hold
no key. Jupyter's own cure is a `file://` page, which snap browsers and WSL can't read.
"""

import os
import secrets
import socket
import sys
import time
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from tornado.httputil import url_concat
from tornado.web import Application, RequestHandler

from ...together.keys import matches

#: A slow browser's first start may take this long.
SECONDS_VALID = 120
_PATH = "bonsai-ticket"
_SOCKET_TABLES = (Path("/proc/net/tcp"), Path("/proc/net/tcp6"))
_ROOT = 0


def issue_ticket(application: Application, site: str, page: str, key: str) -> str:
    """An address on the site that leads once to the page with its key, and then to the page alone.

    Args:
        site: The server's own address, with its last slash.
        page: A path on the site, with any query.
    """
    ticket = _Ticket(page, key)
    application.add_handlers(".*", [(f"/{_PATH}/(.*)", _TicketHandler, {"ticket": ticket})])
    return f"{site}{_PATH}/{ticket.secret}"


class _Ticket:
    def __init__(self, page: str, key: str) -> None:
        self._page, self._key = page, key
        self.secret: str | None = secrets.token_hex(16)
        self._expires = time.monotonic() + SECONDS_VALID

    def redeem(self, secret: str, client: tuple[str, int], port: int) -> str:
        """Where a client of this port is sent."""
        is_valid = matches(secret, self.secret) and time.monotonic() < self._expires
        if not is_valid or not ip_address(client[0]).is_loopback or _is_anothers(client[1], port):
            return self._page
        self.secret = None
        return url_concat(self._page, {"token": self._key})


class _TicketHandler(RequestHandler):
    def initialize(self, ticket: _Ticket) -> None:
        self._ticket = ticket

    def get(self, secret: str) -> None:
        connection: Any = self.request.connection
        line: socket.socket = connection.stream.socket
        self.set_header("Cache-Control", "no-store")
        self.redirect(self._ticket.redeem(secret, line.getpeername()[:2], line.getsockname()[1]))


def _is_anothers(from_port: int, to_port: int) -> bool:
    """Whether Linux lists the connection as another account's, which could outrun the browser.

    Root can read the key anyway, and relays the connections of a browser outside WSL.
    """
    if sys.platform != "linux":
        return False
    owners = set()
    for table in _SOCKET_TABLES:
        with suppress(OSError):  # there is no second table without IPv6
            for row in table.read_text(encoding="ascii").splitlines()[1:]:
                _, local, remote, _, _, _, _, owner, *_ = row.split()
                if local.endswith(f":{from_port:04X}") and remote.endswith(f":{to_port:04X}"):
                    owners.add(int(owner))
    return bool(owners - {os.getuid(), _ROOT})
