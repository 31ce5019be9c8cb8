"""Advice that holds: solved endings, plans that are kept, and the turns that `hard` plays."""

from pathlib import Path

import pytest

from bonsai_widget import Bot, Game, Tree, analyse
from bonsai_widget.bots import hint
from bonsai_widget.study.review import judge_turn, turn_starts
from tests.bots.analysis.gap_checks import check_options
from tests.engine.staging import play, pole, staged
from tests.random_games import random_game

GAMES = Path(__file__).parent / "games"


def _judged(game, moves):
    return judge_turn(play(game.copy(), ";".join(moves)), game.ply)


def test_a_forced_win_in_two_turns_is_shown_hinted_and_missed():
    game = Game.load(GAMES / "two-turn-win.json")
    best, *others = options = analyse(game)
    assert (best.moves[0], best.points, best.win_chance, best.exact) == ("cultivate", 107, 1, True)
    assert {one.win_chance for one in others} == {0}
    assert "small pink goal and wins" in best.reason.say()
    check_options(game, options)
    missed = _judged(game, ["meditate 3"])
    assert (missed.kind, missed.win_chance_lost, missed.best) == ("missed-win", 1, best.moves)
    assert "could have won with the small pink goal" in missed.reason.say()
    while not game.is_over:
        game.play(hint(game).move)
    assert (game.winner, game.score().total) == (0, 107)


def test_a_turn_that_forces_a_win_in_three_is_no_mistake():
    game = Game.load(GAMES / "three-turn-win.json")
    turn = _judged(game, ["meditate 4", "place wood -2,2", "place leaf -3,3", "done"])
    assert (turn.is_mistake, turn.win_chance) == (False, 1)
    options = analyse(game)
    assert [one.win_chance for one in options] == [1, 1, 1, 0.833, 0.333]
    assert all(one.exact for one in options)


def test_an_ending_with_no_cultivate_to_try_is_solved():
    table = {"market": "tool tool tool master-any", "deck": "master-any master-leaf-leaf"}
    game = staged(pole(1), "fruit fruit fruit fruit", scenario="spring", **table)
    assert "cultivate" not in game.legal_moves()
    assert all(one.exact for one in analyse(game))


def _follows_its_plan(game):
    """Whether the hints play the turn that the first of them announced, up to a new card."""
    cards = game.cards_left
    for move in analyse(game)[0].moves:
        if game.cards_left == cards and hint(game).move != move:
            return False
        game.play(move)
    return True


def test_the_helper_scores_what_its_hint_said():
    game = Game.load(GAMES / "plan-dropped.json")
    assert _follows_its_plan(game)
    assert game.position.player.hand == (0, 1, 0, 1)


@pytest.mark.parametrize("mode", ["yusha", "spring", "2-players"])
def test_hints_keep_to_their_plan(mode):
    whole = random_game(mode, 5, "grower")
    assert all(_follows_its_plan(whole.copy(ply)) for ply in turn_starts(whole, 0)[3::5])


def test_hints_play_as_hard_does_while_the_win_is_safe():
    game, hard = Game(level="seito", seed=2), Bot("hard", 0)
    while game.position.turn < 5:
        move = hint(game).move
        assert move == hard.choose(game)
        game.play(move)
    assert not any(judge_turn(game, ply).is_mistake for ply in turn_starts(game, 0))


def test_a_card_that_is_taken_to_deny_it_is_said_to_be():
    table = {"market": "parchment-leaf tool growth-flower tool", "deck": "tool tool master-any"}
    game = staged(pole(7, leaves=6, fruit=3), players=["Mei", "<Ana>"], goals=[], **table)
    game.position.players[1].trees = (Tree.parse(pole(13, leaves=13)),)
    options = analyse(game)
    assert {"denies", "leaves"} <= check_options(game, options)
    assert "<Ana> would probably take the parchment (leaf) card" in options[0].reason.say()
    assert "<Ana>" in hint(game).reason.say("zh")
    reviewed = [str(_judged(game, one.moves).reason) for one in options]
    assert any("to <Ana>, who had good use" in reason for reason in reviewed), reviewed
    assert min(one.points for one in options) >= 0
