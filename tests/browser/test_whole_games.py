"""Whole games by real clicks, from the set-up screen to the score pad."""

from playwright.sync_api import expect

from bonsai_widget import Game
from tests.random_games import playing


def play_out(lab, board, game):
    for move in playing(game, 1, "grower"):
        board.play(move)
    expect(board.root).to_have_attribute("data-over", "")
    assert lab.value("board.game.moves") == game.moves
    totals = [str(game.score(seat).total) for seat in range(len(game.seats))]
    expect(board.find(".bz-score-pad tfoot td")).to_have_text(totals)


def test_two_people_play_a_whole_game(lab):
    board = lab.show("bonsai.play()")
    board.find('[data-field="seat-2"]').select_option("")
    board.find('[data-field="name-1"]').fill("Mei")
    board.find('[data-field="name-2"]').fill("Jo")
    board.find('[data-field="seed"]').fill("7")
    board.action("start").click()
    board.wait_for_ply(0)
    game = Game(["Mei", "Jo"], seed=7)
    play_out(lab, board, game)
    expect(board.prompt).to_contain_text(f"{game.seats[game.winner].name} wins")


def test_the_emperors_challenge_is_played_on_two_pots(lab):
    board = lab.show("bonsai.play()")
    board.find('[data-option="scenario"]').click()
    board.find('[data-option="emperor"]').click()
    board.find('[data-field="seed"]').fill("3")
    board.action("start").click()
    expect(board.find(".bz-pot")).to_have_count(2)
    game = Game(scenario="emperor", seed=3)
    play_out(lab, board, game)
    verdicts = ["met" if condition.met else "not met" for condition in game.conditions()]
    expect(board.find(".bz-conditions .bz-spoken")).to_have_text(verdicts)


def test_the_set_up_screen_has_every_other_option(lab):
    board = lab.show("bonsai.play()")
    for option in ("4", "chosen", "green"):
        board.find(f'[data-option="{option}"]').click()
    board.action("start").click()
    expect(board.root.get_by_role("alert")).to_contain_text("Choose three goal colours")
    for option in ("blue", "pink", "brown"):
        board.find(f'[data-option="{option}"]').click()
    board.find('[data-field="seat-4"]').select_option("hard")
    board.find('[data-field="tokonoma"]').check()
    board.action("start").click()
    board.wait_for_ply(0)
    setup = "[[s.bot for s in board.game.seats], board.game.setup.goals, board.game.setup.tokonoma]"
    assert lab.value(setup) == [[None, "easy", "easy", "hard"], ["blue", "pink", "brown"], True]

    board.action("menu").click()
    board.action("new-game").click()
    board.find('[data-option="solo"]').click()
    board.find('[data-option="yusha"]').click()
    board.action("start").click()
    expect(board.find(".bz-conditions")).to_contain_text("140 points")
