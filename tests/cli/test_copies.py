"""The player's copies of the notebooks, and which of them may run by themselves."""

import json
import sys
from hashlib import sha256

import bonsai_widget as bonsai
from bonsai_widget.cli import main, notebooks
from bonsai_widget.cli.notebooks import START


def notebook(code, outputs=()):
    return json.dumps({"cells": [{"cell_type": "code", "source": [code], "outputs": outputs}]})


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_copies_follow_a_new_release_unless_the_player_changed_them(monkeypatch, tmp_path):
    source, folder = tmp_path / "source", tmp_path / "folder"
    monkeypatch.setattr(notebooks, "shipped", lambda: source)
    names = [START, "2-edited.ipynb", "3-run.ipynb", "4-deleted.ipynb", "5-same.ipynb"]
    names += [f"zh/{START}"]
    for name in [*names, ".ipynb_checkpoints/1-old.ipynb", "6-theirs.ipynb"]:
        write(source / name, notebook("old"))
    write(folder / "6-theirs.ipynb", "here first")
    assert notebooks.copy_notebooks(folder) == (names, ["6-theirs.ipynb"])
    assert not (folder / ".ipynb_checkpoints").exists()

    changed = {"2-edited.ipynb": notebook("mine"), f"zh/{START}": "{broken"}
    for name, text in (changed | {"3-run.ipynb": notebook("old", ["board"])}).items():
        write(folder / name, text)
    (folder / "4-deleted.ipynb").unlink()
    for name in names:
        write(source / name, notebook("new"))
    assert notebooks.copy_notebooks(folder) == (names, sorted([*changed, "6-theirs.ipynb"]))
    for name in names:
        assert (folder / name).read_text(encoding="utf-8") == changed.get(name, notebook("new"))


def test_the_first_releases_copies_are_known_by_their_bytes(tmp_path):
    old = notebook("old")
    checksums = dict.fromkeys(["2-rules.ipynb", "3-solo.ipynb"], sha256(old.encode()).hexdigest())
    write(tmp_path / ".bonsai-copied.json", json.dumps(checksums))
    write(tmp_path / "2-rules.ipynb", old)
    write(tmp_path / "3-solo.ipynb", notebook("mine"))
    assert notebooks.copy_notebooks(tmp_path).kept == ["3-solo.ipynb"]
    assert b"bonsai.learn(" in (tmp_path / "2-rules.ipynb").read_bytes()


def test_each_notebook_runs_by_itself_as_far_as_its_last_board():
    assert repr(bonsai.play()).startswith(notebooks.BOARD_TEXT)
    assert [n for n in notebooks.shipped_names() if not notebooks.cells_up_to_last_board(n)] == []
    # Hundreds of games follow this one.
    assert notebooks.cells_up_to_last_board("4-scores.ipynb")[-1].endswith("bonsai.play(review)")


def test_autostart_installs_for_the_notebooks_of_one_folder(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert main(["--install-autostart"]) == 1
    assert str(tmp_path / "notebooks" / START) in capsys.readouterr().err

    notebooks.copy_notebooks(tmp_path / "lessons")
    assert main(["--install-autostart", "--folder=lessons"]) == 0
    folder = tmp_path / "share/jupyter/labextensions/bonsai-autostart"
    entry = json.loads((folder / "package.json").read_bytes())["jupyterlab"]["_build"]["load"]
    assert b"bonsai.play(" in (folder / entry).read_bytes()
