"""Links, Back and reload on the plain page."""

import pytest
from playwright.sync_api import expect

import bonsai_widget as bonsai
from bonsai_widget.session.walkthroughs import recorded
from tests.browser.plain_page import SITE
from tests.site.visitor import PHONE

TURN = ("cultivate", "place wood 0,1", "done")


def play_a_turn(board):
    board.tile("wood").click()
    board.move("place wood 0,1").click()
    board.wait_for_ply(2)
    board.play("done")


def test_a_newcomer_on_a_phone_sees_the_start_button(visit):
    expect(visit(**PHONE).action("start")).to_be_in_viewport(ratio=1)


def test_a_linked_deal_outlives_back_forward_and_reload_and_can_be_handed_in(visit):
    board = visit("?key=secret#play?players=me,me&seed=7")
    page = board.page
    board.wait_for_ply(0)
    assert board.game.seed == 7
    assert page.url.endswith("#play?players=me,me&seed=7")
    play_a_turn(board)
    board.wait_for_address("#my-games/")

    board.action("menu").click()
    board.action("new-game").click()
    board.wait_for("setup")
    page.go_back()
    board.wait_for_ply(3)
    page.reload()
    board.wait_for_ply(3)
    assert (board.game.seed, tuple(board.game.moves)) == (7, TURN)

    board.action("menu").click()
    board.action("share").click()
    board.find("svg.bz-qr").wait_for()
    assert page.evaluate("navigator.clipboard") is None
    board.action("copy-link").click()
    expect(board.action("copy-link")).to_have_text("Copied")
    page.go_forward()
    board.wait_for("setup")
    expect(board.action("resume-game")).to_have_count(1)
    board.action("open-link").click()
    field = board.find('[data-field="pasted"]')
    expect(field).to_be_focused()
    page.keyboard.press("ControlOrMeta+v")
    expect(field).not_to_have_value("")
    link = field.input_value()
    assert link.startswith(f"{SITE}#game/")
    assert bonsai.load_games(link)[0].to_json() == board.game.to_json()


def test_a_bad_link_is_explained_and_a_lesson_is_still_there_after_a_reload(visit):
    board = visit("#play?players=me,hrad")
    expect(board.find(".bz-alert")).to_contain_text("hrad")
    assert board.page.url.endswith("hrad")
    board.page.goto(f"{SITE}#learn/fruit?language=zh")
    board.wait_for("lessons")
    expect(board.root).to_have_attribute("lang", "zh-Hans")
    expect(board.find(".bz-alert")).to_have_count(0)
    board.action("show-me").click()
    board.action("next").click()
    board.page.wait_for_function("history.state.lessons.at[1] === 1")
    board.page.reload()
    board.wait_for("lessons")
    assert tuple(board.session.view()["at"]) == (3, 1)


@pytest.mark.thorough
def test_a_deal_left_to_chance_is_the_same_after_a_reload(visit):
    board = visit("#play?level=seito")
    board.wait_for_ply(0)
    dealt = board.game.to_json()
    board.page.reload()
    board.wait_for_ply(0)
    assert board.game.to_json() == dealt


@pytest.mark.thorough
def test_back_goes_through_each_game_to_the_start(visit):
    board = visit()
    board.wait_for("setup")
    ids = {}
    for seed in (1, 2):
        board.page.goto(f"{SITE}#play?seed={seed}")
        board.wait_for_ply(0)
        play_a_turn(board)
        board.wait_for_address("#my-games/")
        ids[seed] = board.session.view()["id"]
    board.action("menu").click()
    board.action("open-editor").click()
    board.wait_for("editor")
    table = board.session.view()["draft"]["text"]
    board.page.reload()
    board.wait_for("editor")
    assert board.session.view()["draft"]["text"] == table
    for seed in (2, 1):
        board.page.go_back()
        board.page.wait_for_function("(id) => history.state.game.id !== id", arg=ids[seed])
        board.wait_for_ply(3)
        assert (board.game.seed, tuple(board.game.moves)) == (seed, TURN)
    board.page.go_back()
    board.wait_for("setup")
    expect(board.action("resume-game")).to_have_count(2)


@pytest.mark.thorough
def test_a_reload_keeps_the_game_where_the_browser_stores_nothing(visit):
    board = visit("#play?seed=3")
    board.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    board.page.reload()
    play_a_turn(board)
    board.page.reload()
    board.wait_for_ply(3)


@pytest.mark.thorough
def test_the_address_of_a_game_in_another_browser_says_how_to_send_one(visit):
    for fragment in ("#my-games/abc", "#game"):
        board = visit(fragment)
        expect(board.find(".bz-alert")).to_contain_text("Share a link")
        board.wait_for("setup")


@pytest.mark.thorough
def test_a_linked_game_opens_as_a_replay_and_its_review_outlives_a_reload(visit):
    game = recorded("autumn")
    fragment = "#" + bonsai.link(game).partition("#")[2]
    board = visit(fragment)
    board.wait_for_ply(0)
    board.page.reload()
    board.wait_for_ply(0)
    assert board.game.moves == game.moves
    expect(board.prompt).to_contain_text("This is how a finished game began.")
    expect(board.find(".bz-latest")).to_contain_text("Step through the game")
    board.page.goto(f"{SITE}#review")
    board.wait_for("review")
    board.page.reload()
    board.wait_for("review")
    board.page.go_back()
    board.wait_for("game")
    assert board.page.url == SITE + fragment


@pytest.mark.thorough
def test_a_teachers_words_stay_text(visit):
    words = '<img src=x onerror="document.title=1"><b>{n}</b>'
    lesson = bonsai.Lesson(words, bonsai.Step(words, choices=[words, "b"], answer="b"))
    board = visit("#" + bonsai.link(lesson).partition("#")[2])
    expect(board.root.get_by_role("button", name=words).last).to_be_visible()
    expect(board.find('img[src="x"]')).to_have_count(0)
