"""The mirrored pot: only the drawing changes."""

from playwright.sync_api import expect

from tests.positions import finished


def mirror(board):
    board.action("menu").click()
    board.action("mirror").click()
    board.action("close").click()


def left_of(element):
    return element.bounding_box()["x"]


def test_clicks_arrows_figures_and_words_follow_the_mirrored_drawing(lab):
    board = lab.show("bonsai.play(seed=1, players=2, goals=['blue', 'pink', 'green'])")
    goal = board.find(".bz-goal.bz-blue").first
    lab.page.wait_for_function("!document.querySelector('.bz-goal [style*=data]')")
    picture = goal.locator(".bz-sprite").get_attribute("style")
    mirror(board)
    assert "left side" in goal.get_attribute("aria-label")
    assert goal.locator(".bz-sprite").get_attribute("style") != picture

    board.tile("wood").click()
    assert board.point_of((0, 1))[0] < board.point_of((-1, 1))[0]
    board.move("place wood -1,1").focus()
    expect(board.move("place wood -1,1")).to_have_accessible_name(
        "Place wood: row 1, column 1, +0 points"
    )
    assert board.find(".bz-gain text").evaluate("(text) => text.getScreenCTM().a") > 0
    board.click_cell((3, 3))
    refused = board.find(".bz-refused").bounding_box()
    assert refused["x"] < board.point_of((3, 3))[0] < refused["x"] + refused["width"]
    board.click_cell((0, 1))
    board.wait_for_ply(2)
    assert lab.value("str(board.last_move)") == "place wood 0,1"

    board.play("done", "cultivate", "place wood 0,1")
    cells = board.find(".bz-cell")
    cells.first.focus()
    lab.page.keyboard.press("ArrowLeft")
    assert left_of(board.find(".bz-cell:focus")) < left_of(cells.first)


def test_the_browser_keeps_the_choice_for_games_and_their_pictures_but_not_for_lessons(lab):
    def exported(board):
        return board.download("export-svg").read_text(encoding="utf-8")

    board = lab.show_game(finished())
    plain = exported(board)
    mirror(board)
    board = lab.show_game(finished())
    assert exported(board).count("scale(-1 1)") == plain.count("scale(-1 1)") + 1
    for expression in ("bonsai.learn()", "bonsai.walkthrough('winter')"):
        assert lab.show(expression).root.get_attribute("data-mirrored") is None
