import json
import sys

import nbformat
from nbclient import NotebookClient

from bonsai_widget.study.output.progress import progress_bar


def count(**options):
    with progress_bar(2, "Playing", **options) as advance:
        advance(2)


def test_silent_where_nobody_watches(capsys):
    count()
    assert capsys.readouterr() == ("", "")


def test_a_terminal_sees_the_bar_and_then_a_clean_line(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    count(show=False)
    assert not capsys.readouterr().err
    count()
    _, bar, *_, rubbed, rest = capsys.readouterr().err.split("\r")
    assert bar.startswith("Playing |")
    assert "0/2" in bar
    assert (rubbed, rest) == (" " * len(bar), "")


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
    assert any("Playing |" in message and "/4" in message for message in seen)
    assert "Playing" not in json.dumps(notebook)
    assert "stream" not in [output.output_type for output in notebook.cells[0].outputs]
    assert "widgets" not in notebook.metadata
    assert "<table" in notebook.cells[0].outputs[-1].data["text/html"]
