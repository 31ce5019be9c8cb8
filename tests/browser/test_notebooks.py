"""The notebooks, as a newcomer meets them in JupyterLab."""

import shutil
from contextlib import contextmanager

import pytest

from notebooks._source.jupyter import run_all
from notebooks._source.source import SOURCES
from tests.notebooks import dashboard

BY_NAME = {source.name: source for source in SOURCES}


@pytest.fixture
def opened(browser, server):
    """Opens a notebook, sees that all its pictures show though it is not trusted, and runs it."""
    from tests.browser.lab import Lab

    @contextmanager
    def open_and_run(name, run=lambda lab: run_all(lab.page)):
        source, copy = BY_NAME[name], name.replace("/", "-")
        shutil.copy(source.path, server.folder / copy)
        lab = Lab(browser, server, copy)
        try:
            lab.page.wait_for_function(
                """(count) => [...document.querySelectorAll(".jp-Notebook img")]
                    .filter((picture) => picture.naturalWidth > 100).length === count""",
                arg=source.path.read_bytes().count(b'"image/png"'),
            )
            run(lab)
            yield lab
            faults = "[data-mime-type$='.stderr'], [data-mime-type$='.error']"
            assert lab.page.locator(faults).all_inner_texts() == []
        finally:
            lab.close()

    return open_and_run


def cells_with(name, code):
    return [
        n
        for n, cell in enumerate(BY_NAME[name].cells())
        if cell.kind == "code" and code in cell.text
    ]


@pytest.mark.parametrize(
    "name", ["1-start.ipynb", pytest.param("zh/1-start.ipynb", marks=pytest.mark.thorough)]
)
def test_the_start_notebook_has_a_game_on_screen_at_once(opened, name):
    from playwright.sync_api import expect

    def as_it_says(lab):
        lab.page.locator(".jp-CodeCell .cm-content").click()
        lab.page.locator('.jp-Toolbar [data-command="notebook:run-cell-and-select-next"]').click()

    with opened(name, as_it_says) as lab:
        board = lab.board(1)
        # Unscrolled, the board's foot is just out of sight. `bonsai` scrolls the rest of the way.
        expect(board.root).to_be_in_viewport(ratio=0.9)
        expect(board.action("start")).to_be_in_viewport(ratio=0.5)
        expect(board.action("start")).to_have_text("开始游戏" if "zh" in name else "Start the game")
        board.action("start").click()
        board.play("meditate 4")
        assert board.ply > 0


def test_the_rules_notebook_opens_each_part_on_its_lesson(opened):
    from playwright.sync_api import expect

    with opened("2-rules.ipynb") as lab:
        boards = [lab.board(cell) for cell in cells_with("2-rules.ipynb", "bonsai.learn(")]
        exercises = boards.pop()
        for board, lesson in zip(boards, (1, 5, 9, 11, 12), strict=True):
            expect(board.root).to_contain_text(f"{lesson}. ")
        boards[1].move("meditate 4").click()
        expect(boards[1].action("next")).to_be_visible()
        expect(boards[0].action("next")).to_have_count(0)
        exercises.root.get_by_role("button", name="22").click()
        expect(exercises.root).to_contain_text("That is the tree alone")


@pytest.mark.thorough
def test_the_solo_notebook_explains_each_win_and_checks_its_exercises(opened):
    from playwright.sync_api import expect

    from bonsai_widget.engine.scenarios import SCENARIOS
    from bonsai_widget.session.walkthroughs import turning_points

    with opened("3-solo.ipynb") as lab:
        expect(lab.page.locator(".js-plotly-plot")).to_have_count(len(SCENARIOS) + 1)
        for scenario in SCENARIOS:
            (cell,) = cells_with("3-solo.ipynb", f'walkthrough("{scenario}")')
            record = lab.board(cell)
            for note in list(turning_points(scenario).values())[:2]:
                record.action("next-note").click()
                expect(record.root).to_contain_text(note["en"])
        (cell,) = cells_with("3-solo.ipynb", "bonsai.learn(")
        exercises = lab.board(cell)
        exercises.play("place wood 2,2")
        exercises.action("next").click()
        exercises.play("meditate 3")  # which discards the other parchment
        exercises.play("meditate 1")
        expect(exercises.root).to_contain_text("discards the one to its left")


def test_the_dashboard_follows_the_board_and_the_slider(lab):
    lab.start_cell(dashboard.CODE)
    dashboard.use_the_dashboard(lab.board())


def test_the_bots_values_are_drawn_on_the_board_and_follow_the_game(lab):
    from playwright.sync_api import expect

    *before, last = (
        cell.text
        for cell in BY_NAME["5-bots.ipynb"].cells()[: cells_with("5-bots.ipynb", ".marks")[0] + 1]
        if cell.kind == "code"
    )
    lab.run("\n".join(before).replace("games=100", "games=1, workers=1"))
    lab.start_cell(last)
    board = lab.board()
    expect(board.move("done")).to_contain_text("0")
    board.play("done")
    expect(board.move("meditate 4")).to_contain_text("4")
