import os

import pytest


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch, tmp_path):
    """In an empty folder. The launchers change the environment, so it is put back afterwards."""
    before = dict(os.environ)
    os.environ["LC_ALL"] = "C"
    monkeypatch.chdir(tmp_path)
    yield
    monkeypatch.undo()
    os.environ.clear()
    os.environ.update(before)
