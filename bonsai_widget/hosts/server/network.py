"""Where a server listens, and how other devices find it."""

import errno
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address

import psutil
from tornado.netutil import bind_sockets

from .routes import default_routes

LOOPBACK = "127.0.0.1"
_EVERY_NETWORK = "0.0.0.0"
_PORTS_TO_TRY = 50
_BACKLOG = 1024
# Homes and schools mostly use the first two. Containers and virtual machines mostly use the third.
_LIKELIEST_FIRST = ("192.168.", "10.", "172.")


def listening_socket(port: int, share: bool) -> socket.socket:
    """A socket that listens on the port or the next free one. Port 0 is any."""
    address = _EVERY_NETWORK if share else LOOPBACK
    for one in range(port, min(port + _PORTS_TO_TRY, 2**16)):
        try:
            return bind_sockets(one, address, socket.AF_INET, _BACKLOG)[0]
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return bind_sockets(0, address, socket.AF_INET, _BACKLOG)[0]


def local_addresses() -> dict[str, str]:
    """Each of this machine's addresses on a network, with its adapter's name, likeliest first."""
    is_up = {name: state.isup for name, state in psutil.net_if_stats().items()}
    adapters = {
        one.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if one.family == socket.AF_INET and is_up.get(name) and _is_reachable(one.address)
    }
    routes = default_routes()

    def unlikeliness(address: str) -> list[bool]:
        off_route = [route not in (address, adapters[address]) for route in routes]
        return off_route + [not address.startswith(start) for start in _LIKELIEST_FIRST]

    return {address: adapters[address] for address in sorted(adapters, key=unlikeliness)}


def _is_reachable(address: str) -> bool:
    return not (IPv4Address(address).is_loopback or IPv4Address(address).is_link_local)


def allow_open_files(count: int) -> None:
    """Raise the limit on open files: each connection is one, and a shell may allow only 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= now < wanted:
            with suppress(ValueError):  # macOS has a ceiling of its own
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
