"""Notebooks exported as docs/widget.md says, and opened from a file with the network off."""

import os
import re
import shlex
import shutil
import sys
import tarfile
from pathlib import Path

import anywidget
import nbformat
import pytest
from ipywidgets.embed import dependency_state, embed_minimal_html
from playwright.sync_api import expect

import bonsai_widget as bonsai
from tests.hosts.environments import ROOT, run
from tests.positions import late

pytestmark = pytest.mark.thorough

CELLS = [
    'import bonsai_widget as bonsai\ngame = bonsai.walkthrough("autumn").game',
    'bonsai.standalone(game, notes={1: "A <b>risk</b>."})',
    "bonsai.standalone(game.copy(20))",
    "bonsai.charts.timeline(game)",
]
LIVE_CELLS = ["board = bonsai.replay(game)\nboard.shown_ply = 30\nboard", "bonsai.learn(2)"]
_PATH = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The files that an export with live widgets fetches from the network, by their names there."""
    folder, found = tmp_path_factory.mktemp("scripts"), {}
    for package, name, path in [
        ("@jupyter-widgets/html-manager@1", "embed-amd.js", "dist/embed-amd.js"),
        ("requirejs@2", "require.min.js", "require.js"),
    ]:
        packed = run("npm", "pack", "--silent", package, cwd=folder).split()[-1]
        with tarfile.open(folder / packed) as archive:
            found[name] = archive.extractfile(f"package/{path}").read()
    return found | {
        "index.js": (Path(anywidget.__file__).parent / "nbextension/index.js").read_bytes()
    }


@pytest.fixture
def visit(browser, scripts):
    with browser.new_context(offline=True, locale="en-GB") as context:

        def visit(path):
            # npm has the same script, but not the minified bytes whose checksum the page names.
            path.write_bytes(re.sub(rb' integrity="sha\d+-[^"]+"', b"", path.read_bytes()))

            def answer(route):
                body = scripts.get(route.request.url.rpartition("/")[2])
                route.fulfill(body=body, content_type="text/javascript") if body else route.abort()

            context.route(re.compile("^http"), answer)
            page = context.new_page()
            page.clock.install()
            page.goto(path.as_uri())
            return page

        yield visit


def write_notebook(folder, cells):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
    nbformat.write(notebook, folder / "my-notebook.ipynb")


def check_replays(page):
    first, second = (page.frame_locator(f"iframe >> nth={n}").locator(".bz-board") for n in (0, 1))
    first.locator('[data-action="next-note"]').click()
    expect(first.locator(".bz-advice")).to_have_text("A <b>risk</b>.")
    second.locator('[data-action="present"]').click()
    expect(second).to_have_attribute("data-ply", "20")


def check_still(board, ply):
    expect(board).to_have_attribute("data-ply", str(ply))
    board.page.clock.run_for(10_000)  # a live board would complain of its kernel by now
    expect(board.locator(".bz-alert, [data-move], input")).to_have_count(0)
    expect(board.locator(".bz-tree-view:not([data-away]) svg").first).to_be_visible()


def test_the_manuals_command_keeps_the_replays_the_charts_and_still_boards(visit, tmp_path):
    write_notebook(tmp_path, CELLS + LIVE_CELLS)
    manual = (ROOT / "docs/widget.md").read_text(encoding="utf-8")
    setting, *command = shlex.split(re.search(r"```sh\n(.*)\n```", manual)[1])
    run(*command, cwd=tmp_path, env=os.environ | _PATH | dict([setting.split("=")]))
    page = visit(tmp_path / "my-notebook.html")
    check_replays(page)
    expect(page.locator(".js-plotly-plot .scatterlayer .trace").first).to_be_attached()
    check_still(page.locator('.bz-board[data-screen="game"]'), 30)
    check_still(page.locator('.bz-board[data-screen="lessons"]'), 0)


def test_a_board_embedded_by_ipywidgets_is_a_still_board(visit, tmp_path):
    board = bonsai.play(late())
    board.marks = {"meditate 3": "+5"}
    embed_minimal_html(tmp_path / "board.html", [board], state=dependency_state([board], True))
    still = visit(tmp_path / "board.html").locator(".bz-board")
    check_still(still, board.ply)
    expect(still.locator("[data-mark]")).to_have_text("+5")


@pytest.mark.parametrize("make", [bonsai.play, lambda: bonsai.sandbox("wood 0,1; leaf 3,3")])
def test_a_still_set_up_or_editor_has_no_dead_controls(visit, tmp_path, make):
    board = make()
    embed_minimal_html(tmp_path / "board.html", [board], state=dependency_state([board], True))
    still = visit(tmp_path / "board.html").locator(".bz-board")
    expect(still.locator("[data-part]").first).to_be_visible()
    expect(still.locator("input, select, .bz-chip, .bz-cell, [data-tile]")).to_have_count(0)


@pytest.mark.skipif(not shutil.which("quarto"), reason="needs Quarto, which conda-forge has")
def test_replays_survive_quarto(visit, tmp_path):
    write_notebook(tmp_path, CELLS[:3])
    variables = os.environ | _PATH | {"QUARTO_PYTHON": sys.executable}
    run(
        "quarto",
        "render",
        "my-notebook.ipynb",
        "--execute",
        "--no-execute-daemon",
        "--metadata=embed-resources:true",
        cwd=tmp_path,
        env=variables,
    )
    check_replays(visit(tmp_path / "my-notebook.html"))
