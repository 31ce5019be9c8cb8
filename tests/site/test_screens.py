"""The site leaves out part of Python and of the package, so each screen is tried there too."""

import pytest
from playwright.sync_api import expect

import bonsai_widget as bonsai
from bonsai_widget.study.puzzles.puzzle import shipped
from tests.hosts.visitor import PATIENCE, open_a_last_round, play_to_the_end
from tests.site.static_host import static_host
from tests.site.visitor import board_on, reloaded, stored_games, visiting

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def open_board(browser, game_folder):
    with static_host(game_folder) as host, visiting(browser, host) as visitor:
        yield visitor.open()


@pytest.fixture
def board(open_board):
    """On the set-up screen."""
    open_board.page.evaluate("location.hash = ''")
    expect_screen(open_board, "setup")
    return open_board


def expect_screen(board, screen):
    expect(board.root).to_have_attribute("data-screen", screen, timeout=PATIENCE)


def test_a_scenario_has_its_walk_through(board):
    board.find('[data-option="scenario"]').click()
    board.find('[data-option="autumn"]').click()
    board.action("walkthrough").click()
    board.wait_for_ply(0)
    board.action("turn-forward").click()
    expect(board.root).not_to_have_attribute("data-ply", "0")
    board.page.go_back()
    expect_screen(board, "setup")


def test_the_analysis_gives_the_values_that_it_gives_here(board):
    board.page.evaluate("location.hash = 'play?scenario=winter&seed=1'")
    board.action("menu").click()
    board.action("analysis").click()
    for option in bonsai.analyse(bonsai.Game(scenario="winter", seed=1)):
        written = board.find(f'[data-valued="{option.moves[0]}"]').first
        expect(written).to_contain_text(str(round(option.points)), timeout=PATIENCE)
    board.action("analysis-off").click()


def test_a_puzzle_is_solved(board):
    board.action("puzzles").click()
    board.play(*shipped()[board.find("[data-puzzle]").get_attribute("data-puzzle")].solution)
    expect(board.prompt).to_contain_text("Solved!")


def test_the_editor_scores_a_table_which_outlives_a_reload(board):
    board.action("score-a-game").click()
    for kind, cell in (("wood", (0, 1)), ("leaf", (0, 2))):
        board.tile(kind).click()
        board.click_cell(cell)
    expect(board.find(".bz-total strong")).to_have_text("3")
    expect(reloaded(board).find(".bz-total strong")).to_have_text("3")


def test_a_finished_game_is_listed_downloaded_and_reviewed(board):
    board.action("start").click()
    open_a_last_round(board)
    play_to_the_end(board)
    record = stored_games(board.page, finished=1)[0]["record"]
    board.action("menu").click()
    board.action("new-game").click()
    with board.page.expect_download() as download:
        board.action("download-all").click()
    games = bonsai.load_games(download.value.path())
    assert bonsai.Game.from_json(record).moves in [game.moves for game in games]
    board.action("open-game").click()
    board.action("review").first.click()
    board.action("costliest").click(timeout=3 * PATIENCE)
    board.action("reveal").click(timeout=3 * PATIENCE)
    board.action("retry").wait_for()


def test_back_forward_and_reload_lose_no_move(board):
    page = board.page
    board.action("start").click()
    board.play("cultivate", "place wood 0,1")
    page.wait_for_url("**/#my-games/*")
    page.go_back()
    expect_screen(board, "setup")
    page.go_forward()
    board.wait_for_ply(2)
    page.goto("about:blank")
    page.go_back()
    board_on(page).wait_for_ply(2)
    reloaded(board).wait_for_ply(2)
    board.play("done")
