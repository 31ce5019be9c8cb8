"""Computer players and hints at the table."""

from playwright.sync_api import expect

from bonsai_widget import Game
from bonsai_widget.bots import hint


def test_a_bot_plays_its_turn_and_undo_goes_back_to_the_person(lab):
    board = lab.show("bonsai.play(players=['Mei', bonsai.Bot('hard', 1)], seed=1)")
    with board.prompting("is taking its turn"):
        board.play("cultivate", "done")
    expect(board.prompt).to_contain_text("Mei")
    expect(board.find(".bz-latest")).to_contain_text("Computer ")
    board.action("undo").click()
    board.wait_for_ply(1)
    expect(board.move("done")).to_be_visible()


def test_an_all_bot_game_is_watched_paused_and_stepped_move_by_move_in_two_views(lab):
    lab.run(
        "class Counting:\n"
        "    asked = []\n"
        "    def choose(self, game):\n"
        "        self.asked.append(game.ply)\n"
        "        return game.legal_moves()[-1]\n"
    )
    board = lab.show("bonsai.play(players=[Counting(), Counting()], seed=1)")
    twin = lab.show("board", cell=1)
    lab.page.wait_for_function("document.querySelector('.bz-board').dataset.ply > 3")
    twin.action("pause").click()
    expect(board.prompt).to_contain_text("is paused")
    ply = board.ply
    lab.page.wait_for_timeout(1000)
    board.action("step").click()
    twin.wait_for_ply(ply + 1)
    assert lab.value("Counting.asked") == list(range(ply + 1))


def test_a_bot_that_raises_is_named_and_the_game_is_kept(lab):
    lab.run("class Oops:\n    def choose(self, game): return [][0]")
    board = lab.show("bonsai.play(players=['Mei', Oops()], seed=1)")
    board.play("cultivate", "done")
    expect(board.prompt).to_contain_text("Oops could not choose a move (IndexError")
    board.action("take-over").click()
    board.play("cultivate")
    assert lab.value("board.ply") == 3


def test_a_hint_points_at_its_move_and_gives_its_reason_in_both_languages(lab):
    game = Game(level="seito", seed=1)
    game.play("cultivate")
    best = hint(game)
    board = lab.show_game(game)
    board.action("hint").click()
    expect(board.find("[data-pointed]")).to_have_attribute("data-move", best.move)
    expect(board.find(".bz-advice")).to_have_text(best.reason.say("en"))
    board.action("language").click()
    expect(board.find(".bz-advice")).to_have_text(best.reason.say("zh"))
