"""A server under load, on loopback: `python -m tests.benchmarks.server_load [PART...]`.

The parts are echo, tables, backup, crowd and class. Together they take under six minutes.
The pages run in this process, and send moves as real ones do.
"""

import argparse
import asyncio
import gc
import io
import json
import random
import secrets
import subprocess
import sys
import time
from base64 import b64encode
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zipfile import ZIP_DEFLATED, ZipFile

import psutil
from tornado.httpserver import HTTPServer
from tornado.web import Application
from tornado.websocket import WebSocketHandler, websocket_connect

from bonsai_widget.hosts.server.network import allow_open_files, listening_socket
from bonsai_widget.together.keys import fingerprint
from tests.random_games import random_game
from tests.together.hosting import Hosting, Visitor, key_in

ECHO_SECONDS, TABLES_SECONDS, CROWD_SECONDS = 15, 45, 15
BACKUP_SECONDS = 45
CLASS_SECONDS, TURN_SECONDS = 45, 15
#: Each part is stopped after this long.
DEADLINES = {"echo": 22, "tables": 90, "backup": 80, "crowd": 65, "class": 60}
#: About a view's size.
ECHOED = json.dumps({"reply": {"to": "play", "padding": "x" * 8000}})


class Line(Visitor):
    """A page that listens all the time."""

    view = None

    def __init__(self, socket):
        self._socket, self._changed, self._reply = socket, asyncio.Event(), None
        self.answered = set()
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def to(cls, address, key=None, fragment=""):
        site = address.partition("?")[0].replace("http", "ws")
        line = cls(await websocket_connect(f"{site}socket", max_message_size=10**8))
        if key:
            greeting = {
                "key": key,
                "device": key[-32:],
                "after": 0,
                "fragment": fragment,
            }
            line._socket.write_message(json.dumps(greeting))
            await line.until(lambda: line.view)
        return line

    async def _listen(self):
        while text := await self._socket.read_message():
            parts = json.loads(text)
            reply = parts.get("reply", {})
            if reply.get("to") == "play":
                self._reply = reply
            self.answered.add(reply.get("to"))
            if "view" in parts:
                self.view = parts["view"]
            self._changed.set()

    def start(self, do, **fields):
        message = {"id": do, "language": "en", "action": {"do": do, **fields}}
        self._socket.write_message(json.dumps(message))

    async def until(self, holds):
        while not holds():
            self._changed.clear()
            await self._changed.wait()

    async def move(self, move):
        """Play a move and wait for the reply. With None, send an echo."""
        self._reply = None
        if move:
            self.start("play", move=move, stamp=self.view["stamp"])
        else:
            self._socket.write_message(ECHOED)
        await self.until(lambda: self._reply)
        assert not self._reply.keys() & {"refusal", "error"}, self._reply

    def close(self):
        self._listening.cancel()
        self._socket.close()


@contextmanager
def server(*arguments):
    """Run a module as a server, and give its address and its process."""
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = next(line.strip() for line in process.stdout if "http://" in line)
            own = psutil.Process(process.pid)
            yield address, own
        finally:
            process.terminate()


def app(folder):
    return server("bonsai_widget", "--app", "--no-browser", "--port=0", f"--folder={folder}")


async def serve_echo():
    class Echo(WebSocketHandler):
        def open(self):
            self.set_nodelay(True)

        def on_message(self, message):
            self.write_message(message)

    listener = listening_socket(0, share=False)
    HTTPServer(Application([("/socket", Echo)])).add_socket(listener)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    await asyncio.sleep(DEADLINES["echo"])


async def measure(name, acts, seconds, length, process, lines):
    """Do each of `acts` every so many seconds. It is told when it was due, and gives its wait."""
    times, began, most = [], time.perf_counter(), 0

    async def repeat(act, due):
        while max(due, time.perf_counter()) < began + length:
            await asyncio.sleep(due - time.perf_counter())
            times.append(1000 * await act(due))
            due += seconds

    rng = random.Random(0)
    players = asyncio.gather(*(repeat(act, began + rng.uniform(0, seconds)) for act in acts))
    used = sum(process.cpu_times()[:2])
    gc.disable()  # this process's own pauses would count as the server's
    try:
        while not players.done():
            with suppress(psutil.NoSuchProcess):
                most = max(
                    most, sum(p.memory_info().rss for p in (process, *process.children())) / 1e6
                )
            await asyncio.wait([players], timeout=1)
        players.result()
    finally:
        gc.enable()
        for line in lines:
            line.close()
    times.sort()
    each = 1000 * (sum(process.cpu_times()[:2]) - used) / len(times)
    print(
        f"{name}: {len(times)} of {len(acts) * length // seconds} answered, "
        f"median {times[len(times) // 2]:.1f} ms, "
        f"99th percentile {times[len(times) * 99 // 100]:.1f} ms, worst {times[-1]:.1f} ms; "
        f"{most:.0f} MB; {each:.1f} ms of the server's processor time each",
        flush=True,
    )


async def echo(_folder):
    with server(__spec__.name, "--serve-echo") as (address, process):
        lines = [await Line.to(address) for _ in range(200)]

        async def once(line, due):
            await line.move(None)
            return time.perf_counter() - due

        acts = [partial(once, line) for line in lines[:100]]
        await measure("a bare echo", acts, 1, ECHO_SECONDS, process, lines)


@cache
def script(seed):
    return random_game("2-players", seed, "grower")


async def tables(folder, count, length, backup=False):
    """The tables start from all stages of a game. With `backup`, their owner handles a zip."""
    hosting, rng, seated = Hosting(folder / "games"), random.Random(0), []
    for number in range(count):
        game = script(number % 50)
        table = hosting.registry.new_table(game.copy(rng.randrange(game.ply - length)), [0, 1])
        invitations = [guest["invitation"] for guest in table.guests.values()]
        keys = [table.id + table.join(one, secrets.token_hex(32), "") for one in invitations]
        for key in keys:
            table.add_device(key[12:], fingerprint(key[12:]), by_consent=True)
        seated.append((game, keys))

    packed = backup and zip_of_games(3000)

    async def sit(game, keys):
        return game, [await Line.to(address, key) for key in keys]

    async def once(game, pair, due):
        ply = max(line.view["plies"] for line in pair)
        mover = pair[game.position_at(ply).seat]
        await mover.until(lambda: mover.view["plies"] == ply)
        await mover.move(game.move_at(ply))
        assert mover.view["plies"] == ply + 1
        return time.perf_counter() - due

    with app(folder) as (address, process):
        ready = []
        for start in range(0, count, 50):
            ready += await asyncio.gather(*(sit(*one) for one in seated[start : start + 50]))
        acts = [partial(once, game, pair) for game, pair in ready]
        lines = [line for _, pair in ready for line in pair]
        if backup:
            lines.append(owner := await Line.to(address, address.rpartition("=")[2]))
            owner.start("open-file", base64=packed)
            owner.start("zip-games", games=[], rest="")
        name = f"{count} tables" + " beside a backup" * backup
        await measure(name, acts, 1, length, process, lines)
        assert not backup or owner.answered >= {"open-file", "zip-games"}, "the backup isn't done"


def zip_of_games(count):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for number in range(count):
            text = script(number % 50).to_json().replace('"name": null', f'"name": "P{number}"', 1)
            archive.writestr(f"{number}.json", text)
    return b64encode(packed.getvalue()).decode()


async def a_class(folder):
    """The wait is from a learner's last move until the bot's whole turn has been shown."""
    hosting, rng, keys = Hosting(folder / "games"), random.Random(0), []
    teacher = hosting.owner()
    teacher.start_class("#play?players=me,hard", seed="0")
    game = script(0)
    starts = [
        ply
        for ply in range(game.ply)
        if (at := game.position_at(ply)).seat == 0 and at.phase == "action" and len(at.deck) > 6
    ]
    for _ in range(30):
        learner, moves = hosting.guest(teacher.view["invitation"]).join(), game.moves
        ahead = moves[: rng.choice(starts)]
        learner.session.screen.match.change(lambda own, ahead=ahead: list(map(own.play, ahead)))
        keys.append(key := key_in(learner.view["fragment"]))
        teacher.session.screen.room.add_device(key[12:], fingerprint(key[12:]), by_consent=True)

    async def turn(line, _due):
        while line.offered():
            sent = time.perf_counter()
            await line.move(line.next_move())
        await line.until(line.offered)
        return time.perf_counter() - sent

    with app(folder) as (address, process):
        lines = [await Line.to(address, key) for key in keys]
        acts = [partial(turn, line) for line in lines]
        lines.append(await Line.to(address, address.rpartition("=")[2], teacher.view["fragment"]))
        await measure("30 learners", acts, TURN_SECONDS, CLASS_SECONDS, process, lines)


PARTS = {
    "echo": echo,
    "tables": partial(tables, count=250, length=TABLES_SECONDS),
    "backup": partial(tables, count=10, length=BACKUP_SECONDS, backup=True),
    "crowd": partial(tables, count=1000, length=CROWD_SECONDS),
    "class": a_class,
}


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
    parser.add_argument("--serve-echo", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    allow_open_files(5000)
    if given.serve_echo:
        return await serve_echo()
    for name in given.parts:
        # The tables are laid out in this process, which needn't wait for the disk. The server does.
        with TemporaryDirectory() as folder, patch("os.fsync", lambda _: None):
            try:
                await asyncio.wait_for(PARTS[name](Path(folder)), DEADLINES[name])
            except TimeoutError:
                print(f"{name}: not done after {DEADLINES[name]} s")
    return None


if __name__ == "__main__":
    asyncio.run(main())
