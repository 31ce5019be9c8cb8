"""The game on the site, on a phone. One visit serves all these tests, since a start is slow."""

import gzip
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from bonsai_widget import Bot, Game
from bonsai_widget.lessons import LESSONS
from tests.browser.board import BoardOnPage
from tests.browser.test_phone import OUT_OF_REACH
from tests.hosts.visitor import PATIENCE, play_at_a_persons_pace
from tests.site.static_host import static_host
from tests.site.visitor import PHONE, board_on, stored_games, visiting


class Visit(NamedTuple):
    board: BoardOnPage
    address: str
    #: The files that had been sent by the first move.
    needed: list[str]
    #: The game, once the bot had answered the first turn.
    record: str


@pytest.fixture(scope="module")
def first_visit(browser, game_folder):
    with static_host(game_folder) as host, visiting(browser, host, **PHONE) as visitor:
        with host.holding("wasm"):
            page = visitor.new_tab("#play?players=me,hard&seed=7")
            expect(page.locator("#cover progress")).to_be_visible()
            expect(page.locator("#cover h1")).to_have_text("Bonsai", use_inner_text=True)
        with host.holding("stdlib-rest", "numpy"):
            board = board_on(page, touch=True)
            board.play("cultivate")
            needed = list(host.sent)
            # The hint keeps the worker waiting for numpy, as a bot that thinks long would.
            board.action("hint").tap()
            board.tile("wood").tap()
            board.move("place wood 0,1").tap()
            board.action("menu").tap()
            expect(board.action("new-game")).to_be_visible()
            page.keyboard.press("Escape")
        board.wait_for_ply(2)
        board.play("done")
        board.find('[data-move="cultivate"]').wait_for()
        record = stored_games(page, plies=board.ply)[0]["record"]
        yield Visit(board, host.address, needed, record)


@pytest.fixture
def follow(first_visit):
    """Goes to a link's fragment, and gives the board once that screen shows."""

    def go(fragment, screen):
        board = first_visit.board
        board.page.goto(first_visit.address + fragment)
        expect(board.root).to_have_attribute("data-screen", screen, timeout=PATIENCE)
        return board

    return go


def test_the_first_move_needs_at_most_8_mb_and_no_numpy(first_visit, game_folder):
    needed = first_visit.needed
    assert any("wasm" in file for file in needed)
    assert not any("numpy" in file or "plotly" in file for file in needed)
    contents = [(game_folder / (file or "index.html")).read_bytes() for file in needed]
    assert sum(len(gzip.compress(content, 1)) for content in contents) < 8_000_000


def test_a_tap_made_while_python_is_busy_is_played_and_hard_answers_as_it_does_here(first_visit):
    game = Game.from_json(first_visit.record)
    assert [*map(str, game.moves[:3])] == ["cultivate", "place wood 0,1", "done"]
    bot = Bot("hard", game.seats[1].seed)
    assert game.ply > 3
    assert [bot.choose(game.copy(ply)) for ply in range(3, game.ply)] == [*game.moves[3:]]


def test_a_lesson_is_solved_by_touch(follow):
    phone = follow("#learn", "lessons")
    for step in LESSONS[0].steps:
        expect(phone.find(".bz-teaching > p")).to_have_text(step.say("en"))
        if step.question:
            phone.find(f'[data-choice="{step.question.answer}"]').tap()
        phone.play(*step.solution)
        phone.find('.bz-prompt:not([data-tone="bad"]) .bz-next').tap()
    expect(phone.find(".bz-teaching > p")).to_have_text(LESSONS[1].steps[0].say("en"))


def test_links_open_a_lesson_and_the_puzzles_and_back_returns(follow):
    fruit = next(lesson for lesson in LESSONS if lesson.id == "fruit")
    follow("#learn/fruit", "lessons")
    phone = follow("#puzzles", "puzzles")
    phone.page.go_back()
    expect(phone.find(".bz-teaching > p")).to_have_text(fruit.steps[0].say("en"))


def test_a_game_is_played_by_touch_kept_and_charted(follow):
    phone = follow("#play?players=me&seed=7", "game")
    phone.wait_for_ply(0)
    assert phone.root.bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    assert phone.root.evaluate(OUT_OF_REACH) == []
    phone.play("cultivate", "place wood 0,1", "done")
    last = None
    while not phone.is_over:
        # The board takes a quick second tap on one card for a double tap, so the cards take turns.
        offered = phone.offered()
        cards = [move for move in offered if "meditate" in move and move != last]
        phone.play(last := (cards or offered)[0])

    game = Game.from_json(stored_games(phone.page, finished=1)[0]["record"])
    expect(phone.find(".bz-score-pad tfoot td")).to_have_text([str(game.score().total)])
    assert (game.seed, game.is_over) == (7, True)

    phone.action("charts").tap()
    expect(phone.page.locator(".js-plotly-plot")).to_have_count(4, timeout=PATIENCE)
    phone.find(".bz-charts [data-action=close]").tap()


def test_a_turn_at_a_persons_pace(follow):
    board = follow("#play?players=me,easy&seed=1&goals=brown,green,orange", "game")
    board.wait_for_ply(0)
    play_at_a_persons_pace(board)


def test_the_page_follows_the_systems_theme(first_visit):
    board = first_visit.board
    for theme in ("dark", "light"):
        board.page.emulate_media(color_scheme=theme)
        expect(board.root).to_have_attribute("data-theme", theme)
