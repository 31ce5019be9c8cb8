"""Saved games: their form, the files that must open, and those that must not."""

import errno
import json
import os
import sys
from pathlib import Path

import pytest

from bonsai_widget import BadRecord, Game
from bonsai_widget.engine import record
from bonsai_widget.engine.seats import Seat
from bonsai_widget.locales import catalogue
from tests.engine.staging import play, staged
from tests.random_games import random_game

SAVED = Path(__file__).parent / "saved"
TEXT = (SAVED / "v1-three-players.json").read_text(encoding="utf-8")
RECORD = json.loads(TEXT)
FROM_POSITION = json.loads((SAVED / "v2-position.json").read_bytes())

#: Files that a release has written, with their moves, scores and winner. They must open for ever.
SAMPLES = {
    "v1-three-players.json": (181, [62, 76, 99], 2),
    "v1-emperor-mid-turn.json": (43, [72], None),
    "v1-solo-unplayed.json": (0, [0], None),
    "v2-position.json": (64, [71, 84, 85], 2),
    "v2-scenario.json": (47, [57], None),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / (
        "盆景 game.json" if sys.getfilesystemencoding() == "utf-8" else "a game.json"
    )


def changed(**fields):
    return json.dumps(RECORD | fields)


def assert_same(game, other):
    assert (game.setup, game.moves, game.position) == (other.setup, other.moves, other.position)


@pytest.mark.parametrize("sample", sorted(SAVED.iterdir()), ids=lambda file: file.name)
def test_files_of_every_version_open(sample):
    game = Game.load(sample)
    totals = [game.score(seat).total for seat in range(len(game.seats))]
    assert (game.ply, totals, game.winner) == SAMPLES[sample.name]


def test_every_version_has_a_sample():
    assert {name.split("-")[0] for name in SAMPLES} == {f"v{n + 1}" for n in range(record.VERSION)}


def test_the_file_is_small_and_readable(path):
    Game.from_json(TEXT).save(path)
    assert path.read_bytes() == TEXT.encode()
    assert list(RECORD) == ["format", "version", "setup", "seats", "deck", "moves"]
    assert len(TEXT) < 6000


def test_seats_are_kept():
    assert Game.from_json(TEXT).seats == (Seat("梅"), Seat(None, "hard", 3), Seat("Ada"))


@pytest.mark.parametrize("name", ['"\\\n', "<img src=x onerror=alert(1)>", "{name}\u2028🌸" * 25])
def test_any_name_is_kept(name, path):
    Game(players=[f"[{name}]", "B"]).save(path)
    assert Game.load(str(path)).seats[0].name == f"[{name}]"


@pytest.mark.parametrize("mode", ["2-players", "spring", "emperor"])
def test_a_game_is_saved_at_any_move(mode):
    game = random_game(mode, 4, "grower")
    for ply in range(game.ply + 1):
        game.seek(ply)
        assert_same(Game.from_json(game.to_json()), game)


def test_the_dealt_deck_counts_and_not_the_seed():
    other_seed = changed(setup=RECORD["setup"] | {"seed": 12345})
    assert Game.from_json(other_seed).position == Game.from_json(TEXT).position


def test_a_bots_level_is_read_in_any_case():
    retyped = Game.from_json(TEXT.replace('"hard"', '" Hard"'))
    assert retyped.to_json() == TEXT


def test_an_impossible_position_is_not_saved(path):
    with pytest.raises(BadRecord, match=r"impossible position.*Too many of the card tool"):
        staged(cards="tool tool tool tool").save(path)


@pytest.mark.parametrize("sample", ["v2-position.json", "v2-scenario.json"])
def test_version_2_is_written_as_its_samples_are(sample):
    assert Game.load(SAVED / sample).to_json() == (SAVED / sample).read_text(encoding="utf-8")


def test_version_1_has_no_position():
    assert Game.from_json(changed(position="third")).to_json() == TEXT


RESAVED = {
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": f"\ufeff{TEXT}".encode("utf-16-be"),
    "utf-16-without-bom": TEXT.encode("utf-16-le"),
    "utf-32": TEXT.encode("utf-32"),
    "blank-lines": f"\n\n{TEXT}\n \n".encode(),
    "two-boms": f"\ufeff{TEXT}".encode("utf-8-sig"),
    "odd-spaces-at-the-end": f"{TEXT}\xa0\u3000\x0c".encode(),
    "keys-reordered": json.dumps(RECORD, sort_keys=True, indent="\t").encode(),
    "one-line": json.dumps(RECORD, separators=(",", ":")).encode(),
    "a-note-added": changed(note="class 3B").encode(),
    "moves-retyped": changed(moves=[f" {move.upper()}" for move in RECORD["moves"]]).encode(),
}


@pytest.mark.parametrize("way", RESAVED)
def test_a_file_saved_again_by_an_editor_loads_the_same(way, path):
    path.write_bytes(RESAVED[way])
    assert_same(Game.load(path), Game.from_json(TEXT))


BAD = [
    ("empty", "", "empty"),
    ("empty", "\ufeff \r\n", "empty"),
    ("too-large", TEXT + " " * record.LARGEST, "5 MB"),
    ("encoding", b"\x89PNG\r\n\x1a\n", "UTF-8"),
    ("encoding", TEXT.replace("梅", "盆景").encode("gbk"), "UTF-8"),
    ("syntax", "name,score\nMei,80\n", "line 1, column 1.*not a saved game"),
    ("foreign", '{"cells": [], "nbformat": 4}', "not a saved game"),
    ("lessons", '{"format": "bonsai-lessons"}', "holds lessons"),
    ("foreign", "[1, 2]", "not a saved game"),
    ("syntax", TEXT[:-200], r"line \d+, column \d+.*cut short"),
    ("syntax", TEXT.replace('"version": 1,', '"version": 1'), "line 4, column 3"),
    ("syntax", f"// Mei's game\n{TEXT}", "line 1, column 1"),
    ("syntax", f"{TEXT}Sent from my phone", f"line {len(TEXT.splitlines()) + 1}, column 1"),
    ("nested", "[" * 200_000, "nested too deeply"),
    ("nested", '{"a":' * 200_000, "nested too deeply"),
    ("long-number", TEXT.replace('"version": 1', f'"version": {"9" * 5000}'), "too long"),
    ("newer", changed(version=3, moves=None), "version 3, from a newer release"),
    ("missing", TEXT.replace('"moves"', '"turns"'), 'lacks its "moves"'),
    ("field", changed(version="1"), '"version" can\'t be'),
    ("field", changed(version=True), '"version" can\'t be'),
    ("field", changed(moves="done"), '"moves" can\'t be'),
    ("field", changed(seats=["Mei"]), '"seats" can\'t be'),
    ("setup", changed(seats=[{}] * 5), "1 to 4 players"),
    ("setup", changed(seats=[{"name": 7}] * 3), "must be text"),
    ("setup", changed(deck=RECORD["deck"][1:]), "This one has 42"),
    ("setup", changed(setup={"goals": [], "scenario": "monsoon"}), "Unknown scenario"),
    ("field", changed(version=2, position=7), '"position" can\'t be'),
    ("setup", changed(version=2, position="bonsai-position 1 | round 2"), "cut short"),
    ("setup", json.dumps(FROM_POSITION | {"deck": ["tool"]}), "exactly the cards that are left"),
    ("setup", changed(setup={"goals": [], "scenario": {"name": "X"}}), "at least one goal"),
    ("move", changed(moves=["cultivate", "place wood 5,5"]), "move 2, .*Wood must touch wood"),
    ("move", changed(moves=["cultivate", "done", ["done"]]), "move 3, .*not a move"),
    ("move", changed(moves=[*RECORD["moves"], "done"]), f"move {len(RECORD['moves']) + 1}, .*over"),
]


@pytest.mark.parametrize(("cause", "data", "words"), BAD, ids=[cause for cause, _, _ in BAD])
def test_a_bad_file_names_the_cause(cause, data, words, path):
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(BadRecord, match=words) as caught:
        Game.load(path)
    assert isinstance(caught.value, ValueError)
    assert caught.value.reason.key == f"record.{cause}"
    assert caught.value.reason.say("zh") != str(caught.value)


def test_no_cause_is_left_out():
    causes = {key[7:] for key in catalogue("en", "rules") if key.startswith("record.")}
    assert causes == {cause for cause, _, _ in BAD} | {"impossible"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_perhaps_cut_short(encoding):
    data = TEXT.rstrip().encode(encoding)
    for size in range(4, len(data), 1 if encoding == "utf-8" else 3):
        with pytest.raises(BadRecord, match="cut short"):
            Game.from_json(data[:size])


def test_a_file_of_5_mb_opens_and_a_larger_one_is_not_read_to_its_end(path):
    path.write_bytes(TEXT.encode().ljust(record.LARGEST))
    assert Game.load(path).is_over
    os.truncate(path, 4 * record.LARGEST)
    assert len(record.read_file(path)) == record.LARGEST + 1


def test_loading_takes_steps_in_proportion_to_the_moves():
    def calls(turns):
        text, events = play(Game(seed=1), "cultivate; done;" * turns).to_json(), []
        sys.setprofile(lambda *_: events.append(None))
        try:
            Game.from_json(text)
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(2000) <= 10 * calls(200)


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(step, failure, path, monkeypatch):
    def fail(*_):
        raise failure

    path.write_bytes(b"the old game")
    monkeypatch.setattr(step, fail)
    with pytest.raises(type(failure)):
        Game(seed=1).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"the old game", [path])


def test_a_game_too_long_to_load_is_not_saved(path, monkeypatch):
    monkeypatch.setattr(record, "LARGEST", 100)
    with pytest.raises(BadRecord, match="too large"):
        Game(seed=1).save(path)
    assert not path.exists()


def test_a_missing_file_or_folder_is_named(tmp_path):
    lost = tmp_path / "nowhere" / "game.json"
    for act in (Game(seed=1).save, Game.load):
        with pytest.raises(FileNotFoundError, match=r"game\.json"):
            act(lost)


@pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")
def test_saving_keeps_links_modes_and_pipes(tmp_path, path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    path.touch(0o600)
    link.symlink_to(path)
    Game(seed=1).save(link)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, Game.load(path).seed) == (
        True,
        0o600,
        1,
    )
    os.mkfifo(pipe)
    with pytest.raises(OSError, match="Not a regular file"):
        Game(seed=1).save(pipe)
    assert pipe.is_fifo()


def test_the_manuals_example_is_what_we_write():
    page = (Path(__file__).parents[2] / "docs" / "file-format.md").read_text(encoding="utf-8")
    example = page.split("```json\n")[1].split("```")[0]
    assert Game.from_json(example).to_json() == example
