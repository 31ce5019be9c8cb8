"""The board among other widgets: Python and the page see the same position."""

import json

import ipywidgets
import numpy as np
import pytest
import traitlets

import bonsai_widget as bonsai
from bonsai_widget.hosts.jupyter.board import UPDATES_AT_ONCE
from bonsai_widget.hosts.jupyter.traits import LONGEST_MARK, MOST_MARKS
from tests.positions import finished
from tests.session.page import BoardPage


class WiredPage(BoardPage):
    """It also keeps the updates that leave the kernel, and the state that they add up to."""

    def __init__(self, board):
        super().__init__(board)
        self.updates, self.state = [], board.get_state()
        board._send = self._hear

    def _hear(self, message, buffers=None):
        if message["method"] == "update":
            self.updates.append(message["state"])
            self.state |= message["state"]

    def set(self, **state):
        """As a `jslink` does."""
        self.state |= state
        self.board.set_state(state)

    @property
    def totals(self):
        return [player["score"]["total"] for player in self.table["players"]]


def game_of_bots(plies=None):
    game = bonsai.Game([bonsai.Bot("random", seed=1), bonsai.Bot("random", seed=2)], seed=3)
    for move in finished_by_chance()[:plies]:
        game.play(move)
    return game


def finished_by_chance():
    game, bot = bonsai.Game(2, seed=3), bonsai.Bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game))
    return game.moves


def test_a_linked_slider_and_the_boards_own_move_each_other():
    page = WiredPage(bonsai.replay(finished()))
    board, slider, heard = page.board, ipywidgets.IntSlider(max=page.game.ply), []
    traitlets.link((board, "shown_ply"), (slider, "value"))
    board.observe(lambda change: heard.append((change.new, board.scores)), "shown_ply")
    assert (board.shown_ply, board.ply) == (0, finished().ply)
    slider.value = 40
    at_40 = page.totals
    assert page.table["ply"] == page.state["shown_ply"] == 40
    page.send("replay", to=60)
    assert slider.value == 60
    assert heard == [(40, at_40), (60, page.totals)]
    assert page.game.moves == finished().moves


def test_a_position_that_the_page_sets_is_not_sent_back_unless_there_is_none_such():
    page = WiredPage(bonsai.replay(finished()))
    page.set(shown_ply=30)
    assert page.table["ply"] == 30
    assert not any("shown_ply" in update for update in page.updates)
    for _ in range(2):
        page.set(shown_ply=9999)
        assert page.state["shown_ply"] == page.table["ply"] == page.game.ply


def test_a_click_changes_all_its_traits_in_one_message():
    page = WiredPage(bonsai.play(players=2, seed=1))
    page.play("cultivate")
    page.updates.clear()
    action = {"do": "play", "move": "place wood 0,1", "stamp": page.view["stamp"]}
    message = json.dumps({"id": "page:1", "language": "en", "action": action})
    page.board._handle_custom_msg({"json": message, "cell": [0, 1]}, [])
    (update,) = page.updates
    assert (update["shown_ply"], page.board.selected_cell) == (2, (0, 1))


def test_a_flood_of_changes_is_held_back_and_its_last_values_arrive():
    page = WiredPage(bonsai.replay(finished()))
    page.board._allowance.spend(UPDATES_AT_ONCE + 1000)
    for ply in range(1, 61):
        page.board.shown_ply, page.board.marks = ply, {(0, 1): ply}
    scores = page.board.scores
    assert len(page.updates) <= 2
    page.send("sync")
    assert (page.state["shown_ply"], page.state["marks"]) == (60, '{"0,1": "60"}')
    assert page.state["scores"] == scores == page.totals


def test_scores_leave_out_the_parchments_that_the_board_hides():
    game = finished().copy(finished().ply - 1)
    assert any(game.score(seat).parchment for seat in range(len(game.seats)))
    board = bonsai.play(game)
    scores = map(game.score, range(len(game.seats)))
    assert board.scores == [score.total - score.parchment for score in scores]
    with pytest.raises(traitlets.TraitError):
        board.scores = [1, 2]


@pytest.mark.parametrize(("show", "scores"), [("hand", []), ("score", [3])])
def test_a_lesson_has_only_the_scores_that_it_draws(show, scores):
    step = bonsai.Step("Look.", tree="wood 0,1; leaf 0,2", show=show)
    assert bonsai.learn(bonsai.Lesson("Counting", [step])).scores == scores


@pytest.mark.parametrize("plies", [None, 50], ids=["finished", "unfinished"])
def test_looking_through_a_game_of_bots_never_sets_them_playing(plies):
    page = BoardPage(bonsai.replay(game_of_bots(plies)))
    board, last = page.board, page.game.ply
    board.shown_ply = last
    assert page.view["delay"] is None
    board.game.seek(20)
    assert (board.shown_ply, page.view["plies"], page.view["delay"]) == (20, last, None)
    page.send("replay", to=last)
    assert (board.shown_ply, page.view["delay"]) == (last, None)
    assert (board.game.ply, board.game.last_ply) == (20, last)


def test_bots_write_over_moves_that_a_cell_has_undone_only_once_resumed():
    page = BoardPage(bonsai.play(game_of_bots(50)))
    page.game.seek(20)
    assert page.view["delay"] is None
    page.send("pause", paused=False)
    page.advance()
    assert (page.game.last_ply, page.view["delay"] is None) == (21, False)


def test_a_replay_that_a_cell_has_wound_back_can_be_played_on_from_anywhere():
    page = BoardPage(bonsai.replay(finished().copy(50)))
    page.game.seek(50)
    assert page.board.shown_ply == 50
    page.game.seek(20)
    page.board.shown_ply = 50
    page.play(finished().moves[50])
    assert page.game.moves == finished().moves[:51]
    page.game.seek(20)
    page.board.shown_ply = 40
    page.send("play-on")
    assert page.game.moves == finished().moves[:40]


def test_marks_and_parts_travel_as_text_and_can_be_added_to():
    page = WiredPage(bonsai.play(seed=1))
    board = page.board
    board.marks = {"Meditate 3": "+5", (np.int64(0), 1): "A"}
    board.marks |= {"done": np.float32(1 / 3)}
    assert json.loads(page.state["marks"]) == {"meditate 3": "+5", "0,1": "A", "done": "0.3333"}
    assert page.state["show"] == "null"
    board.show = ["goals"]
    board.show += ["score"]
    assert json.loads(page.state["show"]) == board.show == ["goals", "score"]


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("shown_ply", -1, "from 0 to 10"),
        ("shown_ply", 11, "from 0 to 10"),
        ("shown_ply", "3", "from 0 to 10"),
        ("marks", ["done"], "dict"),
        ("marks", {"meditate 9": "A"}, "meditate 3"),
        ("marks", {(0, 1, 2): "A"}, r"\(0, 1\)"),
        ("marks", {"done": None}, "a text"),
        ("marks", {"done": "x" * (LONGEST_MARK + 1)}, str(LONGEST_MARK)),
        ("marks", {(q, 1): "" for q in range(MOST_MARKS + 1)}, str(MOST_MARKS)),
        ("show", ["goal"], "market, hand"),
        ("show", True, "market, hand"),
        ("selected_cell", "here", r"\(0, 1\)"),
    ],
)
def test_a_wrong_value_names_what_is_allowed_and_changes_nothing(name, value, allowed):
    board = bonsai.replay(finished().copy(10))
    before = getattr(board, name)
    with pytest.raises(ValueError, match=allowed):
        setattr(board, name, value)
    assert getattr(board, name) == before


@pytest.mark.parametrize("opener", [bonsai.play, bonsai.learn, bonsai.puzzles, bonsai.sandbox])
def test_a_board_with_no_game_to_step_through_says_so_and_leaves_a_picture(opener):
    board = opener()
    with pytest.raises(ValueError, match="no other position"):
        board.shown_ply += 1
    assert board._repr_mimebundle_()[0]["image/svg+xml"].startswith("<svg")


def test_the_class_takes_its_traits_as_keywords():
    board = bonsai.Board(game_of_bots(30), shown_ply=20, show=[], layout={"height": "400px"})
    assert (WiredPage(board).table["ply"], board.show, board.layout.height) == (20, [], "400px")
    with pytest.raises(ValueError, match=r"layout, shown_ply.*'height'"):
        bonsai.Board(height=400)
