"""Colab's versions, in a real kernel and in Notebook 6. Colab's own page can't be tried here."""

import tomllib
from urllib.parse import urlsplit

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter
from packaging.requirements import Requirement
from playwright.sync_api import expect

import bonsai_widget as bonsai
from tests.hosts import visitor
from tests.hosts.environments import ROOT, Environment
from tests.hosts.serving import serving

COLAB = {
    "ipykernel": "6.17.1",
    "ipython": "7.34.0",
    "ipywidgets": "7.7.1",
    "plotly": "5.24.1",
    "traitlets": "5.7.1",
}
# widgetsnbextension 3.6.10 can't show any Output widget.
FRONT_END = ["notebook==6.5.7", "widgetsnbextension==3.6.1"]


def test_the_package_accepts_colabs_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = {need.name: need.specifier for need in map(Requirement, project["dependencies"])}
    accepted = {name for name in needs.keys() & COLAB if COLAB[name] in needs[name]}
    assert accepted == needs.keys() & COLAB >= {"ipywidgets", "plotly", "traitlets"}


def test_the_display_method_of_ipywidgets_7_does_not_hide_the_charts(monkeypatch):
    monkeypatch.setattr(ipywidgets.Widget, "_ipython_display_", lambda _: None, raising=False)
    board = bonsai.play()
    data, _ = DisplayFormatter().format(board)
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] != board.model_id


@pytest.mark.thorough
def test_installing_upgrades_nothing_and_the_board_and_its_charts_work(wheel, page, tmp_path):
    environment = Environment(tmp_path)
    environment.install(*FRONT_END, *(f"{name}=={one}" for name, one in COLAB.items()))
    environment.install(wheel)
    assert environment.versions(*COLAB) == COLAB

    script = next(tmp_path.glob("venv/**/plotly/package_data/plotly.min.js"))
    page.route("https://cdn.plot.ly/*", lambda route: route.fulfill(path=script))
    (tmp_path / "start.ipynb").write_bytes((ROOT / "notebooks/1-start.ipynb").read_bytes())
    command = [environment.program("jupyter-notebook"), "--no-browser", "--allow-root"]
    with serving([*command, "--ip=127.0.0.1"], tmp_path, environment.variables) as url:
        page.goto(urlsplit(url)._replace(path="/notebooks/start.ipynb").geturl())
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.info_reply?.status")
        page.wait_for_function("Jupyter.notebook.kernel.widget_manager")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        board = visitor.board_on(page)
        visitor.start_against_a_bot(board)
        visitor.play_at_a_persons_pace(board)
        visitor.follow_hints(board, turns=1)
        visitor.open_a_last_round(board)
        visitor.play_to_the_end(board)
        board.action("charts").click()
        frames = page.locator(".bz-with-charts iframe")
        expect(frames).to_have_count(4, timeout=visitor.PATIENCE)
        for frame in frames.all():
            frame.scroll_into_view_if_needed()
            frame.content_frame.locator(".js-plotly-plot .gtitle").wait_for()
