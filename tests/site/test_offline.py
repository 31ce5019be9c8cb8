"""The game with no network, on a home screen, and across a new release."""

import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from bonsai_widget.hosts.plain_page import FILES
from js.site.build import build
from js.site.game import build_game
from tests.hosts.visitor import (
    PATIENCE,
    follow_hints,
    open_a_last_round,
    play_to_the_end,
    see_the_charts,
    solve_a_lessons_step,
)
from tests.site.visitor import reloaded, stored_games

pytestmark = pytest.mark.thorough

_IS_SECOND = "getComputedStyle(document.body).getPropertyValue('--second-release') !== ''"
_COUNT_CACHES = "setInterval(async () => (window.cacheCount = (await caches.keys()).length), 100)"
# What a page does when it comes back into view. Gives the state that the new release ends in.
_LOOK_FOR_A_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    // The page listens only once its downloads have ended.
    const again = setInterval(() => document.dispatchEvent(new Event("visibilitychange")), 1000);
    await new Promise((done, fail) => {
        registration.onupdatefound = done;
        setTimeout(fail, 60_000, "no release was found");
    });
    clearInterval(again);
    const worker = registration.installing;
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def second_release(tmp_path_factory):
    """Both its page and its Python differ, and it has none of the first one's own files."""

    def build_changed(site, wheel, work):
        changed = shutil.copy(wheel, work / "changed.zip")
        with ZipFile(changed, "a") as archive:
            archive.writestr("bonsai_widget/added.py", "")
        build_game(site, changed, work)

    folder, style = tmp_path_factory.mktemp("second") / "site", FILES["board.css"]()
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(FILES, "board.css", lambda: style + b"body{--second-release:1}")
        build(folder, [build_changed])
    return folder


def kept_for_offline(board):
    board.page.wait_for_function("navigator.serviceWorker.controller")
    return board


def test_after_one_visit_the_game_works_offline(visitor):
    kept_for_offline(visitor.open()).page.close()
    visitor.host.down = [""]
    board = visitor.open("index.html?from=mail#play?players=me,hard&seed=7")
    follow_hints(board, turns=1)
    board.action("menu").click()
    board.action("share").click()
    board.find("svg.bz-qr").wait_for()
    board.action("close").click()
    solve_a_lessons_step(board)
    board.page.goto(board.page.url.partition("#")[0] + "#puzzles")
    expect(board.root).to_have_attribute("data-screen", "puzzles")


def test_the_browser_can_add_it_to_a_home_screen(visitor):
    page = kept_for_offline(visitor.open()).page
    found = visitor.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert manifest["startUrl"] == manifest["scope"] == visitor.host.address
    assert manifest["display"] == "kStandalone"
    widths = page.evaluate(
        """(icons) => Promise.all(icons.map(async ({url}) =>
            (await createImageBitmap(await (await fetch(url)).blob())).width))""",
        manifest["icons"],
    )
    assert widths == [192, 512]


def test_a_new_release_comes_whole_and_never_in_mid_game(visitor, second_release):
    host = visitor.host
    board = kept_for_offline(visitor.open("#play?players=me"))
    open_a_last_round(board)
    play_to_the_end(board)
    see_the_charts(board)
    board.page.goto(f"{host.address}#play?players=me&seed=7")
    board.wait_for_ply(0)
    board.play("meditate 1")

    # A release that has come only in part changes nothing.
    host.folder, host.down = second_release, ["game.zip"]
    assert board.page.evaluate(_LOOK_FOR_A_RELEASE) == "redundant"
    board = reloaded(board)
    board.wait_for_ply(1)
    assert not board.page.evaluate(_IS_SECOND)

    # Once all of it has come, the open game goes on as it was.
    host.down = []
    host.sent.clear()
    assert board.page.evaluate(_LOOK_FOR_A_RELEASE) == "activated"
    assert not any("wasm" in file or "numpy" in file for file in host.sent)
    host.down = [""]
    board.action("hint").click()
    expect(board.find(".bz-advice")).to_be_visible(timeout=PATIENCE)
    board.play("cultivate")
    assert not board.page.evaluate(_IS_SECOND)

    ply = board.ply
    games = [game["record"] for game in stored_games(board.page, plies=ply)]
    board = reloaded(board)
    board.wait_for_ply(ply)
    assert board.page.evaluate(_IS_SECOND)
    assert [game["record"] for game in stored_games(board.page)] == games
    assert [Game.from_json(game).is_over for game in games] == [False, True]
    board.action("menu").click()
    board.action("new-game").click()
    board.action("open-game").click()
    see_the_charts(board)
    board.page.evaluate(_COUNT_CACHES)
    board.page.wait_for_function("window.cacheCount === 1")
