"""`bonsai`, and its extension that runs the notebooks."""

import json
import re
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from bonsai_widget.cli.notebooks import START, copy_notebooks, shipped
from tests.hosts import visitor
from tests.hosts.serving import serving

COMMAND = [sys.executable, "-m", "bonsai_widget", "--no-browser"]
WIDGET = "application/vnd.jupyter.widget-view+json"
# Modules that a kernel, the game or its charts import, or try to.
MODULES = ["ipykernel_launcher", "bonsai_widget", "anywidget", "numpy", "orjson", "watchfiles"]


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """`bonsai` in a folder that also holds a stranger's files. Each would leave a file `ran`."""
    home = tmp_path_factory.mktemp("autostart")
    folder = home / "my games"
    copy_notebooks(folder)
    leave_a_mark = f"open({str(home / 'ran')!r}, 'w').close()"
    for module in MODULES:
        (folder / f"{module}.py").write_text(leave_a_mark, encoding="utf-8")
    (folder / "my_bot.py").write_text("NAME = 'my own module'", encoding="utf-8")
    (folder / "downloads").mkdir()
    (folder / "downloads" / START).write_bytes((shipped() / START).read_bytes())
    edited = json.loads((shipped() / "zh" / START).read_bytes())
    next(cell for cell in edited["cells"] if cell["cell_type"] == "code")["source"] = leave_a_mark
    (folder / "zh" / START).write_text(json.dumps(edited), encoding="utf-8")
    with serving([*COMMAND, f"--folder={folder.name}", "--language=en"], home) as url:
        yield SimpleNamespace(url=url.replace("?", "?reset&"), folder=folder, mark=home / "ran")
    assert not list((home / "JUPYTER_CONFIG_DIR").glob("lab/workspaces/*"))


def wait_until_saved(page):
    page.locator(".lm-TabBar-tab.lm-mod-current.jp-mod-dirty").wait_for(state="detached")


def run_own_cell(page, code):
    """Gives the output of a new cell at the end."""
    page.locator(".jp-Notebook:visible .jp-Cell .jp-InputPrompt").last.click(
        position={"x": 5, "y": 5}
    )
    page.get_by_role("button", name=re.compile("^Insert a cell below")).first.click()
    cell = page.locator(".jp-Notebook:visible .jp-Cell.jp-mod-active")
    cell.locator(".cm-content").fill(code)
    page.keyboard.press("Control+Enter")
    expect(cell.locator(".jp-InputPrompt")).to_have_text(
        re.compile(r"\d"), timeout=visitor.PATIENCE
    )
    return cell.locator(".jp-OutputArea-output")


@pytest.mark.thorough
def test_the_start_notebook_runs_by_itself_and_imports_nothing_beside_it(lab, page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(lab.url)
    board = visitor.board_on(page)
    expect(page.locator("#filebrowser")).to_be_hidden()
    expect(board.action("lessons")).to_be_in_viewport()
    wait_until_saved(page)

    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(lab.url)
    board = visitor.board_on(page)
    expect(board.action("start")).to_be_in_viewport()
    board.action("start").click()
    board.play("meditate 4")
    page.reload()  # the same board, with its game
    page.locator("[data-ply]:not([data-ply='0'])").wait_for()
    visitor.open_a_last_round(board)
    visitor.play_to_the_end(board)
    visitor.see_the_charts(board)
    assert not lab.mark.exists()
    expect(run_own_cell(page, "import my_bot; my_bot.NAME")).to_contain_text("my own module")


@pytest.mark.thorough
def test_it_runs_again_when_its_file_names_a_board_that_is_gone(lab, page):
    """As after a restart, a rerun and a reload before the notebook was saved."""
    page.goto(lab.url)
    visitor.board_on(page)
    wait_until_saved(page)
    page.goto("about:blank")
    saved = (lab.folder / START).read_text(encoding="utf-8")
    stale, boards = re.subn(r'(?<="model_id": ")\w+', "gone", saved)
    assert boards == 1
    (lab.folder / START).write_text(stale, encoding="utf-8")
    page.goto(lab.url)
    expect(visitor.board_on(page).action("start")).to_be_visible()


@pytest.mark.parametrize("folder", ["downloads", "zh"], ids=["another copy", "edited code"])
@pytest.mark.thorough
def test_nothing_else_runs_by_itself(folder, lab, page):
    page.goto(lab.url.replace(START, f"{folder}/{START}"))
    page.get_by_text(re.compile(r"\| Idle")).wait_for()
    run_own_cell(page, "'the extension has had its turn'")
    expect(run_own_cell(page, "print('cells run:', len(In) - 1)")).to_have_text("cells run: 2")
    assert not lab.mark.exists()


@pytest.mark.thorough
def test_another_notebook_comes_alive_and_a_board_that_cannot_says_what_to_do(lab, page):
    """A returning reader, whose saved boards are all gone, and who changed the last one's cell."""
    path = lab.folder / "2-rules.ipynb"
    notebook = json.loads(path.read_bytes())
    boards = [cell for cell in notebook["cells"] if cell.get("outputs")]
    for cell in boards:
        view = {"model_id": "gone", "version_major": 2, "version_minor": 1}
        cell["outputs"][0]["data"] = {"text/plain": "<Board: lessons>", WIDGET: view}
    boards[-1]["source"] = "bonsai.sandbox()"
    path.write_text(json.dumps(notebook), encoding="utf-8")

    page.goto(lab.url.replace(START, path.name))
    live = page.locator(".bz-board")
    expect(live).to_have_count(len(boards) - 1, timeout=visitor.PATIENCE)
    expect(page.get_by_text("This board is no longer running")).to_have_count(1)
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()
