"""What the table shows a player, and what clicks do."""

import re

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from tests.positions import finished, first, late, offers


def shades_a_flower(game):
    """A placement that costs a flower a side, with its gain."""
    for move in game.legal_moves():
        if move.kind == "leaf" and move.cell:
            tried = game.copy()
            tried.play(move)
            before, after = game.score(game.to_move), tried.score(game.to_move)
            if after.flower < before.flower:
                return move, after.total - before.total
    return None


def test_one_click_meditates_and_picking_a_tile_starts_to_cultivate(lab):
    board = lab.show("bonsai.play(seed=1)")
    expect(board.prompt).to_contain_text("Take a card to meditate, or pick a tile")
    assert sorted(board.offered()) == sorted(Game(seed=1).legal_moves())
    board.tile("wood").click()
    board.wait_for_ply(1)
    expect(board.prompt).to_contain_text("Place the wood on a lit cell")
    assert sorted(board.offered()) == ["done", "place wood -1,1", "place wood 0,1"]
    # A change of mind costs nothing.
    board.find(".bz-takeable").nth(2).click()
    expect(board.find(".bz-latest")).to_contain_text("from slot 3")
    assert lab.value("board.game.moves") == ["meditate 3"]


def test_undo_and_redo_and_moves_from_a_cell(lab):
    board = lab.show("bonsai.play(seed=1)")
    lab.run("heard = []; board.observe(lambda change: heard.append(change.new), 'last_move')")
    board.play("cultivate")
    lab.run("board.game.play('place wood 0,1')")
    expect(board.find('[data-part="wood 0,1"]')).to_be_visible()
    board.action("undo").click()
    expect(board.find('[data-part="wood 0,1"]')).to_have_count(0)
    board.action("redo").click()
    board.wait_for_ply(2)
    assert lab.value("heard") == ["cultivate", "place wood 0,1"] * 2


def test_an_error_in_a_handler_shows_on_the_board(lab):
    board = lab.show("bonsai.play(seed=1)")
    lab.run("board.observe(lambda change: 1 / 0, 'ply')")
    board.move("cultivate").click()
    expect(board.root.get_by_role("alert")).to_contain_text("ZeroDivisionError")


def test_pointing_at_a_cell_shows_a_ghost_and_its_gain_without_the_kernel(lab):
    game = first(shades_a_flower)
    move, gain = shades_a_flower(game)
    board = lab.show_game(game)
    if board.action("peek").count():
        board.action("peek").click()
        expect(board.action("peek")).to_have_attribute("aria-pressed", "true")
    with lab.previews("place leaf"):
        board.tile("leaf").click()
    lab.run("told = []; board.on_msg(lambda *message: told.append(message[1]))")
    board.move(move).hover()
    expect(board.find(".bz-gain")).to_have_text(f"{gain:+}".replace("-", "−"))
    expect(board.find(".bz-ghost")).to_be_visible()
    expect(board.find(".bz-shaded").first).to_be_visible()
    assert lab.value("told") == []


def test_a_wrong_cell_explains_the_rule_in_place_and_symbols_count_down(lab):
    board = lab.show("bonsai.play(level='seito', seed=1)")
    board.tile("leaf").click()
    board.wait_for_ply(1)
    expect(board.find(".bz-symbol")).to_have_count(3)
    board.click_cell((1, 2))
    bubble = board.find(".bz-bubble span")
    expect(bubble).to_have_text("A leaf must touch wood.")
    (x, y), box = board.point_of((1, 2)), bubble.bounding_box()
    assert box["x"] < x < box["x"] + box["width"]
    assert abs(box["y"] - y) < 90
    board.action("language").click()
    expect(bubble).to_have_text("树叶必须与木头相邻。")
    board.play("place leaf 0,1")
    expect(bubble).to_have_count(0)
    expect(board.find(".bz-symbol")).to_have_count(2)


def test_goals_show_progress_and_what_each_choice_gives_up(lab):
    game = first(
        lambda g: "claim green-small" in g.legal_moves(), goals=["green", "brown", "orange"]
    )
    board = lab.show_game(game)
    have = game.position.player.tree.progress("green-large")
    expect(board.find(".bz-goal.bz-green").last).to_have_text(f"{have} of 9 leaves")
    expect(board.find(".bz-lines")).to_have_count(0)
    expect(board.move("claim green-small")).to_contain_text("give up the large green goal")
    expect(board.move("renounce green-small")).to_contain_text("for good")
    board.play("claim green-small")
    expect(board.find(".bz-goal.bz-green").first).to_have_text(re.compile("Yours|Taken"))

    game = first(offers("renounce"), "autumn")
    board = lab.show_game(game)
    board.play(game.legal_moves()[1])
    expect(board.find(".bz-goal-renounced")).to_have_text("Renounced")
    expect(board.find(".bz-lines")).to_have_count(1)


def big_prune(game):
    for move in game.legal_moves():
        if move.verb == "prune":
            tried = game.copy()
            tried.play(move)
            if (
                gone := len(game.tree(game.to_move).tiles()) - len(tried.tree(game.to_move).tiles())
            ) > 1:
                return move, gone
    return None


def test_pruning_previews_all_that_would_go(lab):
    game = first(big_prune, policy="choker")
    move, gone = big_prune(game)
    board = lab.show_game(game)
    board.move(move).hover()
    assert board.find(".bz-removed").get_attribute("d").count("M") == gone
    board.play(move)
    assert lab.value("board.last_move") == move


@pytest.mark.parametrize(
    "piece",
    [".bz-takeable", ".bz-goal", ".bz-symbol", ".bz-held", ".bz-tile", ".bz-slot-tiles.bz-info"],
)
def test_each_piece_explains_itself_on_hover_and_on_focus(lab, piece):
    board = lab.show("bonsai.play(seed=1)")
    tooltip, pieces = board.root.get_by_role("tooltip"), board.find(piece)
    assert all(len(tip) > 10 for tip in pieces.evaluate_all("all => all.map(e => e.dataset.tip)"))
    about = pieces.first.get_attribute("data-tip").split("\n")[0]
    pieces.first.hover()
    expect(tooltip).to_contain_text(about)
    lab.page.mouse.move(0, 0)
    expect(tooltip).to_have_count(0)
    lab.page.keyboard.press("Shift")
    pieces.first.focus()
    expect(tooltip).to_contain_text(about)


def test_the_summary_card_is_one_click_away_and_the_last_round_is_announced(lab):
    board = lab.show_game(first(lambda game: game.position.turns_left == 2))
    expect(board.root.get_by_role("status").filter(has_text="Last round")).to_be_visible()
    board.action("summary").click()
    expect(board.root.get_by_role("dialog")).to_contain_text("Each fruit scores 7")
    lab.page.keyboard.press("Escape")
    expect(board.action("summary")).to_be_focused()


def test_solo_shows_its_checklist_and_the_card_that_will_be_discarded(lab):
    board = lab.show("bonsai.play(level='seito', seed=1)")
    doomed = "all => all.map(slot => slot.querySelector('.bz-discard-mark').checkVisibility())"
    board.move("meditate 3").hover()
    assert board.find(".bz-slot").evaluate_all(doomed) == [False, False, True, False, False]
    board.play("cultivate", "place leaf 0,1")
    assert board.find(".bz-slot").evaluate_all(doomed) == [False, False, False, False, True]
    expect(board.find(".bz-conditions li").first).to_contain_text("3 / 60")


def test_a_rival_enlarges_but_keeps_its_secrets(lab):
    game = first(
        lambda game: game.to_move == 0 and game.score(1).parchment and game.score(0).parchment
    )
    board = lab.show_game(game)
    own = game.score(0)
    expect(board.find(".bz-main .bz-total")).to_have_text(
        f"{own.total - own.parchment} pointswithout parchments"
    )
    expect(board.action("enlarge")).to_contain_text("without parchments")
    board.action("peek").click()
    expect(board.find(".bz-main .bz-total strong")).to_have_text(str(game.score(0).total))
    small = board.find(".bz-rival .bz-still > g").bounding_box()
    board.action("enlarge").click()
    dialog = board.at_rest().get_by_role("dialog")
    assert dialog.locator(".bz-camera").bounding_box()["height"] > 1.5 * small["height"]
    rival = game.score(1)
    shown = [rival.leaf, rival.flower, rival.fruit, "?", rival.goal]
    expect(dialog.locator(".bz-part")).to_have_text(list(map(str, shown)))
    expect(dialog.locator(".bz-pile")).to_have_attribute("data-tip", re.compile("stay hidden"))


def test_the_log_tells_each_turn_and_play_goes_on_from_the_replay(lab):
    game = late("2-players")
    board = lab.show_game(game)
    board.action("log").click()
    expect(board.find(".bz-log li")).to_have_count(game.position.turn)
    expect(board.find(".bz-log li").first).to_contain_text(re.compile("took .* slot|cultivated"))
    board.find("input[type=range]").fill("12")
    board.wait_for_ply(12)
    assert board.offered() == []
    assert lab.value("board.ply") == game.ply
    board.action("play-on").click()
    board.play(game.copy(12).legal_moves()[-1])
    assert lab.value("[board.ply, game.ply]") == [13, game.ply]


def test_play_again_on_the_same_deal_or_a_new_one(lab):
    game = finished()
    for action, same in (("again", True), ("new-deal", False)):
        board = lab.show_game(game)
        board.action(action).click()
        board.wait_for_ply(0)
        assert (lab.value("board.game.setup.deck") == list(game.setup.deck)) is same
