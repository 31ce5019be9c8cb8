"""Only the server writes a table's or a class's game, and other accounts can't read one."""

import shutil
import sys
from base64 import b64encode
from pathlib import Path

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from tests.session.page import BoardPage, Page
from tests.together.hosting import Hosting

has_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")


def table_in_play(server):
    owner, mei = server.table()
    owner.play("cultivate", "done")
    mei.play("cultivate", "done")
    return next(server.folder.glob("*.json")), owner


def class_in_play(server, name="Ana"):
    teacher = server.owner()
    teacher.start_class("#play?level=seito")
    learner = server.guest(teacher.view["invitation"], "a" * 32).join(name)
    learner.play("cultivate", "done")
    return next(Path(teacher.view["path"]).glob("*.json")), learner


def from_my_games(_server, file):
    page = Page(folder=file.parent)
    page.send("resume-file", file=file.name)
    return page


def from_an_upload(server, file):
    page = server.owner()
    page.send("open-file", base64=b64encode(file.read_bytes()).decode())
    return page


def from_a_cell(_server, file):
    return BoardPage(bonsai.play(file, folder=file.parent))


@pytest.mark.parametrize("in_play", [table_in_play, class_in_play])
@pytest.mark.parametrize("opened", [from_my_games, from_an_upload, from_a_cell])
def test_another_board_plays_on_a_copy(server, in_play, opened):
    file, _ = in_play(server)
    before, page = file.read_bytes(), opened(server, file)
    page.send("undo")
    page.play("place wood 0,1", "done")
    assert file.read_bytes() == before
    copy = page.session._library._folder.path / page.view["folder"]["place"]["file"]
    assert Game.load(copy).moves == page.game.moves


@pytest.mark.parametrize("in_play", [table_in_play, class_in_play])
def test_another_board_neither_deletes_nor_continues_it(server, in_play):
    file, _ = in_play(server)
    before, page = file.read_bytes(), from_my_games(server, file)
    page.play("meditate 1")
    assert "bonsai --app" in page.send("delete-game", file=file.name)["refusal"]["en"]
    assert file.read_bytes() == before


def test_one_browser_in_two_classes_writes_through_two_drafts(server, monkeypatch):
    learners, drafts = [class_in_play(server)[1] for _ in range(2)], []
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda one, to: drafts.append(one) or replace(one, to))
    for learner in learners:
        learner.play("cultivate")
    assert len(set(drafts)) == 2


@pytest.mark.parametrize("lost", ["", ".bonsai"])
def test_deleted_files_of_what_is_in_play_are_back_before_a_move_is_confirmed(server, lost):
    _, learner = class_in_play(server)
    owner, mei = server.table()
    shutil.rmtree(server.folder / lost)
    owner.play("cultivate", "done")
    again = Hosting(server.folder)
    assert again.back(mei.view["fragment"]).table == mei.table
    assert again.back(learner.view["fragment"]).table == learner.table


def test_after_delete_and_undo_the_host_is_back_at_the_table(server):
    file, owner = table_in_play(server)
    other_tab = server.owner(owner.view["fragment"])
    owner.send("go", to="setup")
    owner.send("delete-game", file=file.name)
    assert (owner.view["hasGame"], other_tab.view["screen"]) == (False, "setup")
    owner.send("restore-game", file=file.name)
    for page, move in ((owner, "cultivate"), (other_tab, "done")):
        page.send("go", to="game")
        page.play(move)
    assert Game.load(file).ply == 6


def readable_by_others(folder):
    return [
        path.name
        for path in folder.rglob("*.json")
        if path.stat().st_mode & 0o044
        and all(one.stat().st_mode & 0o011 for one in path.parents if one.is_relative_to(folder))
    ]


@has_modes
def test_no_other_account_can_read_a_deck_even_in_a_copy(server):
    file, _ = table_in_play(server)
    class_in_play(server)
    from_my_games(server, file).play("cultivate", "done")
    assert readable_by_others(server.folder) == []


@has_modes
def test_what_an_older_release_left_readable_is_made_private(server):
    for file, _ in (table_in_play(server), class_in_play(server)):
        file.chmod(0o644)
    Game(seed=1).save(server.folder / "mine.json")
    (server.folder / "mine.json").chmod(0o644)
    server.folder.chmod(0o755)
    assert len(readable_by_others(server.folder)) == 3
    Hosting(server.folder)
    assert readable_by_others(server.folder) == ["mine.json"]
