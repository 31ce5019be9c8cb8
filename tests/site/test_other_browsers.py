"""A whole game in Firefox and in WebKit, on the site and in JupyterLab.

Playwright drives only its own builds of those two, so these use WebDriver and the system's.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import nbformat
import pytest

from bonsai_widget import Game
from notebooks._source.jupyter import jupyter_lab
from tests.hosts.visitor import PATIENCE
from tests.site.visitor import STORED_GAMES

pytestmark = pytest.mark.thorough

_KERNEL_IS_READY = """const panel = window.jupyterapp?.shell.currentWidget;
    return panel?.sessionContext?.session?.kernel?.status === "idle"
        && !document.querySelector("#jupyterlab-splash")"""
_NEXT_MOVE = """if (document.querySelector(".bz-score-pad")) return "over";
    const moves = [...document.querySelectorAll("[data-move]")].map((one) => one.dataset.move);
    return moves.find((move) => move.startsWith("meditate")) ?? moves[0]"""
_TOTALS = """return [...document.querySelectorAll(".bz-score-pad tfoot td")]
    .map((one) => one.textContent)"""
_PLY = "return document.querySelector('.bz-board').dataset.ply"
# WebDriver tells of no errors, so the page collects them from the first time that it is asked.
_NEW_ERRORS = """if (!window.errors) {
        window.errors = [];
        const {error} = console;
        console.error = (...parts) => (errors.push(parts.join(" ")), error(...parts));
        addEventListener("error", ({message}) => errors.push(message));
        addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
    }
    return errors.splice(0)"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def firefox():
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    options = FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with Firefox(options, FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    path = program("WebKitWebDriver")
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitGTKService(path, env=os.environ | display)
            with WebKitGTK(WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Page:
    def __init__(self, driver, page_errors):
        self.driver, self._page_errors = driver, page_errors

    def collect_errors(self):
        for text in self.driver.execute_script(_NEW_ERRORS):
            self._page_errors.add(text)

    def until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        self.collect_errors()
        return WebDriverWait(self.driver, PATIENCE / 1000, 0.1).until(lambda _: condition())

    def wait_for(self, script):
        return self.until(lambda: self.driver.execute_script(script))

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements("css selector", selector))

    def click(self, selector):
        self.find(selector)[0].click()

    def play(self, move):
        ply = self.driver.execute_script(_PLY)
        self.click(f'[data-move="{move}"]')
        self.until(lambda: self.driver.execute_script(_PLY) != ply)


@pytest.fixture(params=[firefox, webkit])
def page(request, page_errors):
    with request.param() as driver:
        driver.set_window_size(1366, 950)
        page = Page(driver, page_errors)
        yield page
        page.collect_errors()


def play_a_whole_game(page):
    page.play("cultivate")
    page.click('[data-tile="wood"]')
    time.sleep(2)  # as a person would, so that the move is drawn from its preview
    page.play("place wood 0,1")
    page.click('[data-action="hint"]')
    page.find(".bz-advice")
    page.play("done")
    while (move := page.wait_for(_NEXT_MOVE)) != "over":
        page.play(move)

    stored = page.wait_for(f"return ({STORED_GAMES})([1, null])")
    game = Game.from_json(stored[0]["record"])
    totals = [str(game.score(seat).total) for seat in (0, 1)]
    # The score pad counts up.
    page.until(lambda: page.wait_for(_TOTALS) == totals)
    assert (game.seed, game.seats[1].bot, game.is_over) == (7, "hard", True)
    page.click('[data-action="charts"]')
    page.wait_for("return document.querySelectorAll('.js-plotly-plot').length === 4")


def test_a_whole_game_on_the_site(page, host):
    page.driver.get(f"{host.address}#play?players=me,hard&seed=7")
    page.find(".bz-board")
    play_a_whole_game(page)


def test_a_whole_game_in_jupyterlab(page, tmp_path):
    code = "import bonsai_widget as bonsai\nbonsai.play(players=['Me', bonsai.Bot('hard')], seed=7)"
    kernel = {"name": "python3", "display_name": "Python 3"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(code)], metadata={"kernelspec": kernel}
    )
    with jupyter_lab(tmp_path) as server:
        nbformat.write(notebook, server.folder / "game.ipynb")
        page.driver.get(f"{server.address}/lab/tree/game.ipynb?token={server.token}")
        page.wait_for(_KERNEL_IS_READY)
        page.driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.find(".bz-board")
        play_a_whole_game(page)
