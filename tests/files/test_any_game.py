"""Wherever a game is taken, so is each of its other forms."""

import io
from pathlib import Path
from zipfile import ZipFile

import pytest

import bonsai_widget as bonsai
from bonsai_widget.bots import hint

GAME = bonsai.Game(["Mei", "Jo"], seed=7)
GAME.play("meditate 3")
JSON = GAME.to_json()
SAVED = {
    "path": "~/C#/game.json",
    "Path": Path("~/C#/game.json"),
    "JSON": JSON,
    "JSON on one line": JSON.replace("\n", ""),
    "JSON from a mail": JSON.replace("  ", "\xa0 "),
    "bytes": JSON.encode("utf-16"),
    "upload": memoryview(JSON.encode()),
    "link": bonsai.link(GAME),
    "link from a chat": "<{0}|{0}>".format(bonsai.link(GAME, site="example.org")),
}
FORMS = SAVED | {
    "position": GAME.position_text(),
    "wrapped position": GAME.position_text().replace(" | ", "\n> | "),
}


@pytest.fixture(autouse=True)
def _saved_at_home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / "C#").mkdir()
    GAME.save(SAVED["path"])


def figures(game):
    """A reason may name the rival, and a position's text has no names."""
    return [(option.moves, option.points, option.parts) for option in bonsai.analyse(game)]


@pytest.mark.parametrize("form", FORMS)
def test_each_function_takes_each_form(form):
    given = FORMS[form]
    for make in (bonsai.play, bonsai.replay, bonsai.sandbox, bonsai.Board):
        board = make(given)
        assert board.game.position_text() == GAME.position_text()
        board.close()
    assert hint(given) == hint(GAME)
    assert figures(given) == figures(GAME)
    assert bonsai.Bot("random", 1).choose(given) == bonsai.Bot("random", 1).choose(GAME)
    assert bonsai.link(given, "position") == bonsai.link(GAME, "position")


@pytest.mark.parametrize("form", SAVED)
def test_load_games_takes_each_saved_form_alone_or_among_others(form):
    assert [game.to_json() for game in bonsai.load_games(SAVED[form])] == [JSON]
    with ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("a.json", bonsai.Game(seed=1).to_json())
    others = [zipped.getvalue(), bonsai.link(bonsai.Game(seed=2)), JSON[:50]]
    games = bonsai.load_games([SAVED[form], *others])
    assert sorted(game.seed for game in games) == [1, 2, 7]
    assert ["cut short" in why for _, why in games.skipped] == [True]


def test_a_position_that_is_cut_short_is_not_taken_for_a_path():
    with pytest.raises(ValueError, match="cut short"):
        bonsai.analyse(GAME.position_text()[:300])
    with pytest.raises(FileNotFoundError):
        bonsai.analyse("bonsai-position-1.json")
