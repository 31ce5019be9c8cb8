"""What is kept of a game when moves are undone, and what its file says of hints and undo."""

import json

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from tests.positions import finished, late
from tests.session.page import START, BoardPage, Page


def kept(page):
    view = page.view
    return view["kept"]["id"], Game.from_json(view["kept"]["record"] or view["record"])


def aids(page):
    return json.loads(page.view["record"]).get("aids")


def test_a_game_is_kept_from_its_first_move_and_after_its_end():
    assert Page(Game(seed=1)).view["kept"] is None
    game = finished()
    page = Page(game.copy(game.ply - 1))
    before = page.view["kept"]
    page.play(game.moves[-1])
    assert (before["result"], page.view["kept"]["id"]) == (None, before["id"])
    assert f"with {game.score(game.winner).total} points" in page.view["kept"]["result"]["en"]


def test_a_replay_is_nobodys_game_to_keep():
    assert BoardPage(bonsai.walkthrough("autumn")).view["kept"] is None


def test_a_short_undo_corrects_the_kept_game():
    page = Page(Game(2, seed=1))
    page.play("cultivate", "done", "cultivate", "place wood 0,1", "done")
    id = kept(page)[0]
    for _ in range(2):
        page.send("undo")
    assert kept(page)[1].moves == ["cultivate", "done", "cultivate"]
    page.play("place wood -1,1")
    assert (kept(page)[0], kept(page)[1].moves) == (id, page.game.moves)


@pytest.mark.parametrize("plies", [2, 40])
def test_undoing_to_the_start_keeps_every_move(plies):
    game = finished().copy(plies)
    page, moves = Page(game), game.moves
    id = kept(page)[0]
    while page.view["canUndo"]:
        page.send("undo")
    assert (game.ply, kept(page)[0], kept(page)[1].moves) == (0, id, moves)


@pytest.mark.parametrize(("game", "back"), [(finished(), 1), (late("2-players"), 30)])
def test_playing_on_after_a_long_undo_or_from_the_end_begins_another_kept_game(game, back):
    page, moves = Page(game := game.copy()), game.moves
    id = kept(page)[0]
    game.seek(game.ply - back)
    while not (others := set(game.legal_moves()) - {moves[game.ply], "cultivate"}):
        game.undo()
    assert (kept(page)[0], kept(page)[1].moves) == (id, moves)
    page.play(min(others))
    assert kept(page)[0] != id
    assert kept(page)[1].moves == game.moves
    assert aids(page) == {"undo": "used"}


@pytest.mark.parametrize("leave", [{"do": "again", "same": False}, {"do": "play-on"}])
def test_a_new_game_from_an_old_one_is_kept_apart(leave):
    page = Page(finished())
    id = kept(page)[0]
    page.send("replay", to=10)
    page.send(**leave)
    page.play(min(page.offered()))
    assert kept(page)[0] != id


def test_a_file_says_whether_hints_and_undo_were_used():
    page = Page(Game(2, seed=1))
    page.play("cultivate")
    page.send("cancel", stamp=page.view["stamp"])
    page.play("cultivate", "place wood 0,1")
    assert aids(page) == {"hints": "unused", "undo": "unused"}
    page.send("hint")
    assert aids(page) == {"hints": "used", "undo": "unused"}
    page.game.undo()  # from a cell
    page.send("resume", record=page.view["record"], coached=False)
    assert aids(page) == {"hints": "used", "undo": "used"}
    page.send("again", same=True)
    assert aids(page) == {"hints": "unused", "undo": "unused"}


def test_nothing_is_claimed_for_moves_that_no_board_saw_or_for_looking_back_from_the_end():
    page = Page(finished())
    page.send("undo")
    page.send("redo")
    assert aids(page) is None


def test_a_game_set_up_without_hints_and_undo_allows_neither_also_from_its_file():
    page = Page()
    page.send("start", seats=[{"name": "", "bot": ""}], **START | {"hints": False, "undo": False})
    page.play("cultivate", "place wood 0,1")
    page.send("resume", record=page.view["record"], coached=False)
    for action in ({"do": "hint"}, {"do": "undo"}, {"do": "replay", "to": 0}, {"do": "play-on"}):
        page.send(**action)
    assert (page.game.ply, page.view["hint"], page.view["without"]) == (2, None, ["hints", "undo"])
    page.send("again", same=False)
    assert aids(page) == {"hints": "off", "undo": "off"}


def test_play_switches_aids_off_but_hides_no_use_of_them():
    game = bonsai.play(seed=1, hints=False).game
    assert game.aids == {"hints": "off", "undo": "unused"}
    game.play("meditate 4")
    game.undo()
    assert bonsai.play(game, undo=False).game.aids == {"hints": "off", "undo": "used"}


@pytest.mark.parametrize("odd", [7, [], {"hints": ["used"], "cake": "used"}])
def test_a_file_with_odd_aids_still_opens(odd):
    text = json.dumps(json.loads(finished().to_json()) | {"aids": odd})
    assert Game.from_json(text).aids == {}


def test_the_coach_comes_back_with_a_games_file():
    page = Page()
    page.send("go", to="lessons")
    page.send("first-game")
    page.play("cultivate")
    page.send("resume", record=page.view["record"], coached=False)
    assert page.view["advice"]
    assert page.view["kept"]["coached"]
