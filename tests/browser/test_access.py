"""The keyboard and screen readers."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.positions import finished, first, late, offers

AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
_CELLS = "jupyterapp.shell.currentWidget.content.widgets.map((cell) => cell.model.toJSON().source)"


def tab_to(board, control):
    for _ in range(80):
        if control.evaluate("(one) => one === document.activeElement"):
            return
        board.page.keyboard.press("Tab")
    raise AssertionError("Tab never gets there")


def test_a_turn_is_played_by_keyboard_with_the_focus_in_sight(lab):
    board, keys = lab.show("bonsai.play(seed=1)"), lab.page.keyboard
    board.root.focus()
    tab_to(board, board.tile("wood"))
    expect(board.tile("wood")).to_have_css("outline-style", "solid")
    keys.press("Enter")
    expect(board.move("place wood -1,1")).to_be_focused()
    keys.press("ArrowRight")
    expect(board.move("place wood 0,1")).to_be_focused()
    expect(board.move("place wood 0,1")).to_have_accessible_name(
        "Place wood: row 1, column 1, +0 points"
    )
    expect(board.find(".bz-ghost")).to_be_visible()
    keys.press("Enter")
    expect(board.move("done")).to_be_focused()
    keys.press("Space")
    board.wait_for_ply(3)
    expect(board.root.get_by_role("status").last).to_contain_text("cultivated, and placed 1 wood")
    expect(board.move("meditate 1")).to_be_focused()
    keys.press("Control+z")
    board.wait_for_ply(2)


def test_the_focus_goes_on_from_a_card_to_the_choice_that_it_brings(lab):
    board = lab.show("bonsai.play(seed=0)")
    board.root.focus()
    tab_to(board, board.move("meditate 2"))
    lab.page.keyboard.press("Enter")
    expect(board.move("choose wood")).to_be_focused()


def test_keys_never_reach_the_notebook_but_for_running_and_saving(lab):
    board, keys = lab.show("bonsai.play(seed=1)"), lab.page.keyboard
    # The button that was clicked has gone, which is when focus tends to fall to the notebook.
    board.play("cultivate", "place wood 0,1", "done")
    cells = lab.page.evaluate(_CELLS)
    for key in ("d", "d", "a", "b", "x", "z", "m", "1", "ArrowDown", "Escape", "d", "d"):
        keys.press(key)
    assert lab.page.evaluate(_CELLS) == cells
    assert lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex") == 0
    assert board.ply == 3

    with lab.page.expect_request(
        lambda request: request.method == "PUT" and lab.path in request.url
    ):
        keys.press("Control+s")
    keys.press("Shift+Enter")
    board.wait_for_ply(0)


def _click(action):
    return lambda board: board.action(action).first.click()


def _pick(board):
    board.tile("wood").click()


SIGHTS = [
    ("bonsai.play()", None),
    ("bonsai.learn()", _click("contents")),
    ("bonsai.learn('goals')", None),
    ("bonsai.sandbox()", None),
    (late, _pick),
    (late, _click("enlarge")),
    (lambda: late("emperor"), _click("log")),
    (lambda: first(offers("claim")), None),
    (finished, None),
    (late, _click("summary")),
]


@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_axe_finds_nothing_serious(lab, dark):
    lab.page.evaluate(f"() => {{ (function (define) {{ {AXE.read_text(encoding='utf-8')} }})() }}")
    lab.page.emulate_media(reduced_motion="reduce")
    lab.set_theme(dark)
    findings = []
    try:
        for source, act in SIGHTS:
            board = lab.show(source) if isinstance(source, str) else lab.show_game(source())
            if act:
                act(board)
            findings += board.root.evaluate(
                """async (root) => (await axe.run(root, {resultTypes: ["violations"]})).violations
                    .filter(({impact}) => ["serious", "critical"].includes(impact))
                    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
            )
    finally:
        lab.set_theme(dark=False)
        lab.page.emulate_media(reduced_motion="no-preference")
    assert findings == []
