"""Offline play comes back after a mishap, and other sites of the origin are left alone."""

from urllib.parse import urljoin

import pytest

from tests.hosts.visitor import PATIENCE, follow_hints
from tests.site.notebooks import RUN, follow_the_link, live_board
from tests.site.static_host import static_host
from tests.site.visitor import board_on, reloaded, wait_until_stored

thorough = pytest.mark.thorough

_EMPTY_THE_CACHES = "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
_UNREGISTER = """async () => {
    for (const one of await navigator.serviceWorker.getRegistrations()) await one.unregister();
}"""
_SCOPES = """async () =>
    (await navigator.serviceWorker.getRegistrations()).map(({scope}) => scope).sort()"""
# It notes each message in its cache.
_NEIGHBOURS_WORKER = """onmessage = (event) =>
    event.waitUntil(caches.open("precache").then((it) => it.put("/told", new Response(""))))"""
_SETTLE_IN = """async () => {
    for (const folder of ["/", "/next-door/"]) {
        const {installing} = await navigator.serviceWorker.register(`${folder}sw.js`);
        while (installing.state !== "activated")
            await new Promise((go) => (installing.onstatechange = go));
    }
    await (await caches.open("precache")).put("/theirs", new Response(""));
}"""
_THEIR_FILES = """async () =>
    (await (await caches.open("precache")).keys()).map(({url}) => new URL(url).pathname)"""


@pytest.fixture
def host(whole_folder):
    with static_host(whole_folder) as started:
        yield started


def until_refused(page, host, file):
    for _ in range(PATIENCE // 100):
        if any(file in path for path in host.refused):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"{file} was never asked for")


def plays_offline(visitor):
    for page in visitor.context.pages:
        page.close()
    visitor.host.down = [""]
    follow_hints(visitor.open("#play?players=me,hard&seed=7"), turns=1)


def test_a_line_that_drops_on_a_first_visit_only_puts_off_the_storing(visitor):
    host = visitor.host
    with host.holding("stdlib-rest"):
        board = visitor.open()
        host.down = [""]
    # First the worker's script can't be had, and then one of its files. No event tells the page.
    for file, down in (("service-worker.js", ["numpy"]), ("numpy", [])):
        until_refused(board.page, host, file)
        host.down = down
    wait_until_stored(board.page)
    plays_offline(visitor)


@thorough
def test_a_line_that_drops_before_python_has_come_is_made_up_for(visitor):
    host = visitor.host
    with host.holding("wasm"):
        board = board_on(visitor.new_tab())
        board.action("start").click()
        host.down = [""]
    until_refused(board.page, host, "service-worker.js")
    host.down = []
    board.page.evaluate("dispatchEvent(new Event('online'))")
    board.play("cultivate")
    wait_until_stored(board.page)


@thorough
@pytest.mark.parametrize("mishap", [_EMPTY_THE_CACHES, _UNREGISTER], ids=["caches", "worker"])
@pytest.mark.parametrize("moment", ["reload", "online"])
def test_what_was_taken_away_is_restored(visitor, mishap, moment):
    board = visitor.open()
    wait_until_stored(board.page)
    board.page.evaluate(mishap)
    if moment == "reload":
        board = reloaded(board)
    else:
        board.page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_stored(board.page)
    plays_offline(visitor)


@thorough
def test_with_its_cache_emptied_the_page_comes_from_the_host(visitor, tmp_path):
    board = visitor.open()
    wait_until_stored(board.page)
    (tmp_path / "index.html").write_text("A later release", encoding="utf-8")
    visitor.host.folder = tmp_path
    board = reloaded(board)
    board.page.evaluate(_EMPTY_THE_CACHES)
    board.page.reload()
    assert board.page.inner_text("body") == "A later release"


@thorough
def test_the_notebooks_leave_the_games_worker_and_the_neighbours_alone(visitor):
    host = visitor.host
    host.neighbours = {
        "/a.js": "",
        **dict.fromkeys(["/sw.js", "/next-door/sw.js"], _NEIGHBOURS_WORKER),
    }
    neighbour = visitor.context.new_page()
    neighbour.goto(urljoin(host.address, "/a.js"))
    neighbour.evaluate(_SETTLE_IN)
    wait_until_stored(visitor.open().page)
    scopes = sorted(urljoin(host.address, one) for one in ("/", "/next-door/", ".", "lite/"))

    page = follow_the_link(visitor).page
    for is_second_visit in (False, True):
        if is_second_visit:
            page.goto(page.url.partition("?")[0] + "?path=1-start.ipynb")
            live_board(page)
        assert neighbour.evaluate(_SCOPES) == scopes
        # The kernel's files come through JupyterLite's own worker.
        assert "2-rules.ipynb" in page.evaluate(RUN, "import os; print(os.listdir())")
    assert neighbour.evaluate(_THEIR_FILES) == ["/theirs"]
    plays_offline(visitor)
