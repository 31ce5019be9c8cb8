import random
from itertools import islice

import pytest

from bonsai_widget import Bot, Game, IllegalMove, analyse
from bonsai_widget.bots import hint
from bonsai_widget.bots.action_reasons import cause
from bonsai_widget.bots.reasons import Stake
from bonsai_widget.locales import catalogue
from tests.bots.analysis import gap_checks
from tests.bots.analysis.gap_checks import check_options
from tests.bots.analysis.reason_checks import TRUE_IF, any_stake, check_reason, sentences
from tests.engine.staging import WALLED, play, pole, staged
from tests.poor_players import poor_decisions
from tests.random_games import decisions_in_every_mode, random_game, rest_of_turn


def test_each_reason_has_a_check():
    keys = {key.split(".")[1] for key in catalogue("en") if key.startswith("hint.")}
    assert keys - {"both"} == set(TRUE_IF)
    keys = {key.split(".")[1] for key in catalogue("en") if key.startswith("gap.")}
    assert keys == {*gap_checks.OF_OPTIONS, *gap_checks.OF_REVIEWS}


@pytest.mark.parametrize("games", [27, pytest.param(270, marks=pytest.mark.thorough)])
def test_the_reason_of_any_turn_is_true(games):
    rng, seen, positions = random.Random(1), set(), 0
    for game, policy in decisions_in_every_mode(games):
        moves = rest_of_turn(game, rng, policy)
        seen |= check_reason(game, moves, sentences(cause(game.position, moves, any_stake(rng))))
        positions += 1
    assert positions > 2000
    assert len(seen) >= len(TRUE_IF) - 8, set(TRUE_IF) - seen


@pytest.mark.parametrize("games", [15, pytest.param(210, marks=pytest.mark.thorough)])
def test_the_reason_of_a_poor_players_turn_is_true(games):
    rng = random.Random(1)
    for game in poor_decisions(games):
        for _ in range(5 if game.position.is_last_turn else 1):
            moves = rest_of_turn(game, rng)
            check_reason(game, moves, sentences(cause(game.position, moves, any_stake(rng))))


@pytest.mark.parametrize(
    ("part", "said"),
    [("leaf", "Slot 2 gives a leaf, and"), ("flower", "The master in slot 2 gives a flower, for")],
)
def test_a_reason_names_where_the_tile_at_stake_comes_from(part, said):
    game = staged(market="master-any master-any tool tool", players=2, goals=[])
    moves = play(game.copy(), "meditate 2; choose leaf; choose flower").moves
    assert cause(game.position, tuple(moves), Stake(part)).say().startswith(said)


def test_early_on_a_growth_card_is_named_before_its_slots_tile():
    game = staged(market="tool tool growth-flower tool", players=2, goals=[])
    moves = tuple(play(game.copy(), "meditate 3").moves)
    assert "growth card in slot 3" in cause(game.position, moves, Stake("flower")).say()


def test_a_parchment_is_worth_what_it_scores_after_withering():
    tree = f"{pole(7, leaves=6, fruit=3)}; flower -2,1"
    game = staged(tree, scenario="summer", market="- - parchment-fruit tool", deck="")
    end = play(game.copy(), "meditate 3")
    assert (game.tree().count("fruit"), end.score().parchment) == (3, 2)
    assert "already worth 2 points" in cause(game.position, tuple(end.moves), Stake()).say()


@pytest.mark.parametrize("step", [67, pytest.param(1, marks=pytest.mark.thorough)])
def test_the_reason_of_each_option_is_true_and_the_hint_is_the_best(step):
    for game, _ in islice(decisions_in_every_mode(18), 0, None, step):
        options = analyse(game)
        check_options(game, options)
        found = hint(game)
        assert (found.move, found.reason) == (options[0].moves[0], options[0].reason)


def test_hints_promise_no_points_for_a_fruit_that_withers_at_once():
    game, bot = Game(scenario="summer", seed=3), Bot("skilled", 0)
    while game.cards_left > 4:
        game.play(bot.choose(game))
    while not game.is_over:
        options = analyse(game)
        keys = check_options(game, options)
        game.play(options[0].moves[0])
    assert bool(keys & {"wins", "wins-by"}) == (game.winner == 0)


def test_a_hint_names_the_goal_that_a_tile_completes():
    game = staged(pole(11), "wood", deck="", market="- - tool tool", players=1)
    found = hint(play(game, "cultivate"))
    assert found.move.kind == "wood"
    assert "meets the large brown goal" in found.reason.say()
    assert "棕色" in found.reason.say("zh")


def test_a_hint_explains_pruning():
    game = staged(WALLED, "wood wood wood leaf leaf", "growth-wood growth-leaf", players=1)
    best = analyse(game)[0]
    assert check_reason(game, best.moves, sentences(best.reason)[:1]) == {"prune"}


def test_a_finished_game_has_no_hint():
    with pytest.raises(IllegalMove, match="over"):
        hint(random_game())
