"""The standalone page, opened from a file with the network off."""

import pytest
from playwright.sync_api import expect

import bonsai_widget as bonsai
from tests.browser.board import BoardOnPage
from tests.positions import finished

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def game():
    named = bonsai.Game([MARKUP, "Jo"], seed=1)
    bot = bonsai.Bot("random", seed=1)
    while not named.is_over:
        named.play(bot.choose(named))
    return named


def test_it_replays_a_game_on_a_phone_with_its_notes_log_and_score_pad(browser, game, tmp_path):
    notes = {1: {"en": MARKUP, "zh": "冒险。"}}
    bonsai.standalone(game, notes).save(tmp_path / "game.html")
    phone = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
    with browser.new_context(offline=True, locale="en-GB", **phone) as context:
        page = context.new_page()
        page.goto((tmp_path / "game.html").as_uri())
        board = BoardOnPage(page.locator(".bz-board"), touch=True)
        board.action("next-note").tap()
        expect(board.find(".bz-advice")).to_have_text(MARKUP)
        expect(board.find(".bz-latest strong")).to_have_text(MARKUP)
        board.action("language").tap()
        expect(board.find(".bz-advice")).to_have_text("冒险。")

        board.action("log").tap()
        board.find(".bz-log li button").nth(4).tap()
        board.wait_for_ply(next(n for n in range(game.ply) if game.position_at(n).turn == 4))
        board.action("log").tap()
        board.action("present").tap()
        board.wait_for_ply(game.ply)
        expect(board.find(".bz-ending")).to_contain_text(str(game.score(1).total))
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        board.action("menu").tap()
        # By the mouse, since a second tap on the same spot would be dropped as a double tap.
        saved = BoardOnPage(board.root).download("download")
        assert bonsai.Game.load(saved).moves == game.moves


def test_several_on_one_page_each_go_their_own_way(browser, game, tmp_path):
    frames = [bonsai.standalone(one)._repr_html_() for one in (game, finished().copy(30))]
    (tmp_path / "both.html").write_text(f'<meta charset="utf-8">{"".join(frames)}', "utf-8")
    with browser.new_context(offline=True, locale="en-GB") as context:
        page = context.new_page()
        page.goto((tmp_path / "both.html").as_uri())
        first, second = (
            page.frame_locator(f"iframe >> nth={n}").locator(".bz-board") for n in (0, 1)
        )
        second.locator('[data-action="present"]').click()
        expect(second).to_have_attribute("data-ply", "30")
        expect(second.locator("[data-move]")).to_have_count(0)
        expect(first).to_have_attribute("data-ply", "0")
