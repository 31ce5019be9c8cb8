"""Starting and stopping a server."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.iostream import IOStream
from tornado.web import Application

from ...locales import Text
from ...session.keeping.folder import Folder
from ...session.screens.table import load_all
from ...together.registry import Registry
from ...together.scheduler import CLOCK
from ..plain_page import plotly_folder
from .claim import FolderClaim
from .connection import BEAT_SECONDS, Connection, Shared
from .limits import Limits
from .network import LOOPBACK, allow_open_files, listening_socket, local_addresses
from .page_files import FileHandler, PlotlyHandler, page_files
from .scheduling import LoopScheduler

_USUAL_PORT = 8866
_TICK_SECONDS = 15
_SPARE_FILES = 200
_USUAL_LIMITS = Limits()


class Running(NamedTuple):
    #: The page's address on this machine, and those for other devices.
    site: str
    shared_sites: list[str]
    owners_key: str
    #: Why it can't keep tables or classes, if it can't.
    fault: Text | None
    application: Application


@asynccontextmanager
async def serving(
    games: Path, port: int | None = None, share: bool = False, limits: Limits = _USUAL_LIMITS
) -> AsyncIterator[Running]:
    """Serve until the block ends. With no port, on the one that this folder was last served on."""
    allow_open_files(limits.pages + limits.fetches + _SPARE_FILES)
    load_all()  # or the first review would hold up every table while numpy loads
    async with AsyncExitStack() as stack:
        claim = FolderClaim(games)
        stack.callback(claim.release)
        listener = listening_socket(claim.last_port or _USUAL_PORT if port is None else port, share)
        port = listener.getsockname()[1]
        claim.remember_port(port)
        site = f"http://{LOOPBACK}:{port}/"
        adapters = local_addresses() if share else {}
        shared_sites = {f"http://{address}:{port}/": name for address, name in adapters.items()}

        scheduler = LoopScheduler()
        stack.push_async_callback(scheduler.close)
        folder = Folder(games) if games.is_dir() else None
        registry = Registry(games, scheduler, claim.fault, claim.renew)
        shared = Shared(claim.owners_key, folder, registry, scheduler, limits)
        application = _application(shared, shared_sites)
        server = _http_server(application, limits)
        server.add_socket(listener)
        stack.push_async_callback(server.close_all_connections)
        stack.callback(server.stop)

        def beat() -> None:
            for connection in shared.connections:
                connection.beat()

        tick = partial(scheduler.announce, CLOCK)
        for work, seconds in ((beat, BEAT_SECONDS), (tick, _TICK_SECONDS)):
            timer = PeriodicCallback(work, seconds * 1000)
            timer.start()
            stack.callback(timer.stop)
        yield Running(site, [*shared_sites], claim.owners_key, registry.fault, application)


class _BoundedServer(HTTPServer):
    """A connection stops counting here once it has become a web socket."""

    room = 0

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if self.room:
            self.room -= 1
            super().handle_stream(stream, address)
        else:
            stream.close()

    def on_close(self, server_conn: object) -> None:
        self.room += 1
        super().on_close(server_conn)


def _application(shared: Shared, shared_sites: dict[str, str]) -> Application:
    limits = shared.limits
    return Application(
        [
            ("/socket", Connection, {"shared": shared}),
            (r"/(plotly\.min\.js)", PlotlyHandler, {"path": str(plotly_folder())}),
            ("/(.*)", FileHandler, {"files": page_files(shared_sites)}),
        ],
        compress_response=True,
        log_function=lambda _request: None,  # an address may hold the owner's key
        websocket_max_message_size=limits.guests_bytes,
        websocket_ping_interval=limits.seconds_to_answer,
        websocket_ping_timeout=limits.seconds_to_answer,
    )


def _http_server(application: Application, limits: Limits) -> HTTPServer:
    server = _BoundedServer(
        application,
        idle_connection_timeout=limits.seconds_to_answer,
        body_timeout=limits.seconds_to_answer,
        max_body_size=limits.guests_bytes,
    )
    server.room = limits.fetches
    return server
