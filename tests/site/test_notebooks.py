"""The notebooks in JupyterLite, as they come: nothing is installed, and no other host is asked."""

import pytest
from playwright.sync_api import expect

from notebooks._source.source import SOURCES
from tests.hosts.visitor import (
    follow_hints,
    open_a_last_round,
    play_at_a_persons_pace,
    play_to_the_end,
    see_the_charts,
    start_against_a_bot,
)
from tests.notebooks import dashboard
from tests.site.notebooks import RUN, follow_the_link, live_board
from tests.site.static_host import static_host
from tests.site.visitor import PHONE

thorough = pytest.mark.thorough

# A copy doesn't run by itself meanwhile.
_RUN_A_COPY = """async (name) => {
    const {commands, restored, serviceManager} = jupyterapp;
    await restored;
    const {path} = await serviceManager.contents.copy(name, name.replace(/\\/?[^/]*$/, ""));
    const panel = await commands.execute("docmanager:open", {path});
    await Promise.all([panel.context.ready, panel.revealed]);
    await panel.sessionContext.ready;
    await commands.execute("notebook:run-all-cells");
    return panel.model.toJSON().cells.filter((cell) => cell.cell_type === "code");
}"""


@pytest.fixture
def host(whole_folder):
    with static_host(whole_folder) as started:
        yield started


def test_one_click_leads_from_the_game_to_a_live_board_in_a_notebook(visitor):
    board = follow_the_link(visitor)
    start_against_a_bot(board)
    play_at_a_persons_pace(board)
    follow_hints(board, turns=1)
    open_a_last_round(board)
    play_to_the_end(board)
    see_the_charts(board)


@thorough
def test_a_chinese_phone_gets_the_chinese_start_notebook(new_visitor):
    board = follow_the_link(new_visitor(**PHONE, locale="zh-CN"))
    expect(board.page.locator(".jp-MarkdownCell strong").first).to_have_text("盆景")
    board.action("start").tap()
    board.play("meditate 1")


@thorough
def test_a_notebooks_links_lead_to_the_game_and_simulations_say_what_they_cannot_do(visitor):
    page = live_board(visitor.new_tab("lite/lab/index.html?path=1-start.ipynb")).page
    page.evaluate(RUN, "import bonsai_widget as bonsai")
    said = page.evaluate(RUN, "print(bonsai.simulate('random', games=2, workers=2).total.shape)")
    assert "workers and executor are ignored" in said
    assert "(2, 1)" in said
    page.evaluate(RUN, "class First: choose = lambda _, game: game.legal_moves()[-1]")
    said = page.evaluate(RUN, "print(bonsai.tournament([First(), 'easy'], deals=1))")
    assert "In a browser, bots play in the notebook's own process" in " ".join(said.split())
    page.evaluate(RUN, "class Loops:\n  def choose(self, game):\n    while True: pass")
    late = "print(len(bonsai.tournament([Loops(), 'random'], deals=1, seconds=0.2).forfeits))"
    assert page.evaluate(RUN, late).split()[-1] == "2"
    link = page.evaluate(RUN, "print(bonsai.link(bonsai.Game(seed=7)))").strip()
    assert link.startswith(page.url.partition("lite/")[0] + "#")


@thorough
def test_notebook_4_opens_on_a_live_dashboard(visitor):
    page = visitor.new_tab("lite/lab/index.html?path=4-scores.ipynb")
    dashboard.use_the_dashboard(live_board(page))


@thorough
@pytest.mark.parametrize("name", [source.name for source in SOURCES])
def test_every_notebook_runs(visitor, name):
    page = visitor.new_tab("lite/lab/index.html")
    page.wait_for_function("() => window.jupyterapp")
    cells = page.evaluate(_RUN_A_COPY, name)
    outputs = [output for cell in cells for output in cell["outputs"]]
    assert [one for one in outputs if one["output_type"] == "error"] == []
    assert [one for one in outputs if one.get("name") == "stderr"] == []
    assert all(cell["execution_count"] for cell in cells)
    assert not any("pip" in cell["source"] for cell in cells)
    assert any("<Board" in one.get("data", {}).get("text/plain", "") for one in outputs)
