"""A phone of 390 by 664, played by touch. Like an iPhone, it has no `requestFullscreen`."""

import random
import re

import pytest
from playwright.sync_api import expect

from bonsai_widget import Kind, Tree
from tests.browser.lab import Lab
from tests.browser.measures import MISFITS
from tests.positions import finished, first, late, offers, several_goals_due

SCREEN = {"width": 390, "height": 664}
_NO_FULL_SCREEN = """
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
"""

# The controls that are off the screen, covered, or too small for a finger.
OUT_OF_REACH = """(root) => {
    const controls = root.querySelectorAll("[data-move], [data-tile], [data-action]");
    const faults = [...controls].filter((one) => {
        const {x, y, width, height, right, bottom} = one.getBoundingClientRect();
        const least = one.matches(".bz-cell") ? 24 : 36;
        const reached = one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        const within = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        return width && !(reached && within && Math.min(width, height) >= least);
    });
    const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
    return [...faults, ...(scrolls ? [root] : [])].map((one) => one.outerHTML.slice(0, 160));
}"""


@pytest.fixture(scope="module")
def shared_phone(browser, server):
    lab = Lab(
        browser,
        server,
        before_load=lambda page: page.add_init_script(_NO_FULL_SCREEN),
        viewport=SCREEN,
        has_touch=True,
        is_mobile=True,
        locale="zh-CN",
        reduced_motion="reduce",
    )
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    yield lab
    lab.close()


@pytest.fixture
def phone(shared_phone):
    shared_phone.reset()
    return shared_phone


def full_screen(board):
    board.action("fullscreen").tap()
    expect(board.page.locator(".bz-layer")).to_be_visible()
    assert board.root.bounding_box() == {"x": 0, "y": 0, **SCREEN}
    return board


def in_phase(phase, mode):
    return lambda: first(lambda game: game.position.phase == phase and game.ply > 40, mode)


TURNS = {
    "action": late,
    "place": in_phase("place", "3-players"),
    "choose": in_phase("master-tile", "2-players"),
    "goal": in_phase("goals", "seito"),
    "goals": several_goals_due,
    "discard": in_phase("discard", "summer"),
    "prune": lambda: first(offers("prune"), policy="choker"),
    "two-pots": in_phase("place", "emperor"),
}


# The first player's tree after `normal` has played Game(2, seed=5) against itself.
FINISHED_TREE = Tree.parse(
    "wood -1,1; wood 0,1; wood -2,1; wood 0,2; wood -3,1; wood -3,0; wood -4,1; leaf -3,-1;"
    "leaf -2,-1; leaf -4,0; leaf -5,1; leaf 1,1; leaf -5,2; leaf -4,2; leaf -3,2; leaf -2,2;"
    "leaf -1,2; leaf 1,2; leaf -1,3; leaf 0,3; flower -4,-1; flower 2,2; flower -4,3; flower -2,4;"
    "flower -1,4; fruit -2,-2; fruit 2,1; fruit -6,2; fruit -5,3; fruit 1,3"
)


def test_the_editor_takes_30_tiles_in_34_taps_and_nothing_moves_under_the_finger(phone):
    board = full_screen(phone.show("bonsai.sandbox()"))
    board.find(".bz-editor-tools").click(trial=True)  # waits until it has stopped moving
    board.at_rest()
    tiles = [(cell, kind) for cell, kind in FINISHED_TREE.tiles().items() if cell != (0, 0)]
    random.Random(1).shuffle(tiles)
    # Aimed before the first tap, so the tree comes out right only if the view stays put.
    points = {cell: board.point_of(cell) for cell, _ in tiles}
    assert points[0, 1][0] - points[-1, 1][0] > 31.9
    taps = 0
    for kind in reversed(Kind):  # the worst order: no tile has its neighbours yet
        board.tile(kind).tap()
        taps += 1
        for cell in (cell for cell, its_kind in tiles if its_kind is kind):
            phone.page.touchscreen.tap(*points[cell])
            taps += 1
    expect(board.find(".bz-editor-text textarea")).to_have_value(str(FINISHED_TREE))
    expect(board.find(".bz-total strong")).to_have_text(str(FINISHED_TREE.score().total))
    assert (len(tiles), taps) == (30, 34)
    assert board.at_rest().evaluate(OUT_OF_REACH) == []


def test_each_phase_of_a_turn_fits_the_full_screen_in_both_languages(phone):
    board = full_screen(phone.show("bonsai.play(seed=1)"))
    for name, make in TURNS.items():
        game = make()
        phone.run(f"board.game = bonsai.Game.from_json({game.to_json()!r})")
        board.wait_for_ply(game.ply)
        for tag in ("en", "zh-Hans"):
            board.action("language").tap()
            expect(board.root).to_have_attribute("lang", tag)
            assert board.at_rest().evaluate(OUT_OF_REACH) == [], (name, tag)
        assert board.find(".bz-market").is_visible() == (name != "goals")


def test_goals_rivals_the_checklist_and_the_log_are_one_tap_away(phone):
    def opens(action, part):
        expect(board.find(f"{part}:visible")).to_have_count(0)
        board.action(action).tap()
        expect(board.find(f"{part}:visible")).to_be_in_viewport(ratio=1)

    board = full_screen(phone.show_game(late()))
    opens("show-goals", ".bz-goals")
    board.action("close").tap()
    opens("show-rivals", ".bz-rivals")
    board.find(".bz-side-sheet .bz-rival").first.tap()
    expect(board.find(".bz-enlarged")).to_be_in_viewport(ratio=1)
    for left in (1, 0):
        phone.page.keyboard.press("Escape")
        expect(board.find(".bz-dialog")).to_have_count(left)
    opens("log", ".bz-log")
    expect(board.find(".bz-slider")).to_be_in_viewport(ratio=1)
    phone.run("board.game = bonsai.Game(scenario='emperor', seed=1)")
    opens("show-conditions", ".bz-conditions")


def test_leaving_the_full_screen_puts_the_board_back_where_it_was(phone):
    board = phone.show("bonsai.play(seed=1)")
    board.action("fullscreen").scroll_into_view_if_needed()
    before = board.root.bounding_box()
    full_screen(board).action("fullscreen").tap()
    expect(phone.page.locator(".bz-layer")).to_have_count(0)
    assert board.root.bounding_box() == before
    board.play("cultivate")


def test_a_chinese_phone_plays_by_touch_in_chinese(phone):
    board = phone.show("bonsai.play(players=4, seed=1)")
    expect(board.prompt).to_contain_text("冥想")
    expect(board.find(".bz-latest")).to_contain_text("点一下卡牌就会拿走它")
    board.find(".bz-slot-tiles.bz-info").last.tap()
    expect(board.root.get_by_role("tooltip")).to_contain_text("还给你")
    assert board.ply == 0
    board.tile("wood").tap()
    board.move("place wood 0,1").tap()
    board.move("done").tap()
    board.wait_for_ply(3)
    for expression in ("bonsai.play()", "bonsai.learn()"):
        assert phone.show(expression).at_rest().evaluate(MISFITS) == []
    for game in (late(), finished("4-players")):
        assert phone.show_game(game).at_rest().evaluate(MISFITS) == []


def test_by_touch_a_prune_is_previewed_and_then_confirmed(phone):
    game = first(offers("prune"), policy="choker")
    board = phone.show_game(game)
    board.move(game.legal_moves()[0]).tap()
    expect(board.find(".bz-removed")).to_be_visible()
    assert phone.value("board.ply") == game.ply
    board.action("confirm").tap()
    board.wait_for_ply(game.ply + 1)


def test_an_alert_a_new_screen_and_the_log_come_into_view(phone):
    board = phone.show("bonsai.play()")
    seed = board.find('[data-field="seed"]')
    seed.fill("tree")
    board.action("start").tap()
    expect(board.find(".bz-alert")).to_be_in_viewport(ratio=1)
    expect(seed).to_be_in_viewport()
    seed.fill("1")
    board.action("start").tap()
    for part in (".bz-header", ".bz-market", ".bz-prompt"):
        expect(board.find(part)).to_be_in_viewport(ratio=0.95)
    board.action("log").evaluate("(button) => button.scrollIntoView({block: 'end'})")
    board.action("log").tap()
    expect(board.find(".bz-log")).to_be_in_viewport(ratio=0.95)


def test_neither_a_bot_nor_a_cell_scrolls_the_notebook(phone):
    seats = "[bonsai.Bot('random'), bonsai.Bot('random')]"
    board = phone.show("bonsai.play()")
    board.action("start").scroll_into_view_if_needed()
    top = board.root.bounding_box()["y"]
    assert top < -200
    phone.run(f"board.game = bonsai.Game({seats}, seed=1)")
    board.root.evaluate("(root) => root.focus({preventScroll: true})")
    expect(board.root).to_have_attribute("data-ply", re.compile(r"^([2-9]|\d\d+)$"))
    phone.run(f"board.game = bonsai.Game.from_json({finished().to_json()!r})")
    expect(board.find(".bz-score-pad")).to_be_attached()
    expect(board.find(".bz-header")).not_to_be_in_viewport()


def test_a_scenarios_set_up_leads_to_its_walk_through_and_back(phone):
    board = full_screen(phone.show("bonsai.play()"))
    for option in ("scenario", "winter"):
        board.find(f'[data-option="{option}"]').tap()
    board.action("walkthrough").tap()
    board.wait_for_ply(0)
    phone.page.wait_for_timeout(600)  # or the next tap could count as a double tap's second half
    board.action("next-note").tap()
    expect(board.find(".bz-advice")).to_be_in_viewport(ratio=1)
    board.action("to-setup").tap()
    expect(board.find('[data-option="winter"]')).to_have_attribute("aria-pressed", "true")
