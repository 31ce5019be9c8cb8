"""The forecasts of each part of the final score, and of each goal."""

import random
from itertools import islice

import numpy as np
import pytest

from bonsai_widget import Bot, Game, Scenario, analyse
from bonsai_widget.bots import fit_parts
from bonsai_widget.bots.analysis.outlook import FOLDER
from bonsai_widget.bots.analysis.ranking import ranked
from bonsai_widget.bots.analysis.rounding import tenths
from bonsai_widget.bots.training import part_fit, part_games
from bonsai_widget.bots.training.recipes import SHIPPED
from bonsai_widget.bots.value.network import Network
from bonsai_widget.bots.value.outputs import final_tallies
from bonsai_widget.bots.value.tally import OPEN
from bonsai_widget.engine.goals import Colour
from bonsai_widget.engine.scoring import PARTS
from bonsai_widget.study.review import judge_moves, judge_turn, turn_starts
from tests.engine.staging import play
from tests.random_games import decisions_in_every_mode, random_game


def check(game):
    seat = game.to_move
    for option in analyse(game):
        parts, goals = option.parts, option.goals
        assert tuple(parts) == PARTS
        assert sum(parts.values()) == pytest.approx(option.points)
        assert min(parts.values()) >= 0
        worth = sum(goal.points * chance for goal, chance in goals.items())
        assert parts["goal"] == pytest.approx(worth, abs=0.2)
        for colour in Colour:
            assert 0 <= sum(goals[goal] for goal in goals if goal.colour is colour) <= 1.002
        end = play(game.copy(), ";".join(option.moves))
        player = end.position.players[seat]
        claimed = {claim.goal for claim in player.claims}
        still_open = set(filter(player.is_open, end.position.goals))
        assert all(goals[goal] == 1 for goal in claimed)
        assert all(goals[goal] == 0 for goal in goals.keys() - claimed - still_open)
        if end.is_over:
            assert parts == {part: getattr(end.score(seat), part) for part in PARTS}


def test_an_options_parts_add_up_and_agree_with_its_goals():
    for game, _ in islice(decisions_in_every_mode(18), 7, None, 53):
        check(game)


@pytest.mark.parametrize("mode", ["yusha", "summer", "2-players"])
def test_the_parts_hold_in_the_last_turns(mode):
    whole = random_game(mode, 3, "grower")
    for ply in turn_starts(whole, len(whole.seats) - 1)[-3:]:
        check(whole.copy(ply))


@pytest.mark.parametrize("rules", [{"withers": True}, {"pots": 2}])
def test_a_scenario_of_ones_own_has_parts(rules):
    check(Game(scenario=Scenario("Own", goals=["blue-small", "green-large"], **rules), seed=1))


def test_no_parchment_is_expected_where_there_is_none():
    game = Game(level="yusha", seed=1)
    cards = [card for card in game.position.deck if not card.points]
    game.position.market, game.position.deck = tuple(cards[:4]), tuple(cards[4:])
    assert {one.outlook.parts["parchment"] for one in ranked(game.position)[0]} == {0}


def errors_on_unseen_games(name, network, monkeypatch):
    """Each part's mean error, and the goals' squared error over that of a constant chance."""
    monkeypatch.setattr(part_games, "GAMES_TO_A_BATCH", 20)
    monkeypatch.setattr(part_games, "_SHARES_OF_MISTAKES", [0])
    rows, tallies, kinds = part_games.play_batch(name, "unseen")
    (lasts,) = np.nonzero(kinds == part_games.LAST)
    (played,) = np.nonzero(kinds == part_games.PLAYED)
    ended = tallies[lasts[np.searchsorted(lasts, played)]]
    errors = final_tallies(network.outputs(rows[played]), tallies[played]) - ended
    is_open = tallies[played] == OPEN
    of_goals = (errors[is_open] ** 2).mean() / ended[is_open].var()
    return errors[:, : len(PARTS)].mean(axis=0), of_goals


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_forecasts_come_true(name, monkeypatch):
    network = Network.load(FOLDER / f"{name}.npz", SHIPPED[name].layout)
    of_parts, of_goals = errors_on_unseen_games(name, network, monkeypatch)
    assert np.abs(of_parts).max() < 2.5
    # In the seasons few goals are in doubt, so there is little to gain over a constant chance.
    assert of_goals < (1 if name == "seasons" else 0.7)


@pytest.mark.parametrize("mode", ["sensei", "emperor", "2-players"])
def test_a_reviewed_turns_parts_add_up_to_its_loss(mode):
    game = random_game(mode, 1, "grower")
    starts = turn_starts(game, 0)
    turns = [judge_turn(game, ply) for ply in (starts[2], starts[8], *starts[-3:])]
    assert any(turn.loss > 2 for turn in turns)
    for turn in turns:
        assert tuple(turn.parts) == PARTS
        assert sum(turn.parts.values()) == pytest.approx(turn.loss)
        assert turn.loss or not any(turn.parts.values())


def test_a_review_blames_the_goals_for_a_goal_that_is_thrown_away_whatever_the_decks_order():
    game, bot = Game(level="yusha", seed=2), Bot("skilled", 1)
    while not (move := bot.choose(game)).goal or move.goal.size != "large":
        game.play(move)
    thrown = play(game.copy(), f"renounce {move.goal}")
    while thrown.position.turn == game.position.turn:
        thrown.play(bot.choose(thrown))
    turn = judge_moves(game.position, thrown.moves[game.ply :])
    assert turn.parts["goal"] == pytest.approx(move.goal.points, abs=3)
    assert judge_moves(game.sample(1).position, turn.played).parts == turn.parts


def test_rounded_parts_add_up_and_stay_near():
    rng = random.Random(0)
    for _ in range(200):
        parts = {part: rng.uniform(-5, 5) for part in PARTS} | {"fruit": 0.0}
        total = round(sum(parts.values()), 1)
        rounded = tenths(parts, total)
        assert sum(rounded.values()) == pytest.approx(total)
        assert rounded == pytest.approx(parts, abs=0.1)
        assert rounded["fruit"] == 0


@pytest.mark.thorough
def test_the_command_fits_true_forecasts_and_plays_no_game_twice(tmp_path, monkeypatch):
    arguments = ["--networks", "blueprints", "--batches", "1", "--folder", str(tmp_path)]
    fit_parts.main(arguments)
    (games,) = (tmp_path / "part-games").iterdir()
    written = games.stat().st_mtime_ns
    network = Network.load(tmp_path / "parts/blueprints.npz", SHIPPED["blueprints"].layout)
    of_parts, _ = errors_on_unseen_games("blueprints", network, monkeypatch)
    assert np.abs(of_parts).max() < 2.5
    monkeypatch.setattr(part_fit, "_LEAST_ROWS", 0)
    fit_parts.main(arguments)
    assert games.stat().st_mtime_ns == written
