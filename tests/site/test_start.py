"""The set-up screen before Python has come, a school's frame, and Apple's browsers."""

import gzip
from html import escape

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from bonsai_widget.locales import Text
from tests.hosts.visitor import PATIENCE
from tests.site.test_failures import expect_cover
from tests.site.visitor import IPAD, NOTE_WASM_GC, board_on, stored_games

thorough = pytest.mark.thorough


def fill_in(board, seed="7"):
    board.find('[data-field="name-1"]').fill("Mei")
    board.find('[data-field="seat-2"]').select_option("")
    board.find('[data-field="seed"]').fill(seed)


def expect_the_filled_in_game(board):
    board.play("meditate 1")
    game = Game.from_json(stored_games(board.page, plies=1)[0]["record"])
    assert (game.seed, game.seats[0].name) == (7, "Mei")


def test_the_form_is_filled_in_without_python_and_start_outlasts_a_failed_download(visitor):
    host = visitor.host
    with host.holding("worker.js"):
        board = board_on(visitor.new_tab())
        fill_in(board)
        files = [(host.folder / (one or "index.html")).read_bytes() for one in host.sent]
        assert sum(len(gzip.compress(one)) for one in files) < 200_000
        assert sum(map(len, files)) < 500_000
        progress = board.page.locator("#cover progress")
        expect(progress).to_be_hidden()
        board.action("start").dblclick()
        expect(progress).to_be_visible()
        host.down = ["wasm"]
    expect_cover(board.page, "failed")
    host.down = []
    board.page.locator("#cover button").click()
    expect_the_filled_in_game(board)
    expect(board.page.locator("#cover, .bz-alert")).to_have_count(0)


@thorough
def test_a_refused_start_returns_to_the_form_as_it_was_left(visitor):
    with visitor.host.holding("wasm"):
        board = board_on(visitor.new_tab())
        fill_in(board, seed="seven")
        board.find('[data-field="seed"]').press("Enter")
    expect(board.find(".bz-alert")).to_contain_text("seven", timeout=PATIENCE)
    expect(board.find('[data-field="seed"]')).to_be_focused()
    board.find('[data-field="seed"]').fill("7")
    board.action("start").click()
    expect_the_filled_in_game(board)


def framed(visitor, sandbox):
    """The frame of a school's page, which has another origin than the site."""
    site = visitor.host.address.replace("127.0.0.1", "localhost")
    frame = f'<iframe sandbox="{sandbox}" src="{escape(site)}" width="900" height="700"></iframe>'
    page = visitor.new_tab("service-worker.js")
    page.evaluate("(frame) => { document.body.innerHTML = frame; }", frame)
    return page.frame_locator("iframe"), site


@pytest.mark.parametrize("sandbox", ["allow-scripts", ""])
def test_a_frame_that_cannot_run_the_game_offers_a_tab(visitor, page_errors, sandbox):
    with page_errors.expected("blocked by CORS policy|Blocked script execution"):
        frame, site = framed(visitor, f"{sandbox} allow-popups allow-popups-to-escape-sandbox")
        visitor.context.pages[0].frames[1].wait_for_url(site)
    if sandbox:
        expect(frame.locator("#cover")).to_contain_text(site)
        expect(frame.get_by_text(Text("cover.sandboxed").say())).to_be_visible()
    with visitor.host.holding("worker.js"):
        with visitor.context.expect_page() as opened:
            frame.get_by_role("link", name=Text("page.own-tab").say()).click()
        fill_in(board_on(opened.value))


@thorough
def test_the_game_plays_in_a_frame_that_keeps_its_origin(visitor):
    frame, site = framed(visitor, "allow-scripts allow-same-origin")
    link = frame.get_by_role("link", name=Text("page.own-tab").say())
    expect(link).to_have_attribute("href", site)
    frame.locator('[data-action="start"]').click()
    frame.locator('[data-move="meditate 1"]').click()
    expect(frame.locator(".bz-board")).not_to_have_attribute("data-ply", "0")


@thorough
@pytest.mark.parametrize(("device", "modules"), [(IPAD, 0), ({}, 2)], ids=["iPad", "Chromium"])
def test_wasm_gc_is_kept_from_apples_browsers_alone(new_visitor, device, modules):
    visitor = new_visitor(**device)
    visitor.context.route(
        "**/worker.js",
        lambda route: route.fulfill(
            body=NOTE_WASM_GC + route.fetch().text(), content_type="text/javascript"
        ),
    )
    board = visitor.open("#play?players=hard,me&seed=7")
    board.find("[data-move]").first.wait_for()
    assert board.page.workers[0].evaluate("wasmGcModules") == modules


@thorough
@pytest.mark.parametrize(("device", "modules"), [(IPAD, 0), ({}, 2)], ids=["iPad", "Chromium"])
def test_jupyterlites_pyodide_does_the_same(new_visitor, whole_folder, device, modules):
    visitor = new_visitor(**device)
    visitor.host.folder = whole_folder
    loader = f"{visitor.host.address}lite/static/pyodide/pyodide.mjs"
    script = f"""{NOTE_WASM_GC}
        const {{loadPyodide}} = await import("{loader}");
        postMessage([(await loadPyodide()).runPython("6 * 7"), wasmGcModules]);"""
    run = """(script) => new Promise((done, failed) => {
        const file = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
        const worker = new Worker(file, {type: "module"});
        Object.assign(worker, {onmessage: ({data}) => done(data), onerror: failed});
    })"""
    assert visitor.new_tab("service-worker.js").evaluate(run, script) == [42, modules]
