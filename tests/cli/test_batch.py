"""The commands that play many games, also when they are stopped or can't write their file."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from bonsai_widget.cli import main

pytestmark = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals and devices")

# It finishes a game in each worker, and then hangs.
HANGS = """
import os, pathlib
class Hangs:
    def choose(self, game):
        if game.round == 1 and game.phase == "action":
            os.environ["GAMES"] = os.environ.get("GAMES", "") + "x"
        if os.environ["GAMES"] == "xx":
            pathlib.Path(f"{os.getpid()}.hung").touch()
            while True:
                pass
        return game.legal_moves()[0]
"""
REMOVES_FOLDER = """
import shutil
class Mine:
    def choose(self, game):
        shutil.rmtree("out", ignore_errors=True)
        return game.legal_moves()[0]
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("arguments", ["simulate bot.py:Hangs", "tournament . random --seconds=99"])
def test_a_signal_leaves_no_worker_running(name, arguments, tmp_path):
    Path("bot.py").write_text(HANGS, encoding="utf-8")
    line = f"-m bonsai_widget {arguments} --workers 2 --csv out.csv"
    command = subprocess.Popen([sys.executable, *line.split()])
    processes = [psutil.Process(command.pid)]
    try:
        wait_until(lambda: len(list(tmp_path.glob("*.hung"))) == 2)
        processes += processes[0].children(recursive=True)
        command.send_signal(getattr(signal, name))
        status = command.wait(60)
        wait_until(lambda: not any(map(is_running, processes)))
    finally:
        for process in filter(is_running, processes):
            process.kill()
    if name == "SIGTERM":
        assert status == 143
        assert len(Path("out.csv").read_text(encoding="utf-8").splitlines()) > 1


@pytest.mark.parametrize("path", ["out/games.csv", "/dev/full"])
def test_rows_that_cannot_be_written_go_to_another_file(path, capsys):
    Path("out").mkdir()
    if path == "/dev/full" and not Path(path).exists():
        pytest.skip("no such device")
    Path("bot.py").write_text(REMOVES_FOLDER, encoding="utf-8")
    assert main(["simulate", "bot.py:Mine", "--games=3", "--workers=1", f"--csv={path}"]) == 1
    said = capsys.readouterr().err
    assert f"Can't use {path}:" in said
    spare = Path(re.search("The rows are in (.*) instead", said)[1])
    assert len(spare.read_text(encoding="utf-8").splitlines()) == 4


def test_rows_are_printed_if_no_file_can_be_written(capsys, monkeypatch):
    Path("out").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", "out")
    Path("bot.py").write_text(REMOVES_FOLDER, encoding="utf-8")
    assert main(["simulate", "bot.py:Mine", "--games=3", "--workers=1", "--csv=out/a.csv"]) == 1
    assert len(re.findall(r"^\d,\d+,Mine,", capsys.readouterr().out, re.MULTILINE)) == 3


def test_a_tournament_prints_the_standings_and_the_files_that_it_left_out(capsys):
    Path("bots").mkdir()
    Path("bots/mei.py").write_text(REMOVES_FOLDER, encoding="utf-8")
    Path("bots/jo.py").write_text("raise ValueError('\\x1b[2J')", encoding="utf-8")
    assert main(["tournament", "bots", "easy", "--deals=1", "--workers=1", "--csv=a.csv"]) == 0
    said = capsys.readouterr().out
    assert [line.split()[0] for line in said.splitlines()[2:4]] == ["easy", "mei"]
    assert "Left out: jo.py. The file raised ValueError: [2J." in said
    assert Path("a.csv").read_text(encoding="utf-8").splitlines()[1].startswith("easy,2,2,0,")
    assert main(["tournament", "bots"]) == 2
    assert re.search("at least 2 players.*jo.py", capsys.readouterr().err, re.DOTALL)
    assert main(["tournament", "nowhere"]) == 1
    assert "nowhere" in capsys.readouterr().err


@pytest.mark.parametrize("against", ["--against easy random", "--against=easy,random"])
def test_a_tournament_against_baselines(against, capsys):
    Path("mei.py").write_text(REMOVES_FOLDER, encoding="utf-8")
    assert main(f"tournament mei.py {against} --deals=1 --workers=1 --csv=a.csv".split()) == 0
    assert "Against easy  Against random" in capsys.readouterr().out
    head, row = Path("a.csv").read_text(encoding="utf-8").splitlines()
    assert head.endswith(",used,wins_against_easy,wins_against_random")
    assert row.startswith("mei,4,")
