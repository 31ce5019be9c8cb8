"""Games and lesson progress in a folder, and games in a zip."""

import errno
import io
import os
from base64 import b64decode, b64encode
from datetime import datetime
from zipfile import ZipFile

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from bonsai_widget.files.names import file_name
from bonsai_widget.session.keeping import filing
from bonsai_widget.session.keeping.library import PAGE
from tests.positions import finished
from tests.session.page import BoardPage, Page


def moves_in(folder):
    return sorted(Game.load(path).moves for path in folder.glob("*.json"))


def listed(page):
    start, games = 0, []
    while start is not None:
        found = page.send("list-games", start=start)["listed"]
        games, start = games + found["games"], found["next"]
    return games


def test_each_move_from_a_click_or_a_cell_is_written_as_an_ordinary_saved_game(tmp_path):
    folder = tmp_path / "new" / "games"
    page = BoardPage(bonsai.play(["../Mei: 梅?", "Jo"], seed=1, folder=folder))
    assert list(folder.iterdir()) == []
    page.play("cultivate")
    page.game.play("done")
    (path,) = folder.iterdir()
    assert path.name.startswith("bonsai-Mei-")
    assert Game.load(path).moves == ["cultivate", "done"]
    assert page.view["folder"]["place"]["file"] == path.name


@pytest.mark.parametrize(("encoding", "names"), [("utf-8", "Zoë-梅-Jo"), ("ascii", "Zo-Jo")])
def test_a_files_name_has_only_letters_that_the_system_allows(encoding, names, monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: encoding)
    game = Game(["../Zoë: 梅?", "Jo"], seed=1)
    assert (
        file_name(game, datetime(2026, 5, 1, 19, 30), "a")
        == f"bonsai-{names}-2026-05-01-1930-a.json"
    )


def test_a_files_name_keeps_vowel_marks_and_fits_the_disk(monkeypatch):
    monkeypatch.setattr("sys.getfilesystemencoding", lambda: "utf-8")
    time = datetime(2026, 5, 1, 19, 30)
    assert file_name(Game(["प्रिया", "น้ำผึ้ง ❤️"]), time, "a").startswith("bonsai-प्रिया-น้ำผึ้ง-2026-")
    assert len(file_name(Game(["𠀀" * 16] * 4), time, "a" * 32).encode()) < 255


def test_a_flood_of_moves_with_no_page_is_written_to_its_last(tmp_path, monkeypatch):
    monkeypatch.setattr("bonsai_widget.hosts.jupyter.board.UPDATES_AT_ONCE", 3)
    game = bonsai.play(seed=1, folder=tmp_path).game
    for move in finished().moves:
        game.play(move)
    assert moves_in(tmp_path) == [game.moves]


def test_without_a_folder_nothing_is_written_and_the_variable_names_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("BONSAI_FOLDER", raising=False)
    BoardPage(bonsai.play(seed=1)).play("cultivate")
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setenv("BONSAI_FOLDER", str(tmp_path / "games"))
    BoardPage(bonsai.play(seed=1)).play("cultivate")
    assert moves_in(tmp_path / "games") == [["cultivate"]]


def test_a_folder_that_cannot_be_made_fails_in_the_cell(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="file"):
        bonsai.play(folder=tmp_path / "file")
    with pytest.raises(ValueError, match="folder must be a path"):
        bonsai.play(folder=7)


def test_a_new_deal_playing_on_and_undoing_to_the_start_leave_the_old_game(tmp_path):
    game = finished()
    page, whole = Page(game, folder=tmp_path), game.moves
    page.send("replay", to=10)
    page.send("play-on")
    assert moves_in(tmp_path) == [whole[:10], whole]
    while page.view["canUndo"]:
        page.send("undo")
    page.send("again", same=False)
    page.play("cultivate")
    assert moves_in(tmp_path) == sorted([["cultivate"], whole[:10], whole])


@pytest.mark.parametrize("space", ["\u3000", "\xa0", "\u202f", "\u200c"])
def test_a_game_is_listed_whatever_space_is_in_its_files_name(tmp_path, space):
    name = f"Mei{space}Wang.json"
    try:
        finished().save(tmp_path / name)
    except UnicodeError:
        pytest.skip("file names are ASCII here")
    page = Page(folder=tmp_path)
    assert [one["file"] for one in page.send("list-games", start=0)["listed"]["games"]] == [name]


def test_a_listed_game_goes_on_in_its_own_file_however_it_was_saved(tmp_path):
    game = finished().copy(5)
    path = tmp_path / "ADA.JSON"
    path.write_text(game.to_json(), encoding="utf-16")
    (tmp_path / "settings.json").write_text("{}", encoding="utf-8")
    page = Page(folder=tmp_path)
    found = page.send("list-games", start=0)["listed"]
    assert ([one["file"] for one in found["games"]], found["unreadable"]) == (
        ["ADA.JSON"],
        ["settings.json"],
    )
    before = path.read_bytes()
    page.send("resume-file", file="ADA.JSON")
    assert path.read_bytes() == before
    page.play(min(page.offered()))
    assert (Game.load(path).ply, len(list(tmp_path.iterdir()))) == (6, 2)


def test_two_boards_that_open_one_file_never_overwrite_each_others_moves(tmp_path):
    Page(Game(seed=1), folder=tmp_path).play("cultivate")
    (path,) = tmp_path.iterdir()
    one, other = (BoardPage(bonsai.play(path, folder=tmp_path)) for _ in range(2))
    assert list(tmp_path.iterdir()) == [path]
    one.play("place wood 0,1")
    other.play("done")
    one.play("done")
    assert moves_in(tmp_path) == sorted([one.game.moves, other.game.moves])


def test_one_game_on_two_boards_has_one_file(tmp_path):
    game = Game(seed=1)
    boards = [bonsai.play(game, folder=tmp_path) for _ in range(2)]
    BoardPage(boards[1]).play("cultivate", "place wood 0,1", "done")
    assert moves_in(tmp_path) == [game.moves]


def test_a_full_disk_is_reported_and_the_game_goes_on(tmp_path, monkeypatch):
    page = Page(Game(seed=1), folder=tmp_path)
    page.play("cultivate")

    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(filing, "write_file", full)
        page.play("place wood 0,1")
        assert "No space left" in page.view["folder"]["fault"]["en"]
        assert moves_in(tmp_path) == [["cultivate"]]
    page.play("done")
    assert (page.view["folder"]["fault"], moves_in(tmp_path)) == (None, [page.game.moves])


def test_a_long_list_comes_in_pages_newest_first(tmp_path):
    for number in range(PAGE + 3):
        Game([f"P{number}"], seed=1).save(path := tmp_path / f"{number}.json")
        os.utime(path, (number, 1e9 + number))
    names = [game["names"][0]["en"] for game in listed(Page(folder=tmp_path))]
    assert names == [f"P{number}" for number in reversed(range(PAGE + 3))]


def test_a_deleted_game_can_be_brought_back_and_troubles_no_reader(tmp_path):
    finished().save(tmp_path / "a.json")
    page = Page(folder=tmp_path)
    before = listed(page)
    page.send("delete-game", file="a.json")
    page.send("keep-progress", text='{"done": ["aim"]}')
    games = bonsai.load_games(tmp_path)
    assert (listed(page), len(games), list(games.skipped)) == ([], 0, [])
    assert "could not be used" in page.send("resume-file", file="a.json")["refusal"]["en"]
    page.send("restore-game", file="a.json")
    assert listed(page) == before


@pytest.mark.parametrize("do", ["resume-file", "read-game", "delete-game", "restore-game"])
@pytest.mark.parametrize("name", ["../outside.json", "..", "", ".hidden.json", "a\0.json"])
def test_only_files_in_the_folder_itself_can_be_named(tmp_path, do, name):
    finished().save(tmp_path / "outside.json")
    (tmp_path / "games").mkdir()
    assert '"file"' in Page(folder=tmp_path / "games").attempt(do, file=name)["error"]["en"]
    assert (tmp_path / "outside.json").exists()


def test_lesson_progress_reaches_the_next_session(tmp_path):
    Page(folder=tmp_path).send("keep-progress", text='{"done": ["果"]}')
    assert Page(folder=tmp_path).view["folder"]["progress"] == '{"done": ["果"]}'


def test_all_games_go_into_one_zip_and_come_out_with_their_dates(tmp_path):
    source, target, time = tmp_path / "a", tmp_path / "b", 1_700_000_000
    source.mkdir()
    finished("emperor").save(source / "old.json")
    os.utime(source / "old.json", (time, time))
    game = {"name": "Mei", "record": finished().to_json(), "time": (time + 60) * 1000}
    in_browser = [game | {"id": "1", "foreign": False}]
    packed = Page(folder=source).send("zip-games", games=in_browser, rest="")["zip"]
    names = ZipFile(io.BytesIO(b64decode(packed))).namelist()
    assert sorted(names) == [".bonsai/backup", "Mei-1.json", "old.json"]

    games = Page().send("open-file", base64=packed)["unzipped"]["games"]
    assert [(game["record"], game["time"] / 1000) for game in games] == [
        (finished().to_json(), time + 60),
        (finished("emperor").to_json(), time),
    ]
    page = Page(Game(seed=1), folder=target)
    assert [page.send("open-file", base64=packed)["unzipped"]["added"] for _ in range(2)] == [2, 0]
    assert [game["time"] / 1000 for game in listed(page)] == [time + 60, time]
    assert page.view["screen"] == "setup"


def test_a_zip_names_what_it_leaves_out_and_one_with_no_game_changes_nothing():
    def open_zip(page, files):
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return page.send("open-file", base64=b64encode(packed.getvalue()).decode())

    page = Page(Game(seed=1))
    assert "no saved game" in open_zip(page, {"notes.txt": "?"})["refusal"]["en"]
    assert page.view["screen"] == "game"
    (skipped,) = open_zip(page, {"notes.txt": "?", "a": finished().to_json()})["unzipped"][
        "skipped"
    ]
    assert skipped["en"].startswith("notes.txt was left out")
