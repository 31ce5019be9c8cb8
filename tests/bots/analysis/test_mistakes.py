import random

import pytest

from bonsai_widget import Game, Goal
from bonsai_widget.bots.analysis import verdict
from bonsai_widget.bots.analysis.decisions import first_difference
from bonsai_widget.bots.analysis.mistakes import KINDS, mistake
from bonsai_widget.bots.reasons import Stake
from bonsai_widget.engine.position import Phase
from bonsai_widget.locales import catalogue
from bonsai_widget.study.review import judge_turn, turn_starts
from tests.bots.analysis.gap_checks import check_cost
from tests.bots.analysis.mistake_checks import TRUE_IF, check_decisions, check_mistake
from tests.bots.analysis.reason_checks import any_stake, sentences
from tests.poor_players import poor_decisions, poor_games
from tests.random_games import decisions_in_every_mode, rest_of_turn


def _keys(prefix):
    return {key.split(".")[1] for key in catalogue("en") if key.startswith(prefix)}


def test_each_sentence_has_a_check_and_each_kind_a_name():
    assert _keys("why.") == set(TRUE_IF)
    assert _keys("mistake.") == set(KINDS)


@pytest.mark.parametrize("games", [36, pytest.param(360, marks=pytest.mark.thorough)])
def test_what_is_said_of_any_two_turns_is_true(games):
    rng, kinds, keys, pairs = random.Random(1), set(), set(), 0
    for game, policy in decisions_in_every_mode(games):
        for _ in range(3 if game.position.phase is Phase.GOALS else 1):
            turns = [rest_of_turn(game, rng, one) for one in (policy, "uniform")]
            rng.shuffle(turns)
            if pair := first_difference(game.position, *turns):
                found = mistake(*pair, any_stake(rng))
                keys |= check_mistake(game, *turns, found.reason)
                kinds.add(found.kind)
                pairs += 1
    assert pairs > 2000
    assert kinds == set(KINDS) - {"missed-win", "left-to-rival"}
    assert len(keys) >= len(TRUE_IF) - 4, set(TRUE_IF) - keys


@pytest.mark.parametrize("games", [15, pytest.param(210, marks=pytest.mark.thorough)])
def test_what_is_said_of_a_poor_players_turns_is_true(games):
    rng, pairs = random.Random(1), 0
    for game in poor_decisions(games):
        for _ in range(5 if game.position.is_last_turn else 1):
            turns = [rest_of_turn(game, rng) for _ in range(2)]
            if pair := first_difference(game.position, *turns):
                check_mistake(game, *turns, mistake(*pair, any_stake(rng)).reason)
                pairs += 1
    assert pairs > 50 * games


@pytest.mark.parametrize(
    ("games", "step"), [(8, 6), pytest.param(45, 1, marks=pytest.mark.thorough)]
)
def test_what_a_review_says_is_true(games, step, monkeypatch):
    weighed, keys = [], set()

    def recording(own, other, stake):
        weighed.append((own, other))
        return mistake(own, other, stake)

    monkeypatch.setattr(verdict, "mistake", recording)
    for game in poor_games(games):
        for ply in turn_starts(game, 0)[::-step]:
            turn, start = judge_turn(game, ply), game.copy(ply)
            assert turn.is_mistake == bool(turn.reason) == (turn.best != turn.played)
            if turn.reason:
                _, cost = sentences(turn.reason)
                check_decisions(start, turn.played, *weighed[-1], turn.reason)
                keys.add(check_cost(start, turn, *cost))
    assert keys > {"cost"}


def _of_a_leaf_placed_apart(goal, stake):
    game = Game.from_position(tree="wood 0,1; wood 0,2; leaf 1,2", hand="wood leaf", goals=goal)
    turns = []
    for moves in (["place leaf -1,2", "place wood 1,1"], ["place leaf 0,3"]):
        trial = game.copy()
        for move in ("cultivate", *moves, "done"):
            trial.play(move)
        turns.append(tuple(trial.moves))
    return mistake(*first_difference(game.position, *turns), stake)


def test_a_goal_that_is_far_off_is_a_reason_only_where_it_is_at_stake():
    assert _of_a_leaf_placed_apart("green-small", Stake()).kind == "away-from-goal"
    assert _of_a_leaf_placed_apart("green-large", Stake()).kind != "away-from-goal"
    at_stake = Stake("goal", Goal.GREEN_LARGE)
    assert "large green goal" in _of_a_leaf_placed_apart("green-large", at_stake).reason.say()
