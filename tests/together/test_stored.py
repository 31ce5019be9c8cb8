"""Tables and classes on disk: a restart, a full disk, a damaged file, and a release's files."""

import errno
import json
import os
from pathlib import Path

import pytest

from tests.together.hosting import Hosting


def fill_the_disk(monkeypatch):
    """For the next write."""

    def full(_):
        monkeypatch.setattr(os, "fsync", fsync)
        raise OSError(errno.ENOSPC, "No space left on device")

    fsync = os.fsync
    monkeypatch.setattr(os, "fsync", full)


def game_file(server, page):
    return next(server.folder.glob(f"*{page.view['id']}.json"))


def test_after_a_restart_every_link_works_and_a_bot_finishes_its_turn(server):
    owner, mei = server.table("#play?players=me,friend,random,friend")
    owner.play("cultivate", "done")
    mei.play("cultivate", "done")
    again = Hosting(server.folder)
    back = again.back(mei.view["fragment"])
    assert back.table == mei.table
    again.let_bots_move()
    again.guest(owner.invitation(3)).join().play("cultivate")
    for page in (again.owner(owner.view["fragment"]), again.guest(owner.company["watch"])):
        assert page.table["ply"] == back.table["ply"] > 5


def test_a_full_disk_refuses_a_move_or_a_seat_and_says_so(server, monkeypatch):
    owner = server.owner().open("#play?players=me,friend")
    mei, file = server.guest(owner.invitation()), game_file(server, owner)
    fill_the_disk(monkeypatch)
    assert "No space left" in mei.send("join", name="")["refusal"]["en"]
    assert owner.invitation()
    mei.join()

    before = file.read_bytes()
    fill_the_disk(monkeypatch)
    assert "No space left" in owner.click("meditate 1")["refusal"]["en"]
    assert (owner.table["ply"], mei.table["ply"], file.read_bytes()) == (0, 0, before)
    owner.play("meditate 1")
    assert mei.table["ply"] == 1


def test_a_bot_waits_for_room_on_the_disk(server, monkeypatch):
    owner, told = server.owner().open("#play?players=random,friend"), []
    fill_the_disk(monkeypatch)
    server.scheduler.sleep = lambda _: told.append(
        (owner.table["ply"], owner.view["bots"]["fault"])
    )
    server.let_bots_move()
    assert {ply for ply, fault in told if fault and "No space left" in fault["en"]} == {0}
    assert (owner.company["mover"], owner.view["bots"]["fault"]) == (1, None)


@pytest.mark.parametrize("which", ["game", "entry"])
@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\x00", b'{"version": 1}', "half"])
def test_a_damaged_file_harms_no_other_table(server, which, damage):
    (owner, mei), (_, other) = server.table(), server.table()
    entry = server.folder / f".bonsai/tables/{owner.view['id']}.json"
    file = game_file(server, owner) if which == "game" else entry
    file.write_bytes(file.read_bytes()[:150] if damage == "half" else damage)
    again = Hosting(server.folder)
    assert "damaged" in again.back(mei.view["fragment"]).why_closed
    assert (
        "damaged" in again.owner().send("open-link", text=owner.view["fragment"])["refusal"]["en"]
    )
    assert again.back(other.view["fragment"]).table == other.table


def test_a_learners_damaged_game_harms_no_other_learner(server):
    teacher = server.owner()
    teacher.start_class("#play?level=seito")
    _, bo = (server.guest(teacher.view["invitation"]).join(name) for name in ("Ana", "Bo"))
    next(Path(teacher.view["path"]).glob("*Ana*")).write_bytes(b"{")
    again = Hosting(server.folder)
    rows = again.owner(teacher.view["fragment"]).view["learners"]
    assert [bool(row["fault"]) for row in rows] == [True, False]
    again.back(bo.view["fragment"]).play("cultivate")


def test_what_the_first_release_stored_still_opens(server):
    sample = json.loads(Path(__file__).with_name("stored-1.json").read_text(encoding="utf-8"))
    for name, text in sample["files"].items():
        (server.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (server.folder / name).write_text(text, encoding="utf-8")
    server.back(sample["seat"]).play("cultivate")
    assert server.guest(sample["watch"]).table["ply"] == 3
    assert server.back(sample["playing"]).table["ply"] == 1
    assert server.back(sample["learning"]).view["screen"] == "lessons"
    assert len(server.owner().send("list-classes")["classes"]["kept"]) == 2


def test_a_read_only_folder_is_reported_at_the_start_and_not_blamed_on_room(server, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    owner, _ = server.table()
    monkeypatch.setattr(os, "fsync", refuse)
    assert owner.click("cultivate")["refusal"]["en"].endswith("Read-only file system.")
    monkeypatch.setattr("bonsai_widget.together.store.TemporaryFile", refuse)
    assert "Read-only" in Hosting(server.folder).registry.fault.say()
