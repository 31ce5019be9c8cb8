"""Today's deal on the plain page."""

from playwright.sync_api import expect

from bonsai_widget.bots.levels import SETTINGS, Settings


def finish(board, choice):
    """The moves are made in the session, to save clicks."""
    game = board.game
    while not game.is_over:
        game.play(game.legal_moves()[choice])
    board.action("log").click()  # asks for the view
    expect(board.find("[data-hard-score]")).to_be_visible()
    return game.score(0).total


def test_a_day_is_resumed_and_keeps_its_first_result(visit, monkeypatch):
    monkeypatch.setitem(SETTINGS, "hard", Settings())
    board = visit("#daily/2027-01-31")
    expect(board.find(".bz-latest")).to_contain_text("Daily deal")
    board.play("meditate 3")
    board.wait_for_address("#my-games/")
    board.action("menu").click()
    board.action("open-link").click()
    board.find('[data-field="pasted"]').fill("#daily/2027-01-31")
    board.action("open-pasted").click()
    expect(board.find(".bz-dialog")).to_have_count(0)
    assert board.game.ply == 1

    first = finish(board, -1)
    line = board.find('[data-field="daily-line"]').input_value()
    assert f"I scored {first}." in line
    assert line.endswith("/games/#daily/2027-01-31")
    board.action("log").click()
    board.action("again").click()
    board.wait_for_ply(0)
    board.page.reload()
    board.wait_for_ply(0)
    assert finish(board, 0) != first
    expect(board.find('[data-field="daily-line"]')).to_have_value(line)
    expect(board.root).to_contain_text(f"Your first result, {first},")

    board.action("menu").click()
    board.action("my-games").click()
    board.action("results").click()
    expect(board.find('[data-day="2027-01-31"] strong')).to_have_text(str(first))
