"""The board beside other widgets, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.positions import finished

_DASHBOARD = """
import ipywidgets
board = bonsai.replay(game)
slider = ipywidgets.IntSlider(max=game.ply, layout={{"width": "700px"}})
player = ipywidgets.Play(max=5, interval=20)
ipywidgets.{link}((board, "shown_ply"), (slider, "value"))
ipywidgets.jsdlink((player, "value"), (board, "shown_ply"))
heard = []
board.observe(lambda change: heard.append(change.new), "shown_ply")
ipywidgets.VBox([ipywidgets.HBox([player, slider]), board])
"""


def drag_to_the_end(page, slider):
    box = slider.bounding_box()
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + 3, y)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 40, y, steps=25)
    page.mouse.up()


@pytest.mark.parametrize("link", [pytest.param("link", marks=pytest.mark.thorough), "jslink"])
def test_a_fast_drag_on_either_slider_ends_on_its_last_value_with_no_echo(lab, link):
    game, page = finished(), lab.page
    lab.run(f"game = bonsai.Game.from_json({game.to_json()!r})")
    lab.start_cell(_DASHBOARD.format(link=link))
    board, readout = lab.board(), page.locator(".widget-readout")
    for slider in (page.locator(".noUi-base"), board.find("input[type=range]")):
        slider.scroll_into_view_if_needed()
        drag_to_the_end(page, slider)
        board.wait_for_ply(game.ply)
        expect(readout).to_have_text(str(game.ply))
        heard = lab.value("heard")
        assert heard == sorted(set(heard))
        assert heard[-1] == game.ply
        lab.run("board.shown_ply = 0; heard.clear()")
        board.wait_for_ply(0)
        expect(readout).to_have_text("0")
    page.locator(".widget-play button").first.click()
    board.wait_for_ply(5)


def test_marks_stay_text_a_click_selects_a_cell_and_show_leaves_the_tree_alone(lab):
    board = lab.show("bonsai.play(players=2, seed=1)")
    lab.run('board.marks = {"meditate 3": "<b>+5</b>", (0, 1): "<i>A", "cultivate": 2}')
    expect(board.move("meditate 3")).to_contain_text("<b>+5</b>")
    expect(board.move("cultivate")).to_contain_text("2")
    expect(board.find('[data-mark="0,1"] text')).to_have_text("<i>A")

    board.play("cultivate", "place wood 0,1")
    assert lab.value("board.selected_cell") == [0, 1]
    lab.run("board.show = []")
    expect(board.find("button:visible")).to_have_count(0)
    board.click_cell((0, 0))
    assert lab.value("board.selected_cell") == [0, 0]
    lab.run('board.show = ["goals"]')
    expect(board.find(".bz-goals")).to_be_visible()
    expect(board.find(".bz-market")).to_have_count(0)


def test_a_tree_alone_has_no_goals_beside_it_and_is_no_taller_than_it_is_wide(lab):
    won = 'bonsai.walkthrough("autumn").game'
    board = lab.show(f'bonsai.Board({won}, show=[], layout={{"width": "350px"}})')
    expect(board.find("button:visible")).to_have_count(0)
    expect(board.root).to_have_css("height", "350px")
