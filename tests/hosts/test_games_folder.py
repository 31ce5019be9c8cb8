"""Both launchers keep games and lessons in one folder, which outlives a port and a browser."""

import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import bonsai_widget as bonsai
from bonsai_widget.lessons import LESSONS
from tests.hosts import visitor
from tests.hosts.serving import serving

COMMAND = [sys.executable, "-m", "bonsai_widget", "--no-browser", "--folder=mine"]


@pytest.mark.thorough
def test_what_was_played_in_the_app_is_there_in_a_chinese_jupyterlab(browser, tmp_path):
    with serving([*COMMAND, "--app"], tmp_path) as first, visitor.new_page(browser) as page:
        page.goto(first)
        board = visitor.board_on(page)
        visitor.start_against_a_bot(board)
        visitor.follow_hints(board, turns=1)
        ply = board.ply
        visitor.solve_a_lessons_step(board)
        board.action("next").click()
        expect(board.find(".bz-teaching > p")).to_have_text(LESSONS[0].steps[1].say("en"))
        # The kernel answers in order, so by the next screen it has written the lesson's place.
        board.action("to-game").click()
        board.action("hint").wait_for()
    assert [game.ply for game in bonsai.load_games(tmp_path / "mine/games")] == [ply]

    with serving([*COMMAND, "--language=zh"], tmp_path) as url, visitor.new_page(browser) as page:
        assert urlsplit(url).port != urlsplit(first).port
        page.goto(url)
        board = visitor.board_on(page)
        expect(page.get_by_role("menuitem", name="运行")).to_be_visible()
        board.action("resume-game").click()
        board.wait_for_ply(ply)
        board.action("menu").click()
        board.action("lessons").click()
        expect(board.find(".bz-teaching > p")).to_have_text(LESSONS[0].steps[1].say("zh"))
