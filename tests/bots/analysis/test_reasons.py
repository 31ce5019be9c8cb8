import random
from itertools import islice

import pytest

from bonsai_widget import Game, IllegalMove, analyse
from bonsai_widget.bots import hint
from bonsai_widget.bots.reasons import reason
from bonsai_widget.locales import catalogue
from tests.bots.analysis.reason_checks import TRUE_IF, check_reason, sentences
from tests.engine.staging import WALLED, play, pole, staged
from tests.poor_players import poor_decisions
from tests.random_games import decisions_in_every_mode, random_game, rest_of_turn


def test_each_reason_has_a_check():
    keys = {key.split(".")[1] for key in catalogue("en") if key.startswith("hint.")}
    assert keys - {"both"} == set(TRUE_IF)


@pytest.mark.parametrize("games", [27, pytest.param(270, marks=pytest.mark.thorough)])
def test_the_reason_of_any_turn_is_true(games):
    rng, seen, positions = random.Random(1), set(), 0
    for game, policy in decisions_in_every_mode(games):
        moves = rest_of_turn(game, rng, policy)
        seen |= check_reason(game, moves, sentences(reason(game.position, moves)))
        positions += 1
    assert positions > 2000
    assert len(seen) >= len(TRUE_IF) - 8, set(TRUE_IF) - seen


@pytest.mark.parametrize("games", [15, pytest.param(210, marks=pytest.mark.thorough)])
def test_the_reason_of_a_poor_players_turn_is_true(games):
    rng = random.Random(1)
    for game in poor_decisions(games):
        for _ in range(5 if game.position.is_last_turn else 1):
            moves = rest_of_turn(game, rng)
            check_reason(game, moves, sentences(reason(game.position, moves)))


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("meditate 1; choose flower", None),
        ("meditate 2; choose leaf; choose flower", "Its slot gives: 1 leaf."),
    ],
)
def test_a_masters_tile_is_not_counted_as_the_slots(moves, said):
    game = staged(market="master-any master-any tool tool", players=2, goals=[])
    text = reason(game.position, tuple(play(game.copy(), moves).moves)).say()
    assert text.endswith(said) if said else "slot" not in text


def test_a_parchment_is_worth_what_it_scores_after_withering():
    tree = f"{pole(7, leaves=6, fruit=3)}; flower -2,1"
    game = staged(tree, scenario="summer", market="- - parchment-fruit tool", deck="")
    end = play(game.copy(), "meditate 3")
    assert (game.tree().count("fruit"), end.score().parchment) == (3, 2)
    assert "already worth 2 points" in reason(game.position, tuple(end.moves)).say()


@pytest.mark.parametrize("step", [23, pytest.param(1, marks=pytest.mark.thorough)])
def test_the_reason_of_each_option_is_true_and_the_hint_is_the_best(step):
    for game, _ in islice(decisions_in_every_mode(18), 0, None, step):
        options = analyse(game)
        for option in options:
            check_reason(game, option.moves, sentences(option.reason))
        found = hint(game)
        assert (found.move, found.reason) == (options[0].moves[0], options[0].reason)


def test_hints_promise_no_points_for_a_fruit_that_withers_at_once():
    game = Game(scenario="summer", seed=3)
    while not game.is_over:
        best = analyse(game)[0]
        keys = check_reason(game, best.moves, sentences(best.reason))
        game.play(best.moves[0])
    assert game.winner == 0
    assert "wins" in keys


def test_a_hint_names_the_goal_that_a_tile_completes():
    game = staged(pole(11), "wood", deck="", market="- - tool tool", players=1)
    found = hint(play(game, "cultivate"))
    assert found.move.kind == "wood"
    assert "meets the large brown goal" in found.reason.say()
    assert "棕色" in found.reason.say("zh")


def test_a_hint_explains_pruning():
    game = staged(WALLED, "wood wood wood leaf leaf", "growth-wood growth-leaf", players=1)
    best = analyse(game)[0]
    assert check_reason(game, best.moves, sentences(best.reason)) == {"prune"}


def test_a_finished_game_has_no_hint():
    with pytest.raises(IllegalMove, match="over"):
        hint(random_game())
