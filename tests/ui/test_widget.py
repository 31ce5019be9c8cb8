"""The board as Python sees it, and as messages from the page reach it."""

import base64
import gc
import random
import threading
import weakref

import ipywidgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bonsai_widget as bonsai
from bonsai_widget.ui.pace import Pace
from tests.positions import finished
from tests.ui.page import Page


def test_with_no_options_it_opens_on_the_set_up_screen_until_a_cell_plays():
    page = Page(bonsai.play())
    assert page.view["screen"] == "setup"
    page.board.game.play("cultivate")
    assert (page.view["screen"], page.table["ply"]) == ("table", 1)


@pytest.mark.parametrize(
    "options", [{"seed": 0}, {"goals": []}, {"tokonoma": False}, {"scenario": "autumn"}]
)
def test_any_option_starts_at_once(options):
    assert Page(bonsai.play(**options)).view["screen"] == "table"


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


def test_observers_hear_of_each_move_from_the_page_or_a_cell():
    page = Page(bonsai.play(players=2, seed=1))
    board, heard = page.board, []
    board.observe(lambda change: heard.append((change.new, board.last_move)), "ply")
    page.play("cultivate")
    board.game.play("done")
    page.send("undo")
    assert heard == [(1, "cultivate"), (2, "done"), (1, "cultivate")]


def test_setting_the_game_opens_it_and_lets_go_of_the_old_one():
    page = Page(bonsai.play(seed=1))
    old = page.board.game
    page.board.game = finished()
    assert page.table["over"]
    assert page.board.is_over
    assert old.watchers == ()


def test_a_click_on_an_earlier_turns_picture_never_plays():
    page = Page(bonsai.play(players=2, seed=1))
    stamp = page.view["stamp"]
    for move in ("cultivate", "place wood 0,1", "done", "cultivate"):
        page.send("play", move=move, stamp=stamp)
    assert page.board.game.moves == ["cultivate", "place wood 0,1", "done"]
    page.board.game.undo()  # the same turn again, but not the picture that was clicked
    page.send("play", move="done", stamp=stamp)
    assert page.board.ply == 2


def test_an_undo_within_a_turn_loses_no_later_click():
    page = Page(bonsai.play(players=2, seed=1))
    stamp = page.view["stamp"]
    page.play("cultivate", "place wood 0,1")
    page.send("undo")
    page.send("play", move="place wood -1,1", stamp=stamp)
    assert page.board.last_move == "place wood -1,1"


def test_an_error_in_an_observer_reaches_the_page():
    page = Page(bonsai.play(seed=1))
    page.board.observe(lambda _: 1 / 0, "ply")
    reply = page.post({"do": "play", "move": "cultivate", "stamp": page.view["stamp"]})
    assert "ZeroDivisionError" in reply["error"]["en"]
    assert page.table["ply"] == 1


def test_a_flood_of_moves_is_held_back_until_the_page_asks():
    page = Page(bonsai.play(seed=1))
    updates = []
    page.board.observe(updates.append, "_view")
    for _ in range(5 * Pace.BURST):
        page.board.game.play("cultivate")
        page.board.game.play("done")
    assert len(updates) < 3 * Pace.BURST
    page.send("sync")
    assert page.table["ply"] == 10 * Pace.BURST
    assert not page.board._behind


@pytest.mark.parametrize("data", [b"", b"{}", b"\xff\xfe\x00", finished().to_json()[:-40].encode()])
def test_a_bad_file_leaves_the_game_as_it_was(data):
    page = Page(bonsai.play(seed=1))
    page.play("cultivate")
    game = page.board.game
    assert "file" in page.send("load", bytes=base64.b64encode(data).decode())["refusal"]["en"]
    assert page.board.game is game
    assert page.table["ply"] == 1


def test_a_cell_and_clicks_that_race_leave_a_whole_game():
    page = Page(bonsai.play(players=4, seed=2))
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
    assert bonsai.Game.from_json(page.record).position == game.position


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


_ACTIONS = (
    "sync play step pause take-over undo redo replay play-on hint again export start go load "
    "open-step show-me first-game put remove clear choose reveal foresee __init__ on_undo"
)
_WORDS = "table setup lessons sandbox cultivate done wood easy emperor zh 7 \ud800"
_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.sampled_from([*_WORDS.split(), "meditate 3", "place wood 0,1", "x" * 100_000]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "bot"]), inner)
    ),
    max_leaves=6,
)
_FIELDS = (
    "id move to paused same seat seats seed goals level scenario text bytes lesson step kind q r"
)
_MESSAGES = _VALUES | st.fixed_dictionaries(
    {"do": st.sampled_from(_ACTIONS.split())}, optional=dict.fromkeys(_FIELDS.split(), _VALUES)
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(["play", "learn", "sandbox", "game"]), st.lists(_MESSAGES, max_size=12))
def test_any_message_gets_an_answer_or_a_refusal_and_never_an_error(opening, messages):
    board = bonsai.play(seed=1) if opening == "game" else getattr(bonsai, opening)()
    page = Page(board)
    for message in messages:
        timely = {"stamp": page.view["stamp"], "tick": page.view["tick"]}
        reply = page.post(message | timely if isinstance(message, dict) else message)
        assert "error" not in reply
        assert len(str(reply.get("refusal", "")).encode()) < 3000
    board.close()
