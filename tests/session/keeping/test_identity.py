"""A folder's game has one identity: nothing that two boards do loses, changes or doubles it."""

import json
import random
from base64 import b64encode

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from tests.positions import finished
from tests.session.keeping.test_folder import listed, moves_in
from tests.session.page import START, BoardPage, Page


def upload(page, text):
    return page.send("open-file", base64=b64encode(text.encode()).decode())


def backup(page):
    return page.send("zip-games", games=[], rest="{}")["zip"]


def resume_first(page):
    file = listed(page)[0]["file"]
    page.send("resume-file", file=file)
    return file


def test_a_game_keeps_its_id_through_moves_a_renaming_and_a_backup(tmp_path):
    page = Page(Game(seed=1), folder=tmp_path / "a")
    page.play("cultivate")
    (path,), id = (tmp_path / "a").iterdir(), page.view["kept"]["id"]
    early = backup(page)
    path.rename(path.with_name("mine.json"))
    page.play("place wood 0,1")
    assert [(one["id"], one["file"]) for one in listed(page)] == [(id, "mine.json")]
    other = Page(folder=tmp_path / "b")
    for packed in (early, backup(page), early):
        other.send("open-file", base64=packed)
    assert [one["id"] for one in listed(other)] == [id]
    assert moves_in(tmp_path / "b") == [page.game.moves]


def test_two_games_that_begin_alike_are_two_games(tmp_path):
    for _ in range(2):
        Page(Game(seed=1), folder=tmp_path).play("meditate 1")
    assert len({one["id"] for one in listed(Page(folder=tmp_path))}) == 2


@pytest.mark.parametrize("plies", [3, 10, 20])
def test_an_earlier_or_later_download_is_the_same_game(tmp_path, plies):
    page = Page(finished().copy(10), folder=tmp_path)
    upload(page, finished().copy(plies).to_json())
    assert moves_in(tmp_path) == [finished().moves[: max(plies, 10)]]


def test_playing_the_last_moves_again_makes_no_second_game(tmp_path):
    page = Page(finished().copy(), folder=tmp_path)
    page.game.seek(page.game.ply - 3)
    page.play(*finished().moves[-3:])
    assert moves_in(tmp_path) == [finished().moves]


def test_a_second_try_that_ends_as_the_first_did_is_that_game(tmp_path):
    game = finished().copy()
    page, moves = Page(game, folder=tmp_path), game.moves
    ply = max(at for at in range(game.ply - 10) if len(game.copy(at).legal_moves()) > 2)
    game.seek(ply)
    page.play(next(one for one in game.legal_moves() if one not in (moves[ply], "cultivate")))
    assert len(moves_in(tmp_path)) == 2
    page.send("undo")
    page.play(*moves[ply:])
    assert moves_in(tmp_path) == [moves]


@pytest.mark.parametrize("back", [{"do": "cancel"}, {"do": "undo"}])
@pytest.mark.parametrize("turns", [1, 2, 8])
def test_picking_a_tile_after_an_undo_and_putting_it_back_loses_nothing(tmp_path, back, turns):
    page = Page(Game(2, seed=1), folder=tmp_path)
    for _ in range(turns):
        page.play("cultivate", "done")
    page.send("undo")
    page.send("undo")
    page.play("meditate 1")
    moves = page.game.moves
    page.game.seek(0 if turns == 8 else len(moves) - 1)
    page.send("sync")
    before = moves_in(tmp_path)
    page.play("cultivate")
    page.send(**back, stamp=page.view["stamp"])
    assert moves_in(tmp_path) == before
    while page.view["canRedo"]:
        page.send("redo")
    assert moves_in(tmp_path) == [page.game.moves] == [moves]


def test_looking_leaves_a_deleted_game_deleted_and_undo_does_not_double_it(tmp_path):
    page = Page(Game(seed=1), folder=tmp_path)
    page.play("cultivate")
    page.send("go", to="setup")
    (row,) = listed(page)
    page.send("delete-game", file=row["file"])
    page.send("go", to="game")
    found = page.send("list-games", start=0)["listed"]
    assert (found["games"], found["deleted"]) == ([], [{"id": row["id"], "file": row["file"]}])
    page.play("place wood 0,1")
    page.send("restore-game", file=row["file"])
    assert [one["id"] for one in listed(page)] == [row["id"]]
    assert moves_in(tmp_path) == [page.game.moves]


def test_only_a_game_that_was_finished_elsewhere_is_foreign(tmp_path):
    game = finished()
    own = Page(game.copy(game.ply - 1), folder=tmp_path / "a")
    own.play(game.moves[-1])
    upload(own, game.to_json())
    upload(own, finished("emperor").to_json())
    BoardPage(bonsai.play(finished("autumn").copy(), folder=tmp_path / "a"))
    restored = Page(folder=tmp_path / "b")
    restored.send("open-file", base64=backup(own))
    for page in (own, restored):
        kinds = sorted((len(one["names"]), one["foreign"]) for one in listed(page))
        assert kinds == [(1, True), (1, True), (2, False)]


def test_moves_made_without_the_folder_are_taken_in(tmp_path):
    page = Page(finished().copy(5), folder=tmp_path)
    (row,) = listed(page)
    game = {"id": row["id"], "foreign": False, "name": "", "time": 0}
    reply = page.send("file-games", games=[game | {"record": finished().copy(9).to_json()}])
    assert reply["places"] == [{"id": row["id"], "file": row["file"]}]
    assert moves_in(tmp_path) == [finished().moves[:9]]


def test_a_backup_carries_the_pages_own_text_even_with_no_game():
    packed = Page().send("zip-games", games=[], rest='{"done": ["果"]}')["zip"]
    found = Page().send("open-file", base64=packed)["unzipped"]
    assert (found["games"], found["skipped"], found["rest"]) == ([], [], '{"done": ["果"]}')


class Trial:
    """Two boards on one folder, and what a person at them may expect to find there."""

    def __init__(self, folder, seed):
        self.folder, self.chance = folder, random.Random(seed)
        self.pages = [Page(folder=folder), Page(folder=folder)]
        self.zips, self.downloads, self.deleted = [], [], []

    def games(self):
        """By file: its id, its deal and its moves."""
        saved = {path.name: json.loads(path.read_bytes()) for path in self.folder.glob("*.json")}
        return {
            name: (one["kept"]["id"], (one["setup"]["seed"], *one["moves"]))
            for name, one in saved.items()
        }

    def start(self, page):
        page.send("go", to="setup")
        seed = str(self.chance.randrange(2))
        page.send("start", seats=[{"name": "", "bot": ""}], **START | {"seed": seed})

    def move(self, page):
        for _ in range(self.chance.choice([1, 1, 4, 60])):
            if page.view["screen"] == "game" and not page.game.is_over:
                moves = page.game.legal_moves()
                page.play(self.chance.choice([moves[0], moves[0], moves[0], moves[-1]]))

    def undo(self, page):
        for _ in range(self.chance.choice([1, 1, 8])):
            page.send("undo")

    def redo(self, page):
        page.send("redo")

    def open(self, page):
        if names := sorted(self.games(), key=lambda name: self.games()[name][1]):
            page.send("resume-file", file=self.chance.choice(names))

    def look(self, page):
        page.send("go", to="setup")
        page.send("go", to="game")

    def delete(self, page):
        if names := sorted(self.games(), key=lambda name: self.games()[name][1]):
            self.deleted.append(self.chance.choice(names))
            page.send("delete-game", file=self.deleted[-1])

    def restore(self, page):
        if self.deleted:
            page.send("restore-game", file=self.deleted.pop())

    def download(self, page):
        self.zips.append(backup(page))
        if page.view["screen"] == "game":
            self.downloads.append(page.view["record"])

    def open_zip(self, page):
        if self.zips:
            page.send("open-file", base64=self.chance.choice(self.zips))

    def open_download(self, page):
        if self.downloads:
            upload(page, self.chance.choice(self.downloads))

    def reload(self, page):
        self.pages[self.pages.index(page)] = Page(folder=self.folder)


def course_on(page):
    return (page.game.seed, *page.game.moves)


def kept_text(page):
    view = page.view
    return view.get("kept") and (view["kept"]["record"] or view["record"])


def is_held(course, courses):
    return any(one[: len(course)] == course for one in courses)


STEPS = ["start", *["move"] * 5, "undo", "undo", "redo", "open", "open", "look", "delete"]
STEPS += ["restore", "download", "open_zip", "open_download", "reload"]


@pytest.mark.parametrize("seed", range(12))
def test_whatever_two_boards_do_no_game_is_lost_changed_or_doubled(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    trial = Trial(tmp_path, seed)
    for _ in range(70):
        step, page = trial.chance.choice(STEPS), trial.chance.choice(trial.pages)
        before, shown, to_keep = trial.games(), course_on(page), kept_text(page)
        getattr(trial, step)(page)
        after = trial.games()
        old, new = ([course for _, course in one.values()] for one in (before, after))

        lost = [course for course in old if not is_held(course, new)]
        if step == "delete":
            assert len(after) == max(len(before) - 1, 0)
        elif lost:  # only a board's own correction of the game that it shows may drop moves
            assert (len(lost), step in ("undo", "redo", "move")) == (1, True)
            assert is_held(shown[:-1], lost)
        if step in ("open", "look", "download", "reload"):
            assert after == before
        if step == "move" and kept_text(page) != to_keep and course_on(page)[-1] != "cultivate":
            assert is_held(course_on(page), new)
        if step in ("open_zip", "open_download"):
            assert not any(is_held(after[name][1], old) for name in after.keys() - before.keys())
        assert len({id for id, _ in after.values()}) == len(after)
        if step != "restore" and len(set(old)) == len(old):
            ended = [after[one["file"]][1] for one in listed(page) if one["result"]]
            assert len(set(ended)) == len(ended)
