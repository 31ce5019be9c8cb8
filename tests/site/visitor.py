"""A browser that visits the site."""

from contextlib import contextmanager
from urllib.parse import urljoin

from tests.browser.board import BoardOnPage
from tests.hosts.visitor import PATIENCE

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
#: An iPad calls itself a Mac.
IPAD = {
    "user_agent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
}
#: A script for a worker, which counts the wasm-gc modules that Pyodide goes on to use.
NOTE_WASM_GC = """{
    self.wasmGcModules = 0;
    const note = (module) => {
        const names = module instanceof WebAssembly.Module && WebAssembly.Module.exports(module);
        if (names && names.some(({name}) => /^(trampoline_call|JsvError_Check)$/.test(name)))
            self.wasmGcModules++;
    };
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct: (target, all) => (note(all[0]), Reflect.construct(target, all)),
    });
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
        apply: (target, self, all) => (note(all[0]), Reflect.apply(target, self, all)),
    });
}"""
_LAPTOP = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"}
STORED_GAMES = """([finished, plies]) => {
    const games = Object.keys(localStorage)
        .filter((key) => key.startsWith("bonsai-widget:game:"))
        .map((key) => JSON.parse(localStorage[key]))
        .sort((a, b) => b.time - a.time);
    const moves = games.map(({record}) => JSON.parse(record).moves.length);
    const hasPlies = plies === null || moves.includes(plies);
    return hasPlies && games.filter(({result}) => result).length >= finished && games;
}"""

# Each file that the page's worker must hold is named in its script. Those for charts come later.
_IS_STORED = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== new URL(".", location).href || !registration.active) return false;
    const script = await (await fetch("service-worker.js")).text();
    const later = script.match(/forCharts:\\[.*?\\]/)[0];
    const files = script.match(/files\\/[^"]+(?=":"sha256)/g).filter((one) => !later.includes(one));
    return (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean);
}"""


class Visitor:
    def __init__(self, context, host):
        self.context, self.host = context, host

    def new_tab(self, fragment=""):
        page = self.context.new_page()
        page.goto(self.host.address + fragment)
        return page

    def open(self, fragment=""):
        """Open the board in a new tab, and wait until Python has started."""
        board = board_on(self.new_tab(fragment))
        board.page.locator('#cover[data-state="loading"]').wait_for(state="detached")
        return board_on(board.page)


def board_on(page, touch=False):
    """If the page can't start, this fails at once, with the cover's words."""
    failed = page.locator('#cover:not([data-state="loading"])')
    root = page.locator(".bz-board").first
    root.or_(failed).wait_for()
    assert not failed.count(), failed.inner_text()
    return BoardOnPage(root, touch)


def reloaded(board):
    board.page.reload()
    return board_on(board.page)


def wait_until_stored(page):
    """Until the game is kept for use offline. `wait_for_function` can't poll a promise."""
    for _ in range(PATIENCE // 500):
        if page.evaluate(_IS_STORED):
            return
        page.wait_for_timeout(500)
    raise AssertionError("the game was never stored")


def stored_games(page, finished=0, plies=None):
    """The browser's games, newest first. A move is stored just after it shows, so this waits
    until so many are finished, and one has so many moves.
    """
    return page.wait_for_function(STORED_GAMES, arg=[finished, plies]).json_value()


@contextmanager
def visiting(browser, host, **options):
    context = browser.new_context(**_LAPTOP | options)
    context.set_default_timeout(PATIENCE)
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    try:
        yield Visitor(context, host)
    finally:
        context.close()
    own = urljoin(host.address, "/")
    origin = own, own.replace("127.0.0.1", "localhost")
    elsewhere = [url for url in asked if url.startswith("http") and not url.startswith(origin)]
    assert not elsewhere, elsewhere
