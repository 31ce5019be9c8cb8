import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, IllegalMove, Kind
from bonsai_widget.bots import LEVELS
from bonsai_widget.bots.value.network import Network
from bonsai_widget.bots.value.tree_features import placement_features
from bonsai_widget.engine.position import Phase
from tests.engine.staging import WALLED, play, pole, staged
from tests.random_games import MODES, SCENARIOS, line_up, playing, random_game

# A tall pole leans past the pot, so these games leave the blue goals out.
UPRIGHT = {"players": 1, "goals": ["brown", "green", "orange"]}


def finish(game, *bots):
    while not game.is_over:
        game.play(bots[game.to_move % len(bots)].choose(game))
    return game


def finish_turn(game, bot):
    start, turn = game.ply, game.position.turn
    while game.position.turn == turn:
        game.play(bot.choose(game))
    return game.moves[start:]


def positions(games, every):
    """Moments of careless games of every mode, mid-turn ones included."""
    for mode, seed, policy in list(line_up(64))[:: 64 // games]:
        game = Game(seed=seed, **MODES[mode])
        for _ in playing(game, seed, policy):
            if game.ply % every == seed % every:
                yield game


def test_an_unknown_level_names_the_allowed_ones():
    for level in ("expert", None, 3):
        with pytest.raises(ValueError, match="random, easy, normal, skilled, hard"):
            Bot(level)
    assert Bot(" Hard ").level == "hard"


def test_a_bad_seed_or_name_is_refused():
    with pytest.raises(ValueError, match="seed"):
        Bot("easy", seed="seven")
    with pytest.raises(ValueError, match="name"):
        Bot("easy", name=7)


def test_a_bot_takes_a_seat_and_is_saved_with_the_game():
    bot = Bot("easy", seed=4, name="Kai")
    game = Game(["Mei", bot], seed=1)
    assert game.seats[1].chooser is bot
    seat = Game.from_json(game.to_json()).seats[1]
    assert (seat.name, seat.bot, seat.seed) == ("Kai", "easy", 4)


def test_a_pickled_bot_plays_the_same():
    bot = Bot("random")
    twin = pickle.loads(pickle.dumps(bot))
    assert finish(Game(seed=1), bot).moves == finish(Game(seed=1), twin).moves


def test_a_finished_game_has_no_move():
    with pytest.raises(IllegalMove, match="over"):
        Bot().choose(random_game())


def test_numpy_loads_only_when_a_bot_thinks():
    code = "import sys, bonsai_widget as b; b.Bot('hard'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("mode", [mode for mode in MODES if "level" not in MODES[mode]])
def test_bots_finish_every_mode_without_passing(mode):
    game = finish(Game(seed=3, **MODES[mode]), Bot("normal", 1), Bot("easy", 2))
    for ply in range(game.ply - 1):
        if game.moves[ply : ply + 2] == ["cultivate", "done"] and mode != "emperor":
            assert game.position_at(ply).turns_left is not None


def test_a_bot_picks_up_anywhere_and_changes_nothing():
    steps = set()
    for game in positions(games=21, every=5):
        before = game.to_json(), game.last_ply
        assert Bot("normal", 1).choose(game) in game.legal_moves()
        assert (game.to_json(), game.last_ply) == before
        steps.add(game.position.phase)
    assert steps == set(Phase) - {Phase.OVER}


@pytest.mark.parametrize("level", LEVELS)
def test_reordering_the_unseen_deck_changes_no_move(level):
    bot, rng = Bot(level, 5), random.Random(0)
    for game in positions(games=7, every=17):
        deck = game.position.deck
        other = replace(game.position, deck=tuple(rng.sample(deck, len(deck))))
        assert bot.choose(Game.from_setup(game.setup.starting_at(other))) == bot.choose(game)


def test_a_move_does_not_depend_on_what_was_asked_before():
    bot, game = Bot("hard", 1), random_game("autumn", 2, "grower", moves=45)
    start = game.ply
    finish(game, bot)
    for ply in reversed(range(start, game.ply)):
        placement_features.cache_clear()
        assert Bot("hard", 1).choose(game.copy(ply)) == game.move_at(ply)


def test_random_is_uniform():
    game = Game(seed=1)
    counts = Counter(Bot("random", seed).choose(game) for seed in range(2000))
    assert set(counts) == set(game.legal_moves())
    assert all(330 < count < 470 for count in counts.values())


def test_each_level_outscores_the_one_below():
    means = [
        fmean(finish(Game(1, seed), Bot(level, 1)).score().total for seed in range(games))
        for level, games in zip(LEVELS, (8, 8, 8, 8, 2), strict=True)
    ]
    assert means[0] + 30 < means[1] < means[2] - 15 < means[3] - 25 < means[4] - 30


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_last_turn_takes_every_point(level):
    game = staged(pole(3, leaves=1), "wood leaf fruit", deck="", market="- - tool tool", players=1)
    finish(game, Bot(level, 1))
    assert game.score().total == 13


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_goal_is_claimed_when_no_turn_is_left_for_a_larger_one(level):
    game = staged(pole(7), "wood", deck="", market="- - tool tool", **UPRIGHT)
    assert finish(game, Bot(level, 1)).claimed() == ["brown-small"]


def test_a_small_goal_is_renounced_with_the_large_one_in_hand():
    game = staged(pole(9), "wood wood wood wood", "growth-wood", **UPRIGHT)
    assert Bot("hard", 1).choose(play(game, "meditate 1")) == "renounce brown-small"


def test_of_two_goals_met_at_once_the_larger_is_claimed():
    game = play(staged(pole(12), **UPRIGHT), "cultivate; done")
    assert finish_turn(game, Bot("easy", 1)) == ["claim brown-large"]


def test_a_walled_in_tree_is_pruned_to_grow_on():
    game = staged(WALLED, "wood wood wood leaf leaf", "growth-wood growth-leaf", players=1)
    finish(game, Bot("normal", 1))
    assert any(move.verb == "prune" for move in game.moves)
    assert game.tree().count("wood") > 2


def test_a_tree_beyond_the_first_frame_is_no_trouble():
    game = staged(pole(30, leaves=20), "wood leaf flower fruit", players=1)
    assert finish(game, Bot("normal", 1)).score().total > 80


@pytest.mark.parametrize("given", [{"level": "yusha"}, {"placing": True}, {"practice": True}])
def test_the_search_is_cut_down_for_the_largest_tree_and_hand(given, monkeypatch):
    hand = [*Kind] * (1 if "level" in given else 8)
    goals = "green-large pink-large blue-large"
    game = Game.from_position(tree=pole(120, 80), hand=hand, goals=goals, seed=1, **given)
    evaluate, batches = Network.evaluate, []

    def counted(network, batch):
        batches.append(len(batch))
        return evaluate(network, batch)

    monkeypatch.setattr(Network, "evaluate", counted)
    assert Bot("hard", 1).choose(game) in game.legal_moves()
    assert 0 < sum(batches) < 1000


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_scenario_is_played_towards_its_goals(scenario):
    game = finish(Game(scenario=scenario, seed=1), bonsai.Bot("hard", 1))
    assert len(game.claimed()) >= 2
    assert game.score().total >= 100
