"""The Analysis switch, by clicks."""

from playwright.sync_api import expect

import bonsai_widget as bonsai


def written(board, move):
    return board.find(f'[data-valued="{move}"]').first


def test_the_switch_writes_values_on_cards_and_cells_in_play_and_in_a_replay(lab):
    game = bonsai.Game(level="seito", seed=1)
    board = lab.show_game(game)
    board.action("menu").click()
    board.action("analysis").click()
    options = bonsai.analyse(game)
    for option in options:
        expect(written(board, option.moves[0])).to_contain_text(str(round(option.points)))
    expect(written(board, options[0].moves[0])).to_have_attribute("data-best", "")
    board.move(options[-1].moves[0]).hover()
    expect(board.find(".bz-analysis")).to_contain_text(options[-1].reason.say("en"))

    board.play("cultivate")
    cell = board.find('.bz-cell-values [data-valued="place wood 0,1"]')
    cell.wait_for()
    board.play("place wood 0,1")
    expect(cell).to_have_count(0)
    board.action("log").click()
    board.find(".bz-slider input").fill("1")
    expect(cell).to_have_attribute("data-played", "")
    board.find('.bz-tile [data-valued^="place wood"]').wait_for()
    board.action("analysis-off").click()
    expect(board.find("[data-valued]")).to_have_count(0)
