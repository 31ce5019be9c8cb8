"""Clicks that come fast, late or during a cell."""

import pytest
from playwright.sync_api import expect

from bonsai_widget import Game
from tests.hosts import visitor

# Holds each message to the kernel back, in order, until `release`.
_HOLD = """() => {
    const send = WebSocket.prototype.send;
    const held = [];
    WebSocket.prototype.send = function (data) {
        held.push(() => send.call(this, data));
    };
    window.release = () => {
        WebSocket.prototype.send = send;
        for (const go of held.splice(0)) go();
    };
}"""


@pytest.fixture
def slow(lab):
    yield lambda: lab.page.evaluate(_HOLD)
    lab.page.evaluate("window.release()")


def test_a_turn_at_a_persons_pace(lab):
    board = lab.show("bonsai.play()")
    visitor.start_against_a_bot(board)
    visitor.play_at_a_persons_pace(board)


def test_placed_tiles_show_before_the_kernel_has_heard_of_them(lab, slow):
    board = lab.show("bonsai.play(level='seito', seed=1)")
    with lab.previews("place wood"):
        board.tile("wood").click()
    slow()
    board.play("place wood 0,1")
    expect(board.find('[data-part="wood 0,1"]')).to_be_visible()
    expect(board.find(".bz-latest")).to_contain_text("placed 1 wood")
    board.move("place leaf 0,2").click()  # beyond what was previewed
    expect(board.find(".bz-placed")).to_have_count(1)
    assert board.ply == 2
    lab.page.evaluate("release()")
    expect(board.find('[data-part="leaf 0,2"]')).to_be_visible()
    expect(board.find(".bz-placed")).to_have_count(0)


def test_a_cards_tip_goes_with_its_answer_or_when_the_pointer_leaves(lab, slow):
    board = lab.show("bonsai.play(seed=1)")
    tooltip = board.root.get_by_role("tooltip")
    board.move("meditate 4").hover()
    expect(tooltip).to_be_visible()
    board.play("meditate 4")
    expect(tooltip).to_have_count(0)

    board = lab.show("bonsai.play(seed=1)")
    slow()
    board.move("meditate 4").click()
    board.find("h2.bz-heading").hover()
    expect(tooltip).to_have_count(0)


def test_a_previewed_card_leaves_no_tip_on_its_empty_slot(lab):
    with lab.previews("meditate 2"):
        board = lab.show("bonsai.play(seed=0)")
    board.play("meditate 2")
    assert lab.value("board.ply") == 1
    expect(board.root.get_by_role("tooltip")).to_have_count(0)


def test_a_kernel_that_does_not_answer_is_reported(lab):
    board = lab.show("bonsai.play(seed=1)")
    lab.run("board.on_msg(board._receive, remove=True)")
    lab.page.evaluate("() => { window.now = Date.now; Date.now = () => now() - 60_000 }")
    board.move("meditate 4").click()
    lab.page.evaluate("() => { Date.now = now }")
    expect(board.find(".bz-alert")).to_contain_text("isn't answering")


def test_a_double_click_on_a_cell_is_not_told_that_it_is_full(lab):
    board = lab.show("bonsai.play(level='seito', seed=1)")
    board.play("cultivate", "place wood 0,1")
    lab.run("told = []; board.on_msg(lambda *message: told.append(message[1]['json']))")
    lab.page.mouse.down(click_count=2)
    lab.page.mouse.up(click_count=2)
    board.play("done")
    assert lab.value("[json.loads(one)['action']['do'] for one in told].count('play')") == 1


def test_a_click_on_an_earlier_turns_view_never_plays(lab, slow):
    seed = next(seed for seed in range(99) if Game(seed=seed).market[0] == "tool")
    board = lab.show(f"bonsai.play(seed={seed})")
    slow()
    board.move("meditate 1").click()
    board.move("meditate 4").click()
    lab.page.evaluate("release()")
    board.wait_for_ply(1)
    assert lab.value("board.game.moves") == ["meditate 1"]


def test_a_double_click_takes_one_card(lab):
    seed = next(seed for seed in range(99) if Game(1, seed).market[0] == "tool")
    board = lab.show(f"bonsai.play(players=1, seed={seed})")
    board.play("meditate 1")
    lab.page.mouse.down(click_count=2)
    lab.page.mouse.up(click_count=2)
    assert lab.value("board.game.moves") == ["meditate 1"]


def test_a_double_click_never_presses_what_takes_the_buttons_place(lab):
    board = lab.show("bonsai.play(players=['Mei', bonsai.Bot('easy', 1)], seed=1)")
    for moves in (["cultivate"], ["place wood 0,1", "done"]):
        board.play(*moves)
        lab.page.mouse.down(click_count=2)
        lab.page.mouse.up(click_count=2)
    expect(board.move("cultivate")).to_be_visible()  # the bot was not paused
    assert lab.value("board.game.moves[:3]") == ["cultivate", "place wood 0,1", "done"]


def test_after_thousands_of_moves_from_a_cell_the_board_shows_the_last(lab):
    board = lab.show("bonsai.play(seed=1)")
    lab.run("for _ in range(3000): board.game.play('cultivate'); board.game.play('done')")
    board.wait_for_ply(6000)
    board.play("cultivate")
    assert lab.value("board.ply") == 6001


def test_a_board_that_a_busy_page_loads_late_still_hears_the_kernel(lab):
    # anywidget's patience runs out at once, and the module loads a second later.
    lab.page.evaluate(
        """() => {
            const {timeout} = AbortSignal, {createObjectURL} = URL;
            AbortSignal.timeout = () => {
                AbortSignal.timeout = timeout;
                return AbortSignal.timeout(0);
            };
            URL.createObjectURL = (blob) => {
                URL.createObjectURL = createObjectURL;
                const wait = "await new Promise((done) => setTimeout(done, 1000));";
                return createObjectURL(new Blob([wait, blob], {type: blob.type}));
            };
        }"""
    )
    lab.start_cell("board = bonsai.play(level='seito'); board.game.play('cultivate'); board")
    board = lab.board()
    board.wait_for_ply(1)
    lab.run("board.game.play('place wood 0,1')")
    board.wait_for_ply(2)
    board.play("done")
    assert lab.value("board.ply") == 3
