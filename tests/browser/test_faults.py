"""A fault in the page's own code is told, and the game goes on."""

import pytest
from playwright.sync_api import expect

# Spoils what the kernel sends, as a faulty host might.
_SPOIL_PREVIEWS = """
def spoiled(content, send=board.send):
    reply = json.loads(content["json"])
    for preview in reply.get("previews", {}).values():
        preview.update(%r)
    send({"json": json.dumps(reply)})
board.send = spoiled
"""


@pytest.mark.parametrize("spoilt", [{"scenes": None}, {"table": {"players": None}}], ids=str)
def test_after_a_preview_that_cannot_be_drawn_the_board_says_so_and_plays_on(
    lab, page_errors, spoilt
):
    board = lab.show("bonsai.play(seed=1)")
    lab.run(_SPOIL_PREVIEWS % spoilt)
    with lab.previews("place wood"):
        board.tile("wood").click()
    with page_errors.expected("TypeError"):
        board.move("place wood 0,1").click()
        expect(board.root.get_by_role("alert")).to_contain_text("went wrong in the page")
        board.wait_for_ply(2)
    board.play("done")
    board.action("close").click()
    expect(board.root.get_by_role("alert")).to_be_empty()
    assert lab.value("board.game.moves") == ["cultivate", "place wood 0,1", "done"]


def test_a_view_that_cannot_be_drawn_is_named_and_leaves_ways_out(lab, page_errors):
    board = lab.show("bonsai.play(seed=1)")
    board.play("cultivate", "done")
    with page_errors.expected("TypeError"):
        lab.run("board._trees = 'null'")
        expect(board.root).to_contain_text("could not be drawn")
        board.action("retry").click()
        expect(board.root).to_contain_text("TypeError")
    saved = board.download("download").read_text(encoding="utf-8")
    assert lab.value(f"bonsai.Game.from_json({saved!r}).moves") == ["cultivate", "done"]
    board.action("new-game").click()
    board.action("start").click()
    board.play("cultivate")


def test_an_error_after_a_reply_is_told_but_another_programs_is_not(lab, page_errors):
    board = lab.show("bonsai.play(seed=1)")
    with page_errors.expected("a neighbour's"):
        lab.page.evaluate("""reportError(new Error("a neighbour's"))""")
    expect(board.root.get_by_role("alert")).to_be_empty()

    lab.run("while not board.game.is_over: board.game.play(board.game.legal_moves()[0])")
    lab.page.evaluate(
        """() => {
            const {createObjectURL} = URL;
            URL.createObjectURL = (blob) => {
                if (!blob.type.includes("svg")) return createObjectURL(blob);
                URL.createObjectURL = createObjectURL;
                throw new Error("planted");
            };
        }"""
    )
    with page_errors.expected("planted"):
        board.action("export-svg").click()
        expect(board.root.get_by_role("alert")).to_contain_text("planted")
