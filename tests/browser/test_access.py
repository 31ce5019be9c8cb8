"""The keyboard, screen readers, forced colours and a translated page."""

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


def test_a_sheet_blocks_its_own_board_and_nothing_else(lab):
    board, keys = lab.show("bonsai.play(players=2, seed=1)"), lab.page.keyboard
    other = lab.show("bonsai.play(seed=2)", cell=1)
    board.action("summary").click()
    for stop in (board.action("close"), board.find(".bz-summary-columns")):
        keys.press("Tab")
        expect(stop).to_be_focused()
    keys.press("Tab")
    expect(board.find(":focus")).to_have_count(0)
    other.play("cultivate")

    board.action("close").click()
    expect(board.action("summary")).to_be_focused()
    board.play("cultivate")


def test_what_is_drawn_behind_a_sheet_takes_no_focus(lab):
    board = lab.show("bonsai.play(seed=1)")
    board.action("summary").click()
    game = first(offers("claim"))
    lab.run(f"board.game = bonsai.Game.from_json({game.to_json()!r})")
    board.wait_for_ply(game.ply)
    board.action("close").focus()
    board.find(".bz-goal-choice button").first.focus()
    expect(board.action("close")).to_be_focused()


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


def _open_tab(tab):
    return lambda board: board.find(f'[data-tab="{tab}"]').click()


def _pick(board):
    board.tile("wood").click()


SIGHTS = [
    ("bonsai.play()", None),
    ("bonsai.learn()", _click("contents")),
    ("bonsai.learn('goals')", None),
    ("bonsai.sandbox('leaf 0,3')", None),
    *(("bonsai.sandbox(bonsai.Game(3))", _open_tab(tab)) for tab in ("cards", "players", "table")),
    (
        "bonsai.learn(bonsai.Lesson('Quiz', bonsai.Step('Which?', choices=[1, 2], answer=2,"
        " enlarge='seishi', highlight='score')))",
        None,
    ),
    (late, _pick),
    (late, _click("enlarge")),
    (lambda: late("emperor"), _click("log")),
    (lambda: first(offers("claim")), None),
    (finished, None),
    (late, _click("summary")),
]


@pytest.mark.parametrize(
    "dark", [False, pytest.param(True, marks=pytest.mark.thorough)], ids=["light", "dark"]
)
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
                lab.wait_for_replies()
            findings += board.root.evaluate(
                """async (root) => (await axe.run(root, {
                    resultTypes: ["violations"],
                    rules: {"label-content-name-mismatch": {enabled: true}},
                })).violations
                    .filter(({impact}) => ["serious", "critical"].includes(impact))
                    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
            )
    finally:
        lab.set_theme(dark=False)
        lab.page.emulate_media(reduced_motion="no-preference")
    assert findings == []


def test_ctrl_z_works_on_a_russian_layout_and_never_behind_a_dialog(lab):
    board = lab.show("bonsai.play(seed=1)")
    board.play("cultivate", "place wood 0,1", "done")
    for dialog in ("summary", "menu"):
        board.action(dialog).click()
        lab.page.keyboard.press("Control+z")
        lab.page.keyboard.press("Escape")
    assert lab.value("board.ply") == 3
    board.root.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    board.wait_for_ply(2)


def test_enter_in_the_form_starts_the_game_and_shift_enter_runs_no_cell(lab):
    board = lab.show("bonsai.play()")
    identity = lab.value("id(board)")
    name = board.find('[data-field="name-1"]')
    name.fill("Mei")
    name.press("Shift+Enter")
    name.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    assert lab.value("[id(board), repr(board)]") == [identity, "<Board: setup>"]
    name.press("Enter")
    expect(board.prompt).to_contain_text("Mei")


def test_in_forced_colours_what_is_chosen_looks_different(lab):
    def looks(control):
        return control.evaluate("(one) => getComputedStyle(one).backgroundColor")

    lab.page.emulate_media(forced_colors="active")
    try:
        board = lab.show("bonsai.play()")
        chosen, other = (board.find(f'[data-option="{one}"]') for one in ("rivals", "solo"))
        assert looks(chosen) != looks(other)
        board = lab.show("bonsai.play(seed=1)")
        board.action("hint").click()
        expect(board.find("button[data-pointed]").first).to_have_css("outline-style", "solid")
        board.tile("wood").click()
        assert looks(board.find('.bz-tile[aria-pressed="true"]')) != looks(board.action("cancel"))
    finally:
        lab.page.emulate_media(forced_colors="none")


# As Chrome does: each text, and each that comes later, is swapped for two <font> elements.
TRANSLATE = """(root) => {
    const translate = () => {
        root.normalize();
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter(({parentElement}) => !parentElement.closest("font, svg"))) {
            const outer = document.createElement("font");
            outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
            text.replaceWith(outer);
        }
    };
    new MutationObserver(translate).observe(root, {childList: true, subtree: true});
    translate();
}"""


def test_a_translated_board_follows_the_game_and_stays_translated(lab):
    def words(board):
        return "".join(board.root.inner_text().split())

    board = lab.show("bonsai.play(players=2, seed=1)")
    twin = lab.show("bonsai.play(board.game)", cell=1)
    board.root.evaluate(TRANSLATE)
    for move in ("cultivate", "place wood 0,1", "done", "meditate 4", "meditate 2"):
        board.play(move)
        twin.wait_for_ply(board.ply)
        lab.page.mouse.move(0, 0)
        expect(board.find(".bz-tooltip")).to_have_count(0)
        assert words(board) == words(twin).upper()
