import json
import sys

import nbformat
from nbclient import NotebookClient

from bonsai_widget.study.progress import Progress


def count(**options):
    with Progress(2, "Playing", **options) as progress:
        progress.advance(2)


def test_silent_where_nobody_watches(capsys):
    count()
    assert capsys.readouterr() == ("", "")


def test_a_terminal_sees_the_bar_and_then_a_clean_line(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    count(show=False)
    assert not capsys.readouterr().err
    count()
    *_, full, rubbed, rest = capsys.readouterr().err.split("\r")
    assert full == f"Playing [{'#' * 24}] 2/2"
    assert (rubbed, rest) == (" " * len(full), "")


def test_a_notebook_sees_the_bar_for_a_bot_from_a_cell_and_saves_none_of_it(tmp_path):
    cell = """
import bonsai_widget as bonsai
class First:
    def choose(self, game):
        return game.legal_moves()[0]
bonsai.simulate([First(), "random"], games=4, seed=1, workers=2)
"""
    seen = []

    class Watching(NotebookClient):
        def process_message(self, message, *where):
            seen.append(str(message["content"]))
            return super().process_message(message, *where)

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    Watching(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    assert any("<progress" in message and "4/4" in message for message in seen)
    assert "<progress" not in json.dumps(notebook)
    assert "widgets" not in notebook.metadata
    assert "<table" in notebook.cells[0].outputs[-1].data["text/html"]
