"""A line that fails or crawls, a browser that is too old, and a second tab."""

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from bonsai_widget.locales import Text
from tests.hosts.visitor import PATIENCE, open_a_last_round, play_to_the_end
from tests.site.visitor import board_on, stored_games

thorough = pytest.mark.thorough


def expect_cover(page, state, language="en"):
    words = Text(f"cover.{state}").say(language)
    expect(page.locator("#cover-text")).to_have_text(words, use_inner_text=True, timeout=PATIENCE)
    expect(page.locator("#cover button")).to_be_visible()


@pytest.mark.parametrize(
    "file",
    [
        "wasm",
        *(
            pytest.param(file, marks=thorough)
            for file in ("main.js", "board.css", "assets.json", "worker.js", "pyodide.asm", "game")
        ),
    ],
)
def test_a_failed_download_is_explained(visitor, file):
    visitor.host.down = [f"/{file}"]
    expect_cover(visitor.new_tab(), "failed")


def test_an_old_browser_is_told_so_in_its_language(new_visitor):
    visitor = new_visitor(locale="zh-CN")
    visitor.context.add_init_script("delete window.OffscreenCanvas")
    expect_cover(visitor.new_tab(), "old", "zh")
    assert not any("wasm" in file for file in visitor.host.sent)


@thorough
def test_a_browser_that_cannot_run_the_webassembly_is_told_so(visitor):
    def with_an_older_engine(route):
        older = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError() };"
        route.fulfill(body=older + route.fetch().text(), content_type="text/javascript")

    visitor.context.route("**/worker.js", with_an_older_engine)
    expect_cover(visitor.new_tab(), "no-wasm")


@thorough
def test_trying_again_opens_the_link_that_was_followed(visitor):
    visitor.host.down = ["wasm"]
    page = visitor.new_tab("#play?players=me&seed=7")
    expect_cover(page, "failed")
    visitor.host.down = []
    with page.expect_navigation():
        page.locator("#cover button").click()
    board_on(page).play("meditate 1")
    assert Game.from_json(stored_games(page, plies=1)[0]["record"]).seed == 7


@thorough
def test_a_bot_whose_download_failed_plays_once_the_line_is_back(visitor):
    visitor.host.down = ["numpy"]
    board = visitor.open("#play?players=hard,me&seed=7")
    expect(board.root).to_contain_text(Text("worker.download-failed").say(), timeout=PATIENCE)
    visitor.host.down = []
    board.find("[data-move]").first.wait_for()
    assert board.ply > 0


@thorough
@pytest.mark.parametrize("file", ["plotly.min.js", "narwhals"])
def test_charts_whose_download_failed_can_be_tried_again(visitor, file):
    board = visitor.open("#play?players=me")
    open_a_last_round(board)
    play_to_the_end(board)
    visitor.host.down = [file]
    board.action("charts").click()
    board.action("retry").wait_for()
    visitor.host.down = []
    board.action("retry").click()
    expect(board.find(".js-plotly-plot")).to_have_count(4, timeout=PATIENCE)


@thorough
def test_two_tabs_that_go_on_from_one_game_both_keep_their_moves(visitor):
    first = visitor.open("#play?players=me,me&seed=7")
    first.play("meditate 1")
    first.page.wait_for_url("**/#my-games/*")
    second = visitor.open(first.page.url.removeprefix(visitor.host.address))
    second.wait_for_ply(1)
    moves = first.offered()[:2]
    for board, move in zip((first, second), moves, strict=True):
        board.play(move)
    second.page.wait_for_function("(old) => location.href !== old", arg=first.page.url)
    games = [Game.from_json(game["record"]) for game in stored_games(second.page)]
    assert sorted(str(game.moves[1]) for game in games) == sorted(moves)
