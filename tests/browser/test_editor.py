"""The table editor, by mouse and keys. `test_phone.py` enters a tree by touch."""

from playwright.sync_api import expect


def test_a_table_is_edited_kept_hinted_and_played_on(lab):
    board, keys = lab.show("bonsai.sandbox()"), lab.page.keyboard
    board.tile("fruit").click()
    board.click_cell((0, 1))
    expect(board.find(".bz-goal.bz-orange").first).to_have_text("1 of 3 fruit")
    expect(board.prompt).to_contain_text("A fruit needs two leaves")
    board.find('[data-fault="0,1"]').click()
    expect(board.find(".bz-tooltip")).to_contain_text("A fruit needs two leaves")
    board.find('[data-cell="0,1"]').focus()
    for key in ("2", "ArrowLeft", "Enter"):
        keys.press(key)
    expect(board.find(":focus")).to_have_accessible_name("Row 1, column -1: leaf")
    expect(board.find(".bz-total strong")).to_have_text("10")

    # A drag moves the grid, and places nothing.
    x, y = board.point_of((0, 4))
    lab.page.mouse.move(x, y)
    lab.page.mouse.down()
    lab.page.mouse.move(x + 50, y, steps=3)
    lab.page.mouse.up()
    assert round(board.point_of((0, 4))[0] - x) == 50
    board.action("editor-menu").click()
    board.action("mirror").click()
    keys.press("Escape")
    assert board.point_of((1, 1))[0] < board.point_of((0, 1))[0]
    board.find('[data-cell="-1,1"]').focus()
    keys.press("ArrowLeft")
    expect(board.find(":focus")).to_have_attribute("data-cell", "0,1")

    # A click that takes no focus, as in Safari, still enters the name.
    board.find('[data-tab="players"]').click()
    board.find('[data-field="name-1"]').press_sequentially("Mei")
    board.find('[data-tab="score"]').dispatch_event("click")
    expect(board.find(".bz-score-pad")).to_contain_text("Mei")

    board = lab.show("bonsai.sandbox()")
    board.action("editor-menu").click()
    for action in ("forget-table", "restore-table", "close"):
        board.action(action).click()
    board = lab.show("bonsai.sandbox()")
    board.action("reopen-table").click()
    expect(board.find(".bz-total strong")).to_have_text("10")
    board.action("hint").click()
    board.find('[data-problem="tree"]').click()
    board.tile("prune").click()
    board.click_cell((0, 1))
    expect(board.find(".bz-total strong")).to_have_text("3")
    board.action("hint").click()
    board.find('[data-problem="market"]').click()
    board.action("deal-market").click()
    expect(board.action("deal-market")).to_have_count(0)
    board.action("hint").click()
    expect(board.find("[data-slot][data-pointed]")).to_have_count(1)
    expect(board.prompt).to_contain_text("Hint: take the card")
    board.action("follow-hint").click()
    board.action("undo").click()
    lab.wait_for_replies()

    # As in a frame that is refused both ways to copy.
    lab.page.evaluate("void (document.execCommand = () => false)")
    lab.page.evaluate(
        "Object.defineProperty(navigator, 'clipboard', {value: undefined, configurable: true})"
    )
    board.action("editor-menu").click()
    board.action("copy-position").click()
    expect(board.find(".bz-dialog")).to_contain_text("The text is selected")
    selected = lab.page.evaluate("`${getSelection()}`")
    lab.page.evaluate("delete navigator.clipboard, delete document.execCommand")
    assert selected == lab.value("board.game.position_text()")
    keys.press("Escape")
    board.action("play-from-here").click()
    board.action("start").click()
    board.move("meditate 1").wait_for()
    assert lab.value("[board.game.position_text(), board.game.seats[0].name]") == [selected, "Mei"]
