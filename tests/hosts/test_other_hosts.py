"""A whole game against a bot in Notebook 7, Voilà and marimo, at their newest, light and dark."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.hosts import visitor
from tests.hosts.environments import ROOT, Environment
from tests.hosts.serving import serving
from tests.notebooks import dashboard

pytestmark = pytest.mark.thorough

MARIMO_NOTEBOOK = """import marimo

app = marimo.App(width="full")


@app.cell
def _():
    import bonsai_widget as bonsai

    bonsai.play()
    return
"""
MARIMO_SETTINGS = '[display]\ntheme = "system"\n[runtime]\nauto_instantiate = true\n'


@pytest.fixture(scope="module")
def hosts(wheel, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("hosts"))
    environment.install(f"{wheel}[lab]", "notebook>=7", "marimo", "voila")
    return environment


@pytest.fixture
def home(tmp_path):
    (tmp_path / "start.ipynb").write_bytes((ROOT / "notebooks/1-start.ipynb").read_bytes())
    (tmp_path / "start.py").write_text(MARIMO_NOTEBOOK, encoding="utf-8")
    (tmp_path / ".marimo.toml").write_text(MARIMO_SETTINGS, encoding="utf-8")
    return tmp_path


def play(page, theme, has_charts=True):
    board = visitor.board_on(page)
    expect(board.root).to_have_attribute("data-theme", theme)
    visitor.start_against_a_bot(board)
    visitor.play_at_a_persons_pace(board)
    visitor.follow_hints(board, turns=3)
    visitor.play_to_the_end(board)
    if has_charts:
        visitor.see_the_charts(board)
    else:
        expect(board.action("charts")).to_be_hidden()
    visitor.solve_a_lessons_step(board)


def test_notebook_7(hosts, home, page):
    command = [hosts.program("jupyter-notebook"), "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    with serving(command, home, hosts.variables) as url:
        page.goto(urlsplit(url)._replace(path="/notebooks/start.ipynb").geturl())
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]').wait_for()
        # The indicator can show idle before the notebook takes a run, which is then dropped.
        for _ in range(10):
            page.locator(".jp-CodeCell .cm-content").first.click()
            page.keyboard.press("Control+Enter")
            page.wait_for_timeout(6000)
            if page.locator(".bz-board").count():
                break
        play(page, "light")


def test_voila(hosts, home, page):
    command = [hosts.program("voila"), "start.ipynb", "--no-browser", "--token", "--theme=dark"]
    with serving([*command, "--Voila.ip=127.0.0.1"], home, hosts.variables) as url:
        page.goto(url)
        play(page, "dark")


def test_the_dashboard_in_voila(hosts, home, page):
    dashboard.write_notebook(home / "dashboard.ipynb")
    command = [hosts.program("voila"), "dashboard.ipynb", "--no-browser", "--token"]
    with serving([*command, "--Voila.ip=127.0.0.1"], home, hosts.variables) as url:
        page.goto(url)
        dashboard.use_the_dashboard(visitor.board_on(page))


@pytest.mark.parametrize(("mode", "theme"), [("run", "light"), ("edit", "dark")])
def test_marimo(mode, theme, hosts, home, page):
    page.emulate_media(color_scheme=theme)
    command = [hosts.program("marimo"), mode, "start.py", "--headless", "--token"]
    with serving(command, home, hosts.variables | {"MARIMO_SKIP_UPDATE_CHECK": "1"}) as url:
        page.goto(url)
        play(page, theme, has_charts=False)
