"""A page at the other end of a real socket, and servers on loopback for it to reach."""

import asyncio
import json
import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from threading import Thread
from urllib.parse import parse_qs, urlsplit

from websocket import create_connection

from bonsai_widget.hosts.server.event_loop import new_event_loop
from bonsai_widget.hosts.server.limits import Limits
from bonsai_widget.hosts.server.server import serving
from tests.session.page import Page
from tests.together.hosting import Visiting, key_in

#: Only a test that fails waits this long.
PATIENCE = 60


def connect(address, **options):
    parts = urlsplit(address)
    url = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{parts.path}socket"
    direct = {"timeout": PATIENCE, "http_no_proxy": ["*"], "skip_utf8_validation": True}
    return create_connection(url, **direct, **options)


class Remote(Visiting, Page):
    """With the fragment of a guest's link it is that guest, and else the address's owner."""

    def __init__(self, address, fragment="", device=None, after=0, **options):
        self.socket, self.device = connect(address, **options), device or secrets.token_hex(16)
        self._large, self._view = {}, None
        is_guest = fragment.startswith(("join/", "seat/", "watch/"))
        key = key_in(fragment) if is_guest else parse_qs(urlsplit(address).query)["token"][0]
        greeting = {"key": key, "device": self.device, "after": after, "fragment": fragment}
        self.socket.send(json.dumps(greeting))
        self.until(lambda view: view)
        if fragment.startswith("seat/") and self.view["screen"] == "join":  # on a new device
            self.its_me()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.socket.shutdown()

    @property
    def view(self):
        return self._view

    def hear(self):
        text = self.socket.recv()
        if not text:
            raise ConnectionError("the server has closed the connection")
        parts = json.loads(text)
        self._large |= {name: parts[name] for name in parts.keys() - {"view", "reply"}}
        if rows := self._large.pop("rows", None):
            known = dict(enumerate(self._large.get("learners", [])))
            known |= {int(at): row for at, row in rows["changed"].items()}
            self._large["learners"] = [known[at] for at in range(rows["count"])]
        if "view" in parts:
            self._view = self._large | parts["view"]
        return parts.get("reply")

    def until(self, holds):
        """Listen, and send nothing. The server's beats count the time."""
        for _ in range(2000):
            if holds(self._view):
                return self
            began, beats = self._view, 0
            while self._view is began and beats < PATIENCE // 3:
                beats += self.hear() is None
            if self._view is began:
                break
        raise AssertionError(f"it never came to that: {self._view}")

    def post(self, message):
        self.socket.send(json.dumps(message))
        return self.reply()

    def reply(self):
        while not (reply := self.hear()):
            pass
        return reply


def run_loop(work, new_loop=new_event_loop):
    """Run a coroutine in a thread of its own, since Playwright may have a loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_run, work, new_loop).result()


def _run(work, new_loop=new_event_loop):
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(work)


def table_at(address, link="#play?players=me,friend"):
    """Its owner, and a guest in seat 2."""
    owner = Remote(address).open(link)
    return owner, Remote(address, owner.invitation()).join("Mei")


@contextmanager
def server_in_a_thread(folder, port=0, share=False, **limits):
    """Gives its owner's address."""
    started = Future()

    async def serve():
        stopped, loop = asyncio.Event(), asyncio.get_running_loop()
        async with serving(folder, port, share, Limits(**limits)) as server:
            address = f"{server.site}?token={server.owners_key}"
            started.set_result((address, lambda: loop.call_soon_threadsafe(stopped.set)))
            await stopped.wait()

    thread = Thread(target=lambda: _run(serve()), daemon=True)
    thread.start()
    address, stop = started.result(PATIENCE)
    try:
        yield address
    finally:
        stop()
        thread.join(PATIENCE)
        assert not thread.is_alive()
