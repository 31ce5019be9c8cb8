"""The board as Python sees it, and as messages from the page reach it."""

import base64
import gc
import json
import random
import threading
import weakref

import ipywidgets
import pytest

import bonsai_widget as bonsai
from bonsai_widget.hosts.jupyter.board import UPDATES_AT_ONCE
from bonsai_widget.lessons import aims
from tests.positions import finished, late
from tests.session.page import BoardPage


def test_with_no_options_it_opens_on_the_set_up_screen_until_a_cell_plays():
    page = BoardPage(bonsai.play())
    assert page.view["screen"] == "setup"
    page.board.game.play("cultivate")
    assert (page.view["screen"], page.table["ply"]) == ("game", 1)


@pytest.mark.parametrize(
    "options", [{"seed": 0}, {"goals": []}, {"tokonoma": False}, {"scenario": "autumn"}]
)
def test_any_option_starts_at_once(options):
    assert BoardPage(bonsai.play(**options)).view["screen"] == "game"


def test_it_takes_a_game_a_path_or_the_players(tmp_path):
    game = finished()
    game.save(tmp_path / "game.json")
    assert bonsai.play(game).game is game
    assert bonsai.play(tmp_path / "game.json").game.moves == game.moves
    assert [seat.name for seat in bonsai.play(["Mei", "Jo"], seed=1).game.seats] == ["Mei", "Jo"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bonsai.play(players=5), "1 to 4 players"),
        (lambda: bonsai.play(bonsai.Game(), seed=1), "not both"),
        (lambda: bonsai.play(language="fr"), "en, zh"),
        (lambda: bonsai.learn("chess"), "from 1 to 13"),
        (lambda: bonsai.learn([]), "Give a Lesson"),
        (lambda: bonsai.replay(7), "Give a Game"),
        (lambda: bonsai.replay(finished(), {999: "?"}), "turn number"),
        (lambda: bonsai.sandbox("oak 0,1"), "oak"),
    ],
)
def test_a_wrong_argument_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_no_none_travels_outside_a_text_since_jupyterlite_would_drop_it():
    board = bonsai.play(language="zh")
    board.language = None
    state = board.get_state()
    assert state["language"] == ""
    assert all(state[name] is not None for name in vars(bonsai.Board).keys() & state.keys())
    board.set_state({"language": ""})
    assert board.language is None


def test_observers_hear_of_each_move_from_the_page_or_a_cell():
    page = BoardPage(bonsai.play(players=2, seed=1))
    board, heard = page.board, []
    board.observe(lambda change: heard.append((change.new, board.last_move)), "ply")
    page.play("cultivate")
    board.game.play("done")
    page.send("undo")
    assert heard == [(1, "cultivate"), (2, "done"), (1, "cultivate")]


def test_setting_the_game_opens_it_and_lets_go_of_the_old_one():
    page = BoardPage(bonsai.play(seed=1))
    old = page.board.game
    page.board.game = finished()
    assert page.table["over"]
    assert page.board.is_over
    assert old.watchers == ()


def test_a_click_on_an_earlier_turns_view_never_plays():
    page = BoardPage(bonsai.play(players=2, seed=1))
    stamp = page.view["stamp"]
    for move in ("cultivate", "place wood 0,1", "done", "cultivate"):
        page.send("play", move=move, stamp=stamp)
    assert page.board.game.moves == ["cultivate", "place wood 0,1", "done"]
    page.board.game.undo()  # the same turn again, but not the picture that was clicked
    page.send("play", move="done", stamp=stamp)
    assert page.board.ply == 2


def test_an_undo_within_a_turn_loses_no_later_click():
    page = BoardPage(bonsai.play(players=2, seed=1))
    stamp = page.view["stamp"]
    page.play("cultivate", "place wood 0,1")
    page.send("undo")
    page.send("play", move="place wood -1,1", stamp=stamp)
    assert page.board.last_move == "place wood -1,1"


def test_an_error_in_an_observer_reaches_the_page():
    page = BoardPage(bonsai.play(seed=1))
    page.board.observe(lambda _: 1 / 0, "ply")
    reply = page.attempt("play", move="cultivate", stamp=page.view["stamp"])
    assert "ZeroDivisionError" in reply["error"]["en"]
    assert page.table["ply"] == 1


def test_a_flood_of_moves_is_held_back_until_the_page_asks():
    page = BoardPage(bonsai.play(seed=1))
    updates = []
    page.board.observe(updates.append, "_view")
    for _ in range(5 * UPDATES_AT_ONCE):
        page.board.game.play("cultivate")
        page.board.game.play("done")
    assert len(updates) < 3 * UPDATES_AT_ONCE
    page.send("sync")
    assert page.table["ply"] == 10 * UPDATES_AT_ONCE
    assert not page.board._behind


@pytest.mark.parametrize("data", [b"", b"{}", b"\xff\xfe\x00", finished().to_json()[:-40].encode()])
def test_a_bad_file_leaves_the_game_as_it_was(data):
    page = BoardPage(bonsai.play(seed=1))
    page.play("cultivate")
    game = page.board.game
    assert "file" in page.send("open-file", base64=base64.b64encode(data).decode())["refusal"]["en"]
    assert page.board.game is game
    assert page.table["ply"] == 1


def test_a_cell_and_clicks_that_race_leave_a_whole_game():
    page = BoardPage(bonsai.play(players=4, seed=2))
    game, errors = page.board.game, []

    def race(act, seed):
        rng = random.Random(seed)
        while moves := game.legal_moves():
            try:
                act(rng.choice(moves), rng)
            except bonsai.IllegalMove:
                pass  # the other was quicker
            except Exception as error:
                errors.append(error)

    def click(move, rng):
        page.send(
            "undo" if rng.random() < 0.2 else "play", move=str(move), stamp=page.view["stamp"]
        )

    threads = [
        threading.Thread(target=race, args=(click, 1)),
        threading.Thread(target=race, args=(lambda move, _: game.play(move), 2)),
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    page.send("sync")
    assert errors == []
    assert page.table["ply"] == game.ply
    assert bonsai.Game.from_json(page.view["record"]).position == game.position


def test_a_hundred_closed_boards_are_freed_though_their_game_lives_on():
    game, boards = bonsai.Game(seed=1), []
    widgets = len(ipywidgets.widgets.widget._instances)
    for _ in range(100):
        board = bonsai.play(game)
        board._repr_mimebundle_()
        boards.append(weakref.ref(board))
        board.close()
    del board
    gc.collect()
    assert not any(board() for board in boards)
    assert game.watchers == ()
    assert len(ipywidgets.widgets.widget._instances) == widgets


def test_without_a_kernel_a_board_shows_as_a_picture():
    data, _ = bonsai.play(seed=1)._repr_mimebundle_()
    assert data["image/svg+xml"].startswith("<svg")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bonsai.Bot().choose(bonsai.play()), "board.game"),
        (lambda: bonsai.Board(7), "Give a Game"),
        (lambda: bonsai.replay(bonsai.Game(), [1]), "dict"),
        (lambda: bonsai.replay(bonsai.Game(), 3), "dict"),
        (lambda: aims.both(aims.gain(1), 3), "test"),
    ],
)
def test_a_thing_of_the_wrong_kind_is_refused_in_words(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_reply_is_a_message_of_its_own_and_no_part_of_the_shared_state():
    page = BoardPage(bonsai.play(seed=1))
    state = page.board.get_state()
    assert page.previews()
    assert page.board.get_state() == state


def test_a_click_sends_only_the_large_fields_that_it_changes():
    page, sent = BoardPage(bonsai.play(late())), []
    page.board.observe(lambda change: sent.append(change.name))
    page.play("cultivate")
    assert {name for name in sent if name.startswith("_")} - {"_holding_sync"} == {
        "_view",
        "_record",
    }


def test_a_click_reaches_the_board_once_and_after_its_handler():
    page, heard = BoardPage(bonsai.play(seed=1)), []
    page.play("cultivate")
    page.board.observe(lambda change: heard.append(change.new), "last_move")
    page.send("play", move="meditate 3", stamp=page.view["stamp"], instead=True)
    assert heard == ["meditate 3"]


def test_a_move_by_an_observer_shows_with_the_click_that_led_to_it():
    page = BoardPage(bonsai.play(seed=1))
    page.board.observe(lambda change: change.new == 1 and page.game.play("done"), "ply")
    page.play("cultivate")
    assert (page.table["ply"], page.board.ply) == (2, 2)


@pytest.mark.parametrize("game", [late(), finished("emperor")], ids=["late", "emperor"])
def test_all_that_a_board_sends_at_first_but_its_game_is_under_420_kb(game):
    state = bonsai.play(game).get_state()
    assert len("".join(state[name] for name in ("_esm", "_css", "_assets")).encode()) < 420_000
    assert len(state["_view"]) < 15_000


def test_a_board_opens_with_its_first_view(monkeypatch):
    """A page can draw a widget before it has had any update."""
    opened, real_open = [], bonsai.Board.open
    monkeypatch.setattr(
        bonsai.Board, "open", lambda one: (opened.append(one.get_state()), real_open(one))
    )
    bonsai.play(seed=1)
    (state,) = opened
    parts = [json.loads(state[name]) for name in ("_view", "_trees", "_log", "_record")]
    assert parts[0]["screen"] == "game"
