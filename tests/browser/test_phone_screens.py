"""The set-up, the editor, the lessons and one's own cards, on the plain page at a phone's size."""

from functools import partial

import pytest
from playwright.sync_api import expect

from bonsai_widget.engine.cards import FACE_DOWN
from bonsai_widget.lessons import LESSONS
from tests.positions import finished, late

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def visit(visit):
    return partial(visit, **PHONE)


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
@pytest.mark.parametrize("number", [1, 7, 11, 13])
def test_the_most_crowded_lessons_fit_at_every_move(visit, number):
    board = visit(f"#learn/{number}")
    for place, step in enumerate(LESSONS[number - 1].steps, 1):
        if place > 1:
            board.find(".bz-next").click()
        expect(board.find(".bz-round")).to_contain_text(f"Step {place}")
        for move in step.solution or ():
            assert not scrolls(board), move
            board.play(str(move))
        assert not scrolls(board)


def test_a_quick_second_tap_on_another_cell_counts(visit):
    board = visit("#learn/2")
    first, second = LESSONS[1].steps[0].solution
    board.play(str(first))
    ply = board.ply
    board.at_rest()
    board.move(second).hover()
    board.page.mouse.down(click_count=2)
    board.page.mouse.up(click_count=2)
    expect(board.root).not_to_have_attribute("data-ply", str(ply))


def test_a_tapped_card_marks_no_discard_on_the_next_turn(visit):
    board = visit("#play?level=seito&seed=1")
    board.move("meditate 3").tap()
    # The card is a helper. Its Done must leave the pointer where the finger was.
    board.move("done").press("Enter")
    expect(board.move("meditate 3")).to_be_visible()
    expect(board.find(".bz-discard-mark:visible")).to_have_count(0)


@pytest.mark.thorough
def test_a_chat_apps_browser_hands_its_games_on_as_text(visit):
    chat = visit("#play?level=seito&seed=1", user_agent="Mozilla/5.0 MicroMessenger/8.0")
    chat.play("meditate 3")
    chat.wait_for_address("#my-games/")
    for action in ("menu", "download"):
        chat.action(action).click()
    expect(chat.find(".bz-alert")).to_contain_text("can't download")
    for action in ("menu", "my-games", "copy-all", "copy-link"):
        chat.action(action).click()
    expect(chat.action("copy-link")).to_have_text("Copied")

    usual = visit()
    usual.action("open-link").click()
    usual.find('[data-field="pasted"]').fill(chat.find('[data-field="backup"]').input_value())
    usual.action("open-pasted").click()
    usual.action("resume-game").click()
    usual.wait_for_ply(1)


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


@pytest.mark.parametrize("locale", ["en", "zh"])
def test_the_last_round_does_not_move_the_table(visit, locale):
    game = finished()
    last = next(ply for ply in range(game.ply) if game.copy(ply).position.is_last_turn)
    board = visit("#play?level=seito&seed=1", locale=locale)
    board.wait_for("game")
    before = board.find(".bz-header").bounding_box()
    board.open_file(game.copy(last).to_json().encode())
    expect(board.find(".bz-last-round")).to_be_in_viewport(ratio=1)
    assert board.find(".bz-header").bounding_box() == before
