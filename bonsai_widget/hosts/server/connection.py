"""One page's web socket, and the session behind it (js/src/transports/socket.js).

The page first sends a `Greeting`, and then messages. It is sent updates, and an empty one whenever
there has been none for a while, so that it can tell a quiet table from a dead line.
"""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler, WebSocketProtocol13

from ...locales import Text
from ...session.keeping.folder import Folder
from ...session.protocol.reading import fits
from ...session.protocol.together import Greeting
from ...together.guest import GuestSession
from ...together.keys import matches
from ...together.owner import OwnerSession
from ...together.registry import Registry
from ...together.visit import ServedSession
from ..allowance import Allowance
from ..updates import Updates
from .limits import Limits
from .page_files import QuietHandler
from .scheduling import LoopScheduler, wait

BEAT_SECONDS = 2.5
_NOTHING = "{}"
_LAST_REVISION = 2**50  # well within JavaScript's whole numbers


@dataclass(frozen=True)
class Shared:
    """What all of a server's connections have in common."""

    owners_key: str
    #: The folder of games, or None if games can't be kept.
    folder: Folder | None
    registry: Registry
    scheduler: LoopScheduler
    limits: Limits
    connections: "set[Connection]" = field(default_factory=set)


class Connection(QuietHandler, WebSocketHandler):
    """The web socket of one page. Tornado refuses pages of other origins.

    Nothing is sent until the last update has left, and then only the newest view. So a page that
    stops reading costs one update, until its unanswered ping ends the connection.
    """

    def initialize(self, shared: Shared) -> None:
        self._shared, self._limits = shared, shared.limits
        self._allowance = Allowance(shared.limits.messages_a_second, shared.limits.messages_at_once)
        self._inbox: deque[str | bytes] = deque()
        self._inbox_size, self._largest = 0, shared.limits.guests_bytes
        #: A message, news from the table or the connection's end sets this.
        self._stirred = asyncio.Event()
        self._refusal: Text | None = None
        self._is_open = True
        self._topics: set[str] = set()
        self._updates = Updates()
        self._sending: asyncio.Future[None] | None = None
        self._sent_at = time.monotonic()

    def open(self, *_path: str, **_named: str) -> None:
        self.set_nodelay(True)
        if len(self._shared.connections) >= self._limits.pages:
            self._refuse(Text("limit.server", n=self._limits.pages))
        else:
            self._shared.connections.add(self)
        self._shared.scheduler.start_visit(self._serve)

    def on_message(self, message: str | bytes) -> None:
        self._inbox_size += len(message)
        if self._is_within_limits():
            self._inbox.append(message)
            self._stirred.set()

    def on_ping(self, _data: bytes) -> None:
        self._is_within_limits()

    def on_pong(self, _data: bytes) -> None:
        self._is_within_limits()

    def _is_within_limits(self) -> bool:
        self._allowance.spend(1)
        is_full = len(self._inbox) >= self._limits.messages_at_once
        if self._allowance.left() < 0 or is_full or self._inbox_size > 2 * self._largest:
            self._refuse(Text("limit.rate", n=self._limits.messages_a_second))
        return not self._refusal

    def _refuse(self, reason: Text) -> None:
        self._refusal = self._refusal or reason
        self._inbox.clear()
        self._stirred.set()

    def on_close(self) -> None:
        self._is_open = False
        self._stirred.set()

    def beat(self) -> None:
        is_quiet = time.monotonic() - self._sent_at > BEAT_SECONDS
        if is_quiet and (not self._sending or self._sending.done()):
            with suppress(WebSocketClosedError):
                self._send(_NOTHING).add_done_callback(_ignore_failure)

    def _send(self, text: str) -> "asyncio.Future[None]":
        self._sending, self._sent_at = self.write_message(text), time.monotonic()
        return self._sending

    def _serve(self) -> None:
        session = None
        try:
            with suppress(TimeoutError):
                wait(asyncio.wait_for(self._stirred.wait(), self._limits.seconds_to_greet))
            session = self._admit()
            while self._is_open:
                self._stirred.clear()
                update = self._next_update(session)
                self._listen(session.topics())
                if update != _NOTHING:
                    wait(self._send(update))
                if session.is_closed:
                    break
                # Either way other pages have their turn first.
                wait(asyncio.sleep(0) if self._inbox else self._stirred.wait())
        except WebSocketClosedError:
            pass
        finally:
            self._listen(set())
            self._shared.connections.discard(self)
            if session:
                session.leave()
            self.close()

    def _listen(self, topics: set[str]) -> None:
        if topics - self._topics:  # there may have been news while the view was being made
            self._stirred.set()
        self._shared.scheduler.listen(self._stirred.set, self._topics, topics)
        self._topics = topics

    def _admit(self) -> ServedSession:
        shared = self._shared
        greeting: Any = self._take() if self._inbox else None
        if not fits(greeting, Greeting) or not 0 <= greeting["after"] < _LAST_REVISION:
            self._refuse(Text("key.missing"))
            return ServedSession(shared.registry, 0)
        if not matches(greeting["key"], shared.owners_key):
            key, device = greeting["key"], greeting["device"]
            return GuestSession(shared.registry, key, device, greeting["after"])
        self._largest = self._limits.owners_bytes
        if isinstance(self.ws_connection, WebSocketProtocol13):
            self.ws_connection.params.max_message_size = self._largest
        return OwnerSession(shared.registry, shared.folder, greeting["after"], greeting["fragment"])

    def _next_update(self, session: ServedSession) -> str:
        if self._refusal:
            session.shut_out(self._refusal)
        if not self._inbox:
            return self._updates.text(session.view())
        reply, view = session.receive(self._take())
        return self._updates.text(view, reply)

    def _take(self) -> Any:
        """The next message. The session refuses one that isn't JSON, as any other bad one."""
        text = self._inbox.popleft()
        self._inbox_size -= len(text)
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text


def _ignore_failure(sending: "asyncio.Future[None]") -> None:
    if not sending.cancelled():
        sending.exception()
