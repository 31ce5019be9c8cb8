"""The puzzles and the Emperor's winnable deals, by clicks."""

from playwright.sync_api import expect

import bonsai_widget as bonsai
from bonsai_widget.study.puzzles.puzzle import shipped


def on_show(board, besides=None):
    """The puzzle that the board shows, once it is another."""
    place = board.find(f'[data-puzzle]:not([data-puzzle="{besides and besides.id}"])')
    return shipped()[place.get_attribute("data-puzzle")]


def test_a_puzzle_is_missed_then_solved_and_progress_is_kept_in_the_folder(lab, tmp_path):
    board = lab.show(f"bonsai.play(folder={str(tmp_path)!r})")
    board.action("puzzles").click()
    first = on_show(board)
    board.play("done")
    expect(board.prompt).to_contain_text("You pressed Done too soon.")
    board.action("retry").click()
    board.wait_for_ply(0)
    board.play(*first.solution)
    expect(board.prompt).to_contain_text("Solved!")
    board.action("next").click()
    second = on_show(board, besides=first)
    assert second.theme != first.theme
    board.action("all-puzzles").click()
    expect(board.find(f'[data-puzzles="{first.theme}-1"]')).to_contain_text("1 / ")
    board.find('[data-puzzles="helper-2"]').click()
    chosen = on_show(board, besides=second)
    assert (chosen.theme, chosen.grade) == ("helper", 2)
    board.action("skip").click()
    assert on_show(board, besides=chosen).theme == "helper"

    lab.reset()  # as another browser would find it
    board = lab.show(f"bonsai.puzzles({str(first.theme)!r}, folder={str(tmp_path)!r})")
    assert on_show(board, besides=first).theme == first.theme


def test_a_deal_that_can_be_won_is_offered_for_the_emperor_alone(lab):
    board = lab.show("bonsai.play()")
    board.find('[data-field="seed"]').fill("1")
    board.find('[data-option="scenario"]').click()
    expect(board.action("walkthrough")).to_be_visible()
    assert not board.find('[data-field="winnable"]').count()
    board.find('[data-option="emperor"]').click()
    board.find('[data-field="winnable"]').check()
    expect(board.find('[data-field="seed"]')).to_be_hidden()
    board.action("start").click()
    board.wait_for_ply(0)
    assert lab.value("board.game.seed") in bonsai.winnable_deals()
    lab.run("while not board.game.is_over: board.game.play(board.game.legal_moves()[-1])")
    board.action("watch-win").click()
    expect(board.find(".bz-advice")).to_contain_text("knew the order of the deck")
    board.action("to-game").click()
    expect(board.action("watch-win")).to_be_visible()
