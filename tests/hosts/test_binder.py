"""The steps that repo2docker takes with binder/, in an environment with Binder's versions."""

import os
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error as Missed
from playwright.sync_api import expect

from notebooks._source.jupyter import Server
from tests.browser.lab import Lab
from tests.hosts import visitor
from tests.hosts.environments import Environment, copy_checkout, find_python
from tests.hosts.serving import serving
from tests.notebooks import dashboard

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Binder runs bash scripts")

#: From the lock file of repo2docker 2026.4.0.
BINDER = {
    "ipykernel": "7.0.1",
    "ipython": "9.6.0",
    "ipywidgets": "8.1.7",
    "jupyter-client": "8.6.3",
    "jupyter-server": "2.17.0",
    "jupyterlab": "4.4.9",
    "jupyterlab-widgets": "3.0.15",
    "notebook": "7.4.7",
    "traitlets": "5.14.3",
}
URLPATH = "lab/tree/notebooks/1-start.ipynb"

# It slows down until enough clicks have got in between its moves.
RACE = """
import threading, time

cell, clicked, pause = threading.get_ident(), [], 0.01
game = board.game = bonsai.Game(2, seed=2)
board.observe(lambda _: threading.get_ident() == cell or clicked.append(game.ply), "ply")
while len(clicked) < 6 and not game.is_over:
    try:
        game.play(game.legal_moves()[-1])
    except bonsai.IllegalMove:  # a click came first
        pass
    time.sleep(pause := pause * 1.2)
"""


@pytest.fixture(scope="module")
def launched(browser, tmp_path_factory):
    """The start notebook, as the link opens it."""
    home = tmp_path_factory.mktemp("binder")
    repository = copy_checkout(home / "repository")
    runtime = (repository / "binder/runtime.txt").read_text(encoding="utf-8").strip()
    environment = Environment(home, find_python(runtime.removeprefix("python-")) or sys.executable)
    environment.install(*(f"{name}=={version}" for name, version in BINDER.items()))
    environment.install("--requirement", "binder/requirements.txt", cwd=repository)
    environment.run(repository / "binder/postBuild", cwd=repository)
    assert environment.versions(*BINDER) == BINDER
    for module in ("bonsai_widget", "anywidget"):  # importing one would leave no board
        (repository / f"notebooks/{module}.py").write_text("1 / 0", encoding="utf-8")

    command = [repository / "binder/start", "jupyter-lab", "--no-browser", "--allow-root"]
    command += ["--ip=127.0.0.1", "--LabApp.expose_app_in_browser=True"]
    with serving(command, repository, environment.variables) as url:
        address, token = url.split("/lab?token=")
        server = Server(address, token, repository)
        lab = Lab(browser, server, URLPATH.removeprefix("lab/tree/"))
        yield lab
        lab.close()


@pytest.mark.thorough
def test_the_link_opens_a_live_board_with_a_bot_and_hints(launched):
    board = visitor.board_on(launched.page)
    expect(board.action("start")).to_be_in_viewport()
    visitor.start_against_a_bot(board)
    visitor.play_at_a_persons_pace(board)
    visitor.follow_hints(board, turns=3)
    launched.prepare()
    assert launched.value("Out[1].game.position.turn") >= 6
    assert launched.value("'site-packages' in bonsai.__file__")


@pytest.mark.thorough
def test_a_cell_plays_while_the_board_is_clicked(launched):
    board = visitor.board_on(launched.page)
    launched.prepare()
    launched.run("board = Out[1]")
    launched.page.evaluate(
        """(code) => {
            const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
            window.race = undefined;
            kernel.requestExecute({code}).done.then((reply) => (window.race = reply.content));
        }""",
        RACE,
    )
    while not (ended := launched.page.evaluate("window.race")):
        with suppress(Missed):  # the cell may take the control away at any moment
            board.find("[data-move]").first.click(force=True, timeout=500)
    assert ended["status"] == "ok", ended
    assert launched.value("len(clicked)") >= 6
    launched.run("assert bonsai.Game.from_json(game.to_json()).position == game.position")
    board.wait_for_ply(launched.value("game.ply"))
    expect(board.root.get_by_role("alert")).not_to_contain_text("Error")


@pytest.mark.thorough
def test_notebook_4_opens_on_a_live_dashboard_and_has_pandas(launched, browser):
    lab = Lab(browser, launched.server, "notebooks/4-scores.ipynb")
    dashboard.use_the_dashboard(visitor.board_on(lab.page))
    lab.run("import pandas")
    lab.close()


@pytest.mark.thorough
def test_repo2docker_plans_those_steps(tmp_path):
    repository = copy_checkout(tmp_path / "repository")
    environment = Environment(tmp_path)
    environment.install("jupyter-repo2docker==2026.4.0")
    plan = environment.run("jupyter-repo2docker", "--no-build", repository)
    steps = ["py-2d3-2e12", "src/ ", '-r "binder/requirements.txt"', "./binder/postBuild", "/start"]
    places = [plan.index(step) for step in steps]
    assert places == sorted(places)
