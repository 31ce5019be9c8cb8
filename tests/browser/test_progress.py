"""My progress and the practice, by clicks."""

from playwright.sync_api import expect

import bonsai_widget as bonsai
from tests.short_games import short_game


def test_a_costly_turn_comes_back_until_it_is_solved(lab, tmp_path):
    game = short_game(1)
    game.save(tmp_path / "game.json")
    worst = bonsai.review(game, progress=False).costliest(1)[0]
    board = lab.show(f"bonsai.play(folder={str(tmp_path)!r})")
    board.action("results").click()
    expect(board.find(".bz-chosen-game")).to_contain_text(f"{game.score().total} points")
    expect(board.find(f'[data-mistake="{worst.kind}"]')).to_be_visible()
    id = board.find("[data-turn]").first.get_attribute("data-turn")

    board.action("practise").click()
    board.wait_for_ply(worst.ply)
    board.play(*worst.played)
    board.action("retry").click()
    board.wait_for_ply(worst.ply)
    board.play(*worst.best)
    expect(board.prompt).to_contain_text("Solved!")
    board.action("results").click()
    expect(board.find("[data-to-solve]")).to_contain_text("1 solved")
    expect(board.find(f'[data-turn="{id}"]')).to_have_count(0)

    lab.reset()  # as another browser would find it
    board = lab.show(f"bonsai.play(folder={str(tmp_path)!r})")
    board.action("results").click()
    expect(board.find("[data-to-solve]")).to_contain_text("1 solved")
