"""Notebook 4's dashboard, for the tests of each host."""

import nbformat

import bonsai_widget as bonsai
from bonsai_widget.engine.game import turn_plies
from bonsai_widget.engine.scoring import PARTS
from notebooks._source.source import SOURCES

(_SOURCE,) = (source for source in SOURCES if source.name == "4-scores.ipynb")
CODE = next(cell.text for cell in _SOURCE.cells() if cell.kind == "code")


def write_notebook(path):
    """A notebook with the dashboard's cell alone."""
    notebook = nbformat.read(_SOURCE.path, as_version=4)
    notebook.cells = [nbformat.v4.new_code_cell(CODE)]
    nbformat.write(notebook, path)


def use_the_dashboard(board):
    """Moves the board and then the slider, and sees the other two follow each time."""
    from playwright.sync_api import expect

    (game,) = bonsai.load_games(CODE)
    page = board.page
    slider = page.locator(".widget-slider:visible").first
    chart = page.locator(".jupyter-widgets .js-plotly-plot:visible").first

    def all_show(ply):
        board.wait_for_ply(ply)
        expect(slider.locator(".widget-readout")).to_have_text(str(ply), timeout=60_000)
        points = [str(getattr(game.copy(ply).score(), part)) for part in PARTS]
        expect(chart.locator(".bartext")).to_have_text(points, timeout=60_000)

    all_show(game.ply // 2)
    board.action("turn-forward").click()
    all_show(next(plies.stop for plies in turn_plies(game) if game.ply // 2 in plies))

    handle, track = slider.locator(".noUi-handle"), slider.locator(".noUi-base")
    handle.hover()
    box = track.bounding_box()
    page.mouse.down()
    for share in (0, 0.8):  # a fast drag, there and back
        page.mouse.move(box["x"] + share * box["width"], box["y"], steps=20)
    page.mouse.up()
    ply = round(float(handle.get_attribute("aria-valuenow")))
    assert abs(ply - game.ply * 0.8) <= 2
    all_show(ply)
