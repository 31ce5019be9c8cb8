"""The game on the site, on a phone. One visit serves all these tests, since a start is slow."""

import gzip

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from bonsai_widget.lessons import LESSONS
from tests.browser.test_phone import OUT_OF_REACH
from tests.hosts.visitor import PATIENCE
from tests.site.visitor import PHONE, board_on, stored_games, visiting
from tests.tools.site.static_host import static_host


@pytest.fixture(scope="module")
def first_visit(browser, game_folder):
    with static_host(game_folder) as host, visiting(browser, host, **PHONE) as visitor:
        with host.holding("wasm"):
            page = visitor.new_tab()
            expect(page.locator("#cover progress")).to_be_visible()
            expect(page.locator("#cover h1")).to_have_text("Bonsai", use_inner_text=True)
        with host.holding("stdlib-rest", "numpy"):
            board = board_on(page, touch=True)
            board.action("start").tap()
            board.play("meditate 1")
            needed = list(host.sent)
        yield board, needed


@pytest.fixture
def phone(first_visit):
    board, _ = first_visit
    board.action("menu").tap()
    return board


def test_the_first_move_needs_at_most_8_mb_and_no_numpy(first_visit, game_folder):
    _, needed = first_visit
    assert any("wasm" in file for file in needed)
    assert not any("numpy" in file or "plotly" in file for file in needed)
    contents = [(game_folder / (file or "index.html")).read_bytes() for file in needed]
    assert sum(len(gzip.compress(content, 1)) for content in contents) < 8_000_000


def test_a_lesson_is_solved_by_touch(phone):
    phone.action("lessons").tap()
    for step in LESSONS[0].steps:
        expect(phone.find(".bz-teaching > p")).to_have_text(step.say("en"))
        if step.question:
            phone.find(f'[data-choice="{step.question.answer}"]').tap()
        phone.play(*step.solution)
        phone.find('.bz-prompt:not([data-tone="bad"]) .bz-next').tap()
    expect(phone.find(".bz-teaching > p")).to_have_text(LESSONS[1].steps[0].say("en"))
    phone.action("to-game").tap()


def test_a_game_against_a_bot_is_played_by_touch_kept_and_charted(phone):
    phone.action("new-game").tap()
    phone.find('[data-field="seed"]').fill("7")
    phone.action("start").tap()
    phone.wait_for_ply(0)
    assert phone.root.bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    assert phone.root.evaluate(OUT_OF_REACH) == []
    phone.play("cultivate", "place wood 0,1", "done")
    while not phone.is_over:
        phone.find("[data-move], .bz-score-pad").first.wait_for(state="attached")
        if offered := phone.offered():
            phone.play(next((move for move in offered if "meditate" in move), offered[0]))

    game = Game.from_json(stored_games(phone.page, finished=1)[0]["record"])
    totals = [str(game.score(seat).total) for seat in (0, 1)]
    expect(phone.find(".bz-score-pad tfoot td")).to_have_text(totals)
    assert (game.seed, game.seats[1].bot, game.is_over) == (7, "easy", True)

    phone.action("charts").tap()
    expect(phone.page.locator(".js-plotly-plot")).to_have_count(4, timeout=PATIENCE)
    phone.find(".bz-charts [data-action=close]").tap()


def test_the_page_follows_the_systems_theme(first_visit):
    board, _ = first_visit
    for theme in ("dark", "light"):
        board.page.emulate_media(color_scheme=theme)
        expect(board.root).to_have_attribute("data-theme", theme)
