"""`bonsai --app`, which is Voilà."""

import sys

from playwright.sync_api import expect

from tests.browser.server import status_without_token
from tests.hosts import visitor
from tests.hosts.serving import serving

COMMAND = [sys.executable, "-m", "bonsai_widget", "--app", "--no-browser"]


def test_the_app_serves_games_charts_reviews_and_lessons_and_no_code(page, tmp_path):
    with serving(COMMAND, tmp_path) as url:
        assert status_without_token(url, "/") in (302, 403)
        page.goto(url)
        board = visitor.board_on(page)
        assert "import" not in page.inner_text("body")
        visitor.start_against_a_bot(board)
        visitor.follow_hints(board, turns=1)

        ply = board.ply
        page.reload()  # a new kernel
        board.action("resume-game").click()
        board.wait_for_ply(ply)

        visitor.open_a_last_round(board)
        visitor.play_to_the_end(board)
        visitor.see_the_charts(board)
        board.action("review").click()
        expect(board.action("costly-turn")).to_have_count(3, timeout=visitor.PATIENCE)
        board.action("to-game").click()
        visitor.solve_a_lessons_step(board)
    assert [path.name for path in (tmp_path / "bonsai-notebooks").iterdir()] == ["games"]
