"""The static site's speed, each figure beside its floor in the same run. Run `make site` first.

    python -m tests.benchmarks.site_speed [start] [click] [thinking] [--starts N] [--games N]

- start: from the address to the first move on offer, with nothing cached, against the time that
  Pyodide as it comes takes to run `1` in a worker. The two take turns. Also from the bare address
  to the set-up screen, and on to the first move, with Start pressed at once.
- click: click to paint, as in click_speed.py, against the same clicks in JupyterLab.
- thinking: the site's worker and this Python get the same messages, and each reply is timed.
  The times are the processor's, which other work on the machine changes little.
"""

import argparse
import gzip
import json
import os
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median
from time import process_time

from playwright.sync_api import sync_playwright

from bonsai_widget import Bot, Game
from bonsai_widget.hosts.browser import BrowserHost
from js.site.build import SITE
from js.site.lite import LITE_FOLDER
from notebooks._source.jupyter import jupyter_lab
from tests.benchmarks import click_speed
from tests.browser import chromium
from tests.browser.lab import Lab
from tests.hosts.visitor import open_file
from tests.site.static_host import static_host
from tests.site.visitor import visiting

_TABLES = ("me,hard", "me,hard,hard,hard")

_NOTE_TIMES = """
    const seen = (selector) => new Promise((done) => {
        const watcher = new MutationObserver(() => {
            if (!document.querySelector(selector)) return;
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now())));
        });
        watcher.observe(document, {childList: true, subtree: true, attributes: true});
    });
    const START = '[data-action="start"]';
    const first = location.hash ? seen("#cover progress") : seen(START);
    if (!location.hash) first.then(() => document.querySelector(START).click());
    window.times = Promise.all([first, seen("[data-move]")]);
"""
_START_BARE = """(address) => new Promise((done) => {
    const script = `import { loadPyodide } from "${address}";
        postMessage((await loadPyodide()).runPython("1"));`;
    const file = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    new Worker(file, {type: "module"}).onmessage = () => done(performance.now());
})"""
_START_WORKER = """async (address) => {
    const worker = new Worker(address, {type: "module"});
    const update = () => new Promise((done) => {
        worker.onmessage = ({data}) => typeof data === "string" && done(data);
    });
    window.answer = (message) => (worker.postMessage(message), update());
    await update();
}"""


def show(name, found, floor, unit, floor_name):
    print(f"{name:34}{found:7.2f} {unit:3}{found / floor:5.2f} x {floor_name} ({floor:.2f} {unit})")


def megabytes(files):
    """As a host that compresses would send them."""
    contents = [(SITE / (file or "index.html")).read_bytes() for file in files]
    return sum(min(len(one), len(gzip.compress(one, 6))) for one in contents) / 1e6


def browser_clock(browser):
    """Like `process_time`, for all of a browser's processes, also those that have ended."""
    devtools, seconds = browser.new_browser_cdp_session(), {}

    def read():
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        seconds.update({one["id"]: one["cpuTime"] for one in processes})
        return sum(seconds.values())

    return read


def blank_page(visitor):
    """Any small text of the site's will do."""
    return visitor.new_tab("service-worker.js")


def start(browser, host, options):
    times, work, sent, clock = defaultdict(list), defaultdict(list), {}, browser_clock(browser)
    for _ in range(options.starts):
        with visiting(browser, host) as visitor:
            host.sent.clear()
            pyodide = f"{host.address}{LITE_FOLDER}/static/pyodide/pyodide.mjs"
            began = clock()
            times["bare"].append(blank_page(visitor).evaluate(_START_BARE, pyodide))
            work["bare"].append(clock() - began)
            sent["bare"] = list(host.sent)
        # What loads behind the first screen is held back, so a start that needed it would hang.
        with visiting(browser, host) as visitor, host.holding("stdlib-rest"):
            host.sent.clear()
            visitor.context.add_init_script(_NOTE_TIMES)
            began = clock()
            cover, move = visitor.new_tab("#play?players=me,hard&seed=7").evaluate("times")
            work["site"].append(clock() - began)
            times["the cover"].append(cover)
            times["the first move"].append(move)
            sent["site"] = list(host.sent)
        with visiting(browser, host) as visitor, host.holding("stdlib-rest"):
            visitor.context.add_init_script(_NOTE_TIMES)
            began = clock()
            form, move = visitor.new_tab().evaluate("times")
            work["start"].append(clock() - began)
            times["the set-up screen"].append(form)
            times["the first move, by Start"].append(move)
    floor = median(times.pop("bare")) / 1000
    for name, found in times.items():
        show(name, median(found) / 1000, floor, "s", "bare Pyodide")
    show("processor time by then", median(work["site"]), median(work["bare"]), "s", "bare Pyodide")
    show("  by Start", median(work["start"]), median(work["bare"]), "s", "bare Pyodide")
    show("sent by then", megabytes(sent["site"]), megabytes(sent["bare"]), "MB", "bare Pyodide")


def click(browser, host, _options):
    game, moves = click_speed.game_with_its_last_moves(0)
    here, there = [], []
    with (
        tempfile.TemporaryDirectory() as home,
        jupyter_lab(Path(home)) as server,
        visiting(browser, host) as visitor,
    ):
        lab, board = Lab(browser, server), visitor.open("#play?players=me")
        open_file(board, game)
        share = click_speed.CLICKS // click_speed.ROUNDS
        for first in range(0, click_speed.CLICKS, share):
            these = moves[first : first + share]
            here += click_speed.board_clicks(board, game.copy(), these)
            there += click_speed.board_clicks(lab.show_game(game), game, these)
        lab.close()
    show("a click, median", median(here), median(there), "ms", "JupyterLab")
    show("a click, mean", fmean(here), fmean(there), "ms", "JupyterLab")


class Twins:
    """Two sessions that hear the same, and the seconds that each has taken, by kind of work."""

    def __init__(self, page):
        self._clocks = {"site": browser_clock(page.context.browser), "native": process_time}
        self._answers = {
            "site": lambda message: page.evaluate("(text) => answer(text)", message),
            "native": BrowserHost().answer,
        }
        self.seconds = {name: defaultdict(lambda: defaultdict(float)) for name in self._answers}
        self.parts = {name: {} for name in self._answers}

    def send(self, action, kind=None, piece=None):
        """The times of one `piece` of work are added up."""
        for name, answer in self._answers.items():
            view = self.parts[name].get("view", {})
            current = {"play": "stamp", "advance": "revision"}.get(action["do"])
            sent = action | ({current: view[current]} if current else {})
            began = self._clocks[name]()
            update = answer(json.dumps({"id": "1", "language": "en", "action": sent}))
            if kind:
                self.seconds[name][kind][piece] += self._clocks[name]() - began
            self.parts[name] |= json.loads(update)
            assert not {"error", "refusal"} & {*self.parts[name]["reply"]}, update
        games = {parts["record"] for parts in self.parts.values()}
        assert len(games) == 1, "hard plays differently in the browser"
        return Game.from_json(games.pop())


def play_with_hints(twins, players, seed):
    game = twins.send({"do": "open-link", "text": f"#play?players={players}&seed={seed}"})
    person, table = Bot("normal", seed), f"{len(game.seats)} players"
    while not game.is_over:
        if game.seats[game.to_move].bot:
            turn = seed, game.position.turn
            game = twins.send({"do": "advance"}, f"a turn of hard, {table}", turn)
        else:
            twins.send({"do": "hint"}, f"a hint, {table}", (seed, game.ply))
            game = twins.send({"do": "play", "move": str(person.choose(game))})


def thinking(browser, host, options):
    with visiting(browser, host) as visitor:
        (script,) = SITE.glob("files/*/worker.js")
        page = blank_page(visitor)
        page.evaluate(_START_WORKER, host.address + script.relative_to(SITE).as_posix())
        twins = Twins(page)
        # On the site numpy has loaded by the time that a person first asks.
        twins.send({"do": "open-link", "text": "#play?players=me&seed=0"})
        twins.send({"do": "hint"})
        for seed in range(1, options.games + 1):
            play_with_hints(twins, _TABLES[seed % len(_TABLES)], seed)
    for kind, pieces in sorted(twins.seconds["site"].items()):
        native = twins.seconds["native"][kind]
        show(f"{kind}, mean", fmean(pieces.values()), fmean(native.values()), "s", "native")
        show(f"  worst of {len(pieces)}", max(pieces.values()), max(native.values()), "s", "native")


def main():
    parts = {part.__name__: part for part in (start, click, thinking)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--games", type=int, default=4)
    options = parser.parse_args()
    with sync_playwright() as playwright, static_host(SITE) as host:
        browser = chromium.launch(playwright)
        for name in options.parts:
            parts[name](browser, host, options)
            if hasattr(os, "getloadavg"):
                print(f"(load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)")


if __name__ == "__main__":
    main()
