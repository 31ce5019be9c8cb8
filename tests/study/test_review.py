import random
from dataclasses import replace

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game
from bonsai_widget.bots.levels import SETTINGS, Settings
from bonsai_widget.study.review import Review, judge_turn, turn_starts
from bonsai_widget.study.turn_review import TurnReview
from tests.bots.blunders import planted
from tests.engine.staging import play, pole, staged
from tests.random_games import random_game


@pytest.fixture(scope="module")
def reviewed():
    return bonsai.review(random_game("2-players", 1, "grower"), seat=1)


def test_each_finished_turn_of_the_seat_is_judged(reviewed):
    game = reviewed.game
    assert [turn.turn for turn in reviewed.turns] == list(range(1, game.position.turn // 2 + 1))
    assert [turn.ply for turn in reviewed.turns] == turn_starts(game, 1)
    for turn in reviewed.turns:
        assert game.position_at(turn.ply).seat == 1
        assert list(turn.played) == game.moves[turn.ply :][: len(turn.played)]
        assert turn.loss >= 0
        assert turn.is_mistake == (turn.best != turn.played) == bool(turn.kind) == bool(turn.reason)
        retried = play(game.copy(turn.ply), ";".join(turn.best))
        assert retried.position.turn == 2 * turn.turn


def test_the_costliest_come_first_and_the_better_turn_loses_nothing(reviewed):
    worst = reviewed.costliest()
    assert [turn.cost for turn in worst] == sorted(t.cost for t in reviewed.turns)[:-4:-1]
    for turn in worst:
        retried = play(reviewed.game.copy(turn.ply), ";".join(turn.best))
        assert judge_turn(retried, turn.ply).loss == 0 < turn.loss


def test_a_last_turn_is_judged_exactly():
    options = {"players": 1, "goals": ["brown", "pink", "blue"], "market": "- - tool tool"}
    claims = "brown-small pink-small blue-small"
    game = staged(pole(3, leaves=1), "leaf fruit", claims=claims, deck="", **options)
    assert judge_turn(play(game, "meditate 4"), 0).loss == 10


def test_the_decks_order_plays_no_part():
    start = random_game("yusha", 2, "grower")
    position = start.position_at(turn_starts(start, 0)[4])
    judged = set()
    for seed in range(3):
        deck = tuple(random.Random(seed).sample(position.deck, len(position.deck)))
        game = Game.from_setup(start.setup.starting_at(replace(position, deck=deck)))
        judged.add(judge_turn(play(game, "cultivate; done"), 0))
    assert len(judged) == 1


def test_a_planted_blunder_is_among_the_costliest(monkeypatch):
    monkeypatch.setitem(SETTINGS, "hard", Settings(width=3))  # good enough, and much quicker
    for seed, players in enumerate((1, 2)):
        game, turn = planted(Bot("hard", 1), seed, players=players)
        assert turn in [costly.turn for costly in bonsai.review(game).costliest()]


def test_unfinished_and_undone_turns_are_left_out():
    game = play(Game(1, seed=1), "cultivate; done; cultivate; done")
    game.undo()
    assert turn_starts(game, 0) == [0]
    assert bonsai.review(Game(1, seed=1)).turns == []
    for ply in (1, 2, -1, 99, "0"):
        with pytest.raises(ValueError, match="No finished turn"):
            judge_turn(game, ply)


def test_it_takes_a_games_path_or_its_json(tmp_path):
    game = play(Game(1, seed=1), "cultivate; done")
    game.save(path := tmp_path / "a.json")
    assert bonsai.review(path).turns == bonsai.review(game.to_json()).turns != []


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="seat must be"):
        bonsai.review(Game(seed=1), seat=2)
    with pytest.raises(ValueError, match="Give a Game"):
        bonsai.review(7)
    with pytest.raises(ValueError, match="language"):
        bonsai.review(Game(seed=1), language="fr")


def test_the_table_says_that_it_estimates_and_keeps_names_as_text():
    game = Game(["<img src=x>"], seed=1)
    turns = [TurnReview(1, 0, ("cultivate", "done"), ("meditate 4",), 6.5)]
    for shown in (repr(Review(game, 0, turns)), Review(game, 0, turns)._repr_html_()):
        assert all(part in shown for part in ("estimates", "6.5", "meditate 4"))
    assert "<img" not in Review(game, 0, turns)._repr_html_()
    assert "估计" in repr(Review(game, 0, turns, "zh"))


def test_the_chart_shows_each_cost(reviewed):
    shown = [y for trace in reviewed.chart().data for y in trace.y]
    assert sum(shown) == pytest.approx(sum(round(turn.cost, 1) for turn in reviewed.turns))
