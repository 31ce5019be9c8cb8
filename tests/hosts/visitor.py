"""What a visitor does with a board, the same in every host."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from bonsai_widget import Bot
from bonsai_widget.lessons import LESSONS
from tests.browser.board import BoardOnPage
from tests.positions import first

#: A first start compiles much Python, perhaps on a busy machine.
PATIENCE = 120_000


@contextmanager
def new_page(browser, **context):
    """A laptop's window with no way out of this machine."""
    context = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"} | context
    page = browser.new_page(**context)
    page.set_default_timeout(PATIENCE)
    page.route(re.compile(r"^https?://(?!127\.0\.0\.1|localhost)"), lambda route: route.abort())
    try:
        yield page
    finally:
        page.close()


def board_on(page):
    root = page.locator(".bz-board:visible").first
    root.wait_for()
    return BoardOnPage(root)


def start_against_a_bot(board):
    board.find('[data-field="name-1"]').press_sequentially("Add 1")  # hosts' shortcuts, all
    board.find('[data-field="seed"]').fill("1")
    board.find('[data-option="chosen"]').click()
    for colour in ("brown", "green", "orange"):  # their previews hold a None
        expect(board.find(f'[data-option="{colour}"]')).to_have_attribute("aria-pressed", "true")
    board.action("start").click()
    expect(board.prompt).to_contain_text("Add 1")


def play_at_a_persons_pace(board):
    """The first turn, with time for each preview to arrive. A quick click is drawn without one."""
    for control in (board.tile("wood"), board.move("place wood 0,1"), board.move("done")):
        board.page.wait_for_timeout(2000)
        control.hover()
        control.click()
    board.move("cultivate").wait_for()
    expect(board.find('.bz-main [data-part="wood 0,1"]')).to_be_visible()
    expect(board.root.get_by_role("alert")).to_be_empty()


def follow_hints(board, turns):
    """Play the hinted moves, until the bot has answered that many turns or the game ends."""
    while turns and not board.is_over:
        board.action("hint").click()
        expect(board.find(".bz-advice")).to_be_visible(timeout=PATIENCE)
        ply = board.ply
        board.play(board.find("[data-pointed][data-move]").first.get_attribute("data-move"))
        _wait_for_the_person(board)
        turns -= board.ply > ply + 1


def play_to_the_end(board):
    while not board.is_over:
        offered = board.offered()
        board.play(next((move for move in offered if move.startswith("meditate")), offered[0]))
        _wait_for_the_person(board)
    expect(board.find(".bz-score-pad")).to_be_visible()


def _wait_for_the_person(board):
    board.find("[data-move], .bz-score-pad").first.wait_for(state="attached")


def open_a_last_round(board):
    """From a file: a game against `easy` that is about to end."""
    game = first(
        lambda game: game.cards_left == 1 and game.to_move == 0 and game.position.phase == "action",
        players=["Mei", Bot("easy", 1)],
    )
    open_file(board, game)


def open_file(board, game):
    board.open_file(game.to_json().encode())
    board.wait_for_ply(game.ply)


def see_the_charts(board):
    board.action("charts").click()
    charts = board.page.locator(".js-plotly-plot")
    expect(charts).to_have_count(4, timeout=PATIENCE)
    expect(charts.first).to_be_in_viewport()
    if board.find("dialog.bz-charts").count():  # the plain page has them in a sheet
        board.find('dialog.bz-charts [data-action="close"]').click()


def solve_a_lessons_step(board):
    board.action("menu").click()
    board.action("lessons").click()
    step = LESSONS[0].steps[0]
    expect(board.find(".bz-teaching > p")).to_have_text(step.say("en"))
    board.play(*step.solution)
    expect(board.prompt).to_have_attribute("data-tone", "good")


def tour(board):
    """A little of everything, from the set-up screen."""
    start_against_a_bot(board)
    play_at_a_persons_pace(board)
    follow_hints(board, turns=1)
    open_a_last_round(board)
    play_to_the_end(board)
    see_the_charts(board)
    solve_a_lessons_step(board)
