"""The set-up, the editor, the lessons and one's own cards, on the plain page at a phone's size."""

import pytest
from playwright.sync_api import expect

from bonsai_widget.engine.cards import FACE_DOWN
from tests.browser.plain_page import PlainPage, page_files
from tests.positions import finished, late

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def files():
    return page_files()


@pytest.fixture
def visit(browser, files):
    pages = []

    def open_page(fragment):
        pages.append(PlainPage(browser, files, fragment, **PHONE))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()


def scrolls(board):
    return board.at_rest().evaluate("() => document.documentElement.scrollHeight > innerHeight")


@pytest.mark.thorough
def test_start_stays_in_view_and_the_kept_games_are_one_tab_stop(visit):
    board = visit("#play?level=seito&seed=1")
    board.wait_for("game")
    for game in (late(), late("emperor"), finished(), finished("summer")):
        board.open_file(game.to_json().encode())
        board.wait_for_ply(game.ply)
    board.page.evaluate("location.hash = 'play'")
    rows, keys = board.find(".bz-my-games li"), board.page.keyboard
    expect(rows).to_have_count(4)
    board.page.set_viewport_size({"width": 360, "height": 480})
    expect(board.action("start")).to_be_in_viewport(ratio=1)

    rows.locator("button").first.focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowDown"):
        keys.press(key)
    download = rows.nth(2).locator('[data-action="download"]')
    expect(download).to_be_focused()
    keys.press("Tab")
    expect(board.action("lessons")).to_be_focused()
    keys.press("Shift+Tab")
    expect(download).to_be_focused()
    keys.press("Shift+Tab")
    expect(board.find(".bz-my-games ul :focus")).to_have_count(0)


def test_a_pinch_zooms_the_editor_about_the_fingers_and_places_nothing(visit):
    board = visit("#editor")
    board.wait_for("editor")
    board.at_rest()
    (x, y), (next_x, _) = board.point_of((0, 3)), board.point_of((1, 3))
    device = board.context.new_cdp_session(board.page)
    for kind, reach in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + side * reach, "y": y} for side in (-1, 1) if reach]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    board.at_rest()
    assert board.point_of((0, 3)) == pytest.approx([x, y], abs=2)
    assert board.point_of((1, 3))[0] - x == pytest.approx(2 * (next_x - x), abs=2)
    assert board.page.evaluate("visualViewport.scale") == 1

    board.page.touchscreen.tap(*board.point_of((0, 1)))
    expect(board.find(".bz-editor-text textarea")).to_have_value("wood 0,1")
    for tab in ("goals", "cards", "score", "players", "table"):
        board.find(f'[data-tab="{tab}"]').tap()
        expect(board.action("play-from-here")).to_be_in_viewport(ratio=1)
        assert not scrolls(board), tab


@pytest.mark.thorough
def test_the_solo_lesson_fits_at_every_move(visit):
    board = visit("#learn/13")
    board.wait_for("lessons")
    for step in (1, 2):
        expect(board.find(".bz-round")).to_contain_text(f"Step {step}")
        for move in board.session.screen._step.solution:
            assert not scrolls(board), move
            board.play(str(move))
        assert not scrolls(board)
        if step == 1:
            board.find(".bz-next").tap()


def test_look_at_my_cards_shows_them_until_they_are_hidden(visit):
    game = late()
    board = visit("#play?level=seito&seed=1")
    board.open_file(game.to_json().encode())
    board.wait_for_ply(game.ply)
    cards = board.find(".bz-peeked button")
    expect(cards).to_have_count(0)
    board.action("peek").tap()
    held = game.position.players[game.to_move].cards
    pile = [card for card in held if card.family in FACE_DOWN]
    expect(cards).to_have_count(len(pile))
    expect(cards.last).to_be_in_viewport(ratio=1)
    names = cards.evaluate_all("all => all.map((card) => card.dataset.tipTitle.split(':')[0])")
    assert sorted(names) == sorted(str(card.label) for card in pile)
    assert not scrolls(board)
    board.action("peek").tap()
    expect(cards).to_have_count(0)
