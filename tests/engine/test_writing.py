"""Files that another program holds open, which Windows then refuses to change."""

import errno
from pathlib import Path

import pytest

from bonsai_widget.engine import writing


def hold(monkeypatch, method, seconds):
    """Make a method of `Path` fail until so many seconds have been slept away."""
    real, slept = getattr(Path, method), []

    def refusing(*arguments, **options):
        if sum(slept) < seconds:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(writing.time, "sleep", slept.append)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


def test_a_file_that_is_held_for_two_seconds_is_written(monkeypatch, file):
    hold(monkeypatch, "replace", 2)
    writing.write_file(file, "new")
    assert file.read_bytes() == b"new"


def test_a_file_that_is_held_for_two_seconds_is_deleted(monkeypatch, file):
    hold(monkeypatch, "unlink", 2)
    writing.delete_file(file)
    assert not file.exists()


def test_a_file_that_stays_held_is_named_and_left_whole(monkeypatch, file):
    hold(monkeypatch, "replace", 4)
    with pytest.raises(PermissionError, match=r"game\.json"):
        writing.write_file(file, "new")
    assert [one.read_bytes() for one in file.parent.iterdir()] == [b"old"]
