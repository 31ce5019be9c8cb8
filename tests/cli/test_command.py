"""The command's options, and what it says of bad ones."""

import csv
import subprocess
import sys

import pytest

import bonsai_widget as bonsai
from bonsai_widget.cli import arguments, main


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def test_simulate_prints_what_the_function_returns(capsys, tmp_path):
    options = "--games 5 --seed 3 --workers 1 --goals none --tokonoma --by-seat --csv out.csv"
    assert main(["simulate", "random", "easy", *options.split()]) == 0
    results = bonsai.simulate(["random", "easy"], 5, 3, workers=1, goals=[], tokonoma=True)
    assert capsys.readouterr().out == f"{results}\n\n{results.table(by='seat')}\n"
    rows = csv.DictReader((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines())
    assert [int(row["total"]) for row in rows] == results.total.ravel().tolist()


def test_simulate_takes_a_player_from_a_file_and_saves_what_it_finished(capsys, tmp_path):
    third = bonsai.simulate("random", 3, 1, workers=1).replay(2).copy(0).market
    code = (
        f"class Mine:\n def choose(_, g): return 1/0 if g.market == {third} else g.legal_moves()[0]"
    )
    write(tmp_path / "mine.py", code)
    assert main(["simulate", "mine.py:Mine", "--seed=1", "--workers=1", "--csv=out.csv"]) == 1
    said = capsys.readouterr()
    assert "stopped after 2 of 100" in said.out
    assert "Mine raised ZeroDivisionError" in said.err
    assert len((tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()) == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate expert", "random, easy, normal, skilled, hard"),
        ("simulate easy --games 0", "games must"),
        ("simulate easy --scenario fall", "autumn"),
        ("simulate easy easy --level yusha --language zh", "单人"),
        ("--language zh simulate easy easy --level yusha", "单人"),
        ("simulate nowhere.py:Mine", "my_bot.py:MyBot"),
        ("simulate hard --games 1000000 --csv nowhere/out.csv", "nowhere"),
        ("--folder a-file", "a-file"),
    ],
)
def test_bad_input_gets_one_line(line, cause, capsys, tmp_path):
    write(tmp_path / "a-file", "")
    assert main(line.split()) in (1, 2)
    (said,) = capsys.readouterr().err.splitlines()
    assert cause in said


@pytest.mark.parametrize(("line", "cause"), [("--port 70000", "65535"), ("--language fr", "zh")])
def test_bad_options(line, cause, capsys):
    with pytest.raises(SystemExit):
        main(line.split())
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "module", "extra"), [("", "jupyterlab.labapp", "lab"), ("--app", "greenlet", "app")]
)
def test_a_missing_server_says_what_to_install(line, module, extra, capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, module, None)
    assert main(line.split()) == 2
    assert f'pip install "bonsai-widget[{extra}]"' in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_language_follows_the_system_even_on_an_ascii_console(monkeypatch):
    assert arguments.system_language() == "en"
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert arguments.system_language() == "zh"
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    done = subprocess.run([sys.executable, "-m", "bonsai_widget", "--help"], capture_output=True)
    assert done.returncode == 0
    assert b"--no-browser" in done.stdout
