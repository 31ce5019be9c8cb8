"""A board takes the room that its `layout`, the box around it or the window gives it."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import BoardOnPage
from tests.browser.measures import MISFITS
from tests.positions import first, late, offers, several_goals_due

_PRELUDE = """
import ipywidgets as w
def make(**layout):
    board = bonsai.play(bonsai.Game.from_json(record))
    board.layout = w.Layout(**layout)
    return board
"""

#: Whether each board fills its widget's element, and no element around it cuts it off.
_FITS = """() => [...document.querySelectorAll(".bz-board")].every((board) => {
    const box = board.getBoundingClientRect();
    const own = board.closest(".bz-widget").getBoundingClientRect();
    if (Math.abs(own.width - box.width) > 2 || Math.abs(own.height - box.height) > 2) return false;
    for (let one = board; !one.matches(".jp-OutputArea"); one = one.parentElement) {
        const {right, bottom} = one.getBoundingClientRect();
        if (box.width && Math.max(box.right - right, box.bottom - bottom) > 2) return false;
    }
    return board.scrollHeight <= board.clientHeight + 1;
})"""


def show(lab, code):
    lab.run(f"record = {late().to_json()!r}{_PRELUDE}")
    lab.start_cell(code)
    return lab.page.locator(".bz-board:visible")


def size_of(board):
    board.page.wait_for_function(_FITS)
    assert BoardOnPage(board).at_rest().evaluate(MISFITS) == []
    box = board.bounding_box()
    return box["width"], box["height"]


def _thorough(*case):
    return pytest.param(*case, marks=pytest.mark.thorough)


@pytest.mark.parametrize(
    ("code", "sizes"),
    [
        ("w.HBox([make(), make()], layout={'width': '900px'})", [(450, None)] * 2),
        _thorough(
            "w.GridBox([make(), make()], layout={'grid_template_columns': '500px 250px',"
            " 'grid_template_rows': '300px'})",
            [(500, 300), (250, 300)],
        ),
        _thorough(
            "w.HBox([make(width='400px'), make(), w.Output(layout={'width': '150px'})],"
            " layout={'width': '900px', 'height': '500px'})",
            [(400, 500), (346, 500)],
        ),
        _thorough("w.Tab([make(), make()], layout={'height': '450px'})", [(None, None)]),
        _thorough("w.Accordion([make(), make()], selected_index=1)", [(None, None)]),
        _thorough(
            "w.AppLayout(header=w.Label(), center=make(), pane_heights=['50px', 1, 0],"
            " height='450px')",
            [(None, 400)],
        ),
    ],
)
def test_a_board_follows_the_box_around_it(lab, code, sizes):
    boards = show(lab, code)
    expect(boards).to_have_count(len(sizes))
    for board, wanted in zip(boards.all(), sizes, strict=True):
        for found, length in zip(size_of(board), wanted, strict=True):
            assert found == pytest.approx(length, abs=5) if length else found > 330


def test_a_height_is_taken_and_given_back_and_the_smaller_board_can_be_played(lab):
    board = BoardOnPage(show(lab, "(board := make())"))
    board.root.wait_for()
    usual = size_of(board.root)

    def has_height(value, pixels):
        lab.run(f"board.layout.height = {value!r}")
        expect(lab.page.locator(".bz-widget")).to_have_js_property("offsetHeight", pixels)
        assert size_of(board.root) == pytest.approx((usual[0], pixels), abs=2)

    has_height("700px", 700)
    has_height("300px", 300)
    board.action("summary").hover()
    tip, button = board.find(".bz-tooltip").bounding_box(), board.action("summary").bounding_box()
    assert tip["y"] == pytest.approx(button["y"] + button["height"], abs=10)
    assert tip["x"] < button["x"] < tip["x"] + tip["width"]
    board.play("cultivate")
    has_height(None, round(usual[1]))


@pytest.mark.parametrize("window", [(1280, 600), _thorough((1024, 700))])
def test_a_whole_turn_fits_a_small_laptop_with_the_file_browser_open(lab, window):
    usual = lab.page.viewport_size
    lab.page.set_viewport_size({"width": window[0], "height": window[1]})
    try:
        expect(lab.page.locator("#filebrowser")).to_be_visible()
        for game in (late(), first(offers("claim"), "4-players"), several_goals_due()):
            board = lab.show_game(game)
            expect(board.root).to_be_in_viewport(ratio=0.995)
            expect(board.find(".bz-side")).to_be_visible()
            size_of(board.root)
            assert board.find(".bz-pots").bounding_box()["height"] > 180
    finally:
        lab.page.set_viewport_size(usual)
