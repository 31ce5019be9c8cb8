"""Last turns, against a search that merges nothing and leaves nothing out."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Game
from bonsai_widget.bots import hint
from bonsai_widget.bots.search import last_turn
from bonsai_widget.bots.search.last_turn import best_last_turn
from bonsai_widget.study.review import judge_turn, turn_starts
from tests.random_games import MODES, line_up, playing
from tests.session.page import Page

#: A parchment would score more than the wood that reaches the last goal.
WIN_OR_POINTS = {
    "level": "seito",
    "tree": "wood 0,1; wood -1,2; wood -1,3; wood -2,3; wood 0,3; wood -2,4; leaf -3,3; leaf -3,4;"
    "leaf -3,5; leaf -2,5; leaf -1,4; leaf 0,4; leaf 1,3; fruit -4,4; fruit -3,6; fruit 1,4",
    "hand": "wood",
    "goals": "brown-small brown-large green-large orange-large",
    "claimed": "green-small orange-small",
    "market": "parchment-leaf growth-leaf tool tool",
    "cards_left": 0,
}


def results(game, seat, turn):
    if game.position.turn != turn:
        yield game.winner == seat, game.score(seat).total
        return
    for move in game.legal_moves():
        trial = game.copy()
        trial.play(move)
        yield from results(trial, seat, turn)


def last_turns():
    for mode, seed, policy in line_up(64):
        game = Game(seed=seed, **MODES[mode])
        for _ in playing(game, seed, policy):
            if (
                game.position.is_last_turn
                and game.phase == "action"
                and sum(game.hand(game.to_move).values()) < 4
            ):
                yield game.copy()
                break


def test_following_the_hints_ends_a_last_turn_as_well_as_it_can_end():
    games = list(last_turns())
    assert len(games) > 15
    for game in games:
        seat, turn = game.to_move, game.position.turn
        best = max(results(game, seat, turn))
        assert best_last_turn(game.position)[1] == best
        while game.position.turn == turn:
            game.play(hint(game).move)
        assert (game.winner == seat, game.score(seat).total) == best


def test_hints_take_a_win_at_the_games_own_level_over_more_points():
    game, greedy = (Game.from_position(**WIN_OR_POINTS) for _ in range(2))
    greedy.play("meditate 1")
    while not game.is_over:
        game.play(hint(game).move)
    assert (game.winner, greedy.winner) == (0, None)
    assert game.score().total < greedy.score().total


def test_the_review_tells_a_missed_win_apart_from_points():
    game = Game.from_position(**WIN_OR_POINTS)
    game.play("meditate 1")
    review = bonsai.review(game, progress=False)
    (turn,) = review.costliest()
    assert (turn.loss, turn.best[-1]) == (0, "claim brown-small")
    assert "could have won" in repr(review)
    assert review.chart().data[-1].name == "Missed the win"

    page = Page(game)
    page.send("review", seat=0)
    page.wait()
    (listed,) = page.view["turns"]
    assert (listed["loss"], listed["chanceLost"], listed["missedWin"]) == (0, "100%", True)
    for moves, good in ((turn.played, False), (turn.best, True)):
        page.send("choose-turn", number=0)
        page.play(*moves)
        page.wait()
        assert page.view["chosen"]["retried"]["good"] is good


@pytest.mark.parametrize("mode", ["yusha", "spring", "summer", "emperor", "2-players"])
def test_the_loss_of_the_turn_that_ends_a_game_is_its_points(mode):
    game = Game(seed=3, **MODES[mode])
    for _ in playing(game, 3, "grower"):
        pass
    seat = game.position_at(game.ply - 1).seat
    ply = turn_starts(game, seat)[-1]
    turn, better = judge_turn(game, ply), game.copy(ply)
    for move in turn.best:
        better.play(move)
    assert turn.loss == better.score(seat).total - game.score(seat).total
    assert better.score(seat).total == best_last_turn(game.position_at(ply))[1].points


def test_a_last_turn_that_ends_in_discards_of_several_kinds_is_solved():
    hand = {"hand": "wood flower flower flower flower", "market": "tool tool tool parchment-wood"}
    game = Game.from_position(**WIN_OR_POINTS | hand)
    game.play("meditate 4")
    assert [move.verb for move in best_last_turn(game.position)[0]] == ["discard"] * 2


def test_a_turn_that_is_too_large_still_gets_a_hint(monkeypatch):
    monkeypatch.setattr(last_turn, "MOST_TREES", 3)
    game = Game.from_position(**WIN_OR_POINTS)
    assert best_last_turn(game.position) is None
    assert hint(game).move in game.legal_moves()
