"""Solo endings, against a search that merges nothing and has no ceilings."""

from fractions import Fraction
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from bonsai_widget import Bot, Game
from bonsai_widget.bots.search import ending
from bonsai_widget.bots.search.ending import best_ending, solved_moves
from bonsai_widget.bots.search.last_turn import outcome
from bonsai_widget.engine.legal import legal_moves
from bonsai_widget.engine.position import Phase
from bonsai_widget.engine.turn import after
from tests.engine.staging import play, pole, staged
from tests.random_games import MODES, SCENARIOS, playing

GAMES = Path(__file__).parent / "analysis" / "games"


def _mean(results):
    return tuple(Fraction(sum(each), len(results)) for each in zip(*results, strict=True))


@cache
def _best(position):
    if position.phase is Phase.OVER:
        return tuple(outcome(position, 0))
    return max(_after(position, move) for move in legal_moves(position))


def _after(position, move):
    results = []
    for deck in permutations(position.deck):
        dealt = position.copy()
        dealt.deck = deck
        then = after(dealt, move)
        then.deck, then.discards = tuple(sorted(then.deck)), ()
        results.append(_best(then))
    return _mean(results)


def _result(solution):
    return _mean([outcome(end, 0) for end in solution.endings])


def _endings(seeds, most_tiles):
    """`most_tiles` has the largest hand for each number of cards in the deck."""
    modes = ("seito", "gakusei", *SCENARIOS)
    for seed in range(seeds):
        game = Game(seed=seed, **MODES[modes[seed % len(modes)]])
        for _ in playing(game, seed, "grower" if seed % 5 else "choker"):
            position, cards = game.position, game.cards_left
            if cards < len(most_tiles) and sum(position.player.hand) <= most_tiles[cards]:
                yield position


@pytest.mark.parametrize(
    ("seeds", "most_tiles"),
    [(14, (3, 1, 0)), pytest.param(42, (4, 2, 1), marks=pytest.mark.thorough)],
)
def test_each_move_of_an_ending_gets_its_best_result(seeds, most_tiles):
    cards = set()
    for position in _endings(seeds, most_tiles):
        if position.phase is not Phase.OVER:
            found = {one.moves[0]: _result(one) for one in solved_moves(position)}
            assert found == {move: _after(position, move) for move in legal_moves(position)}
            assert _result(best_ending(position)) == max(found.values())
            cards.add(len(position.deck))
            _best.cache_clear()
    assert cards == set(range(len(most_tiles)))


def _played_by_hard(game):
    while not game.is_over:
        game.play(Bot("hard", 0).choose(game))
    return game


def test_hard_finds_a_win_that_takes_two_turns():
    game = _played_by_hard(Game.load(GAMES / "two-turn-win.json"))
    assert (game.winner, game.score().total) == (0, 107)


def test_a_win_in_three_turns_holds_for_each_order_of_the_deck():
    found = best_ending(Game.load(GAMES / "three-turn-win.json").position)
    assert len(found.endings) == 6
    assert _result(found) == (1, Fraction(317, 3))


def test_the_step_after_a_solved_action_is_not_searched_again(monkeypatch):
    game = Game.load(GAMES / "two-turn-win.json")
    first, *rest = best_ending(game.position).moves
    monkeypatch.delattr(ending, "_Search")
    game.play(first)
    assert best_ending(game.position).moves == tuple(rest)


def test_a_goal_with_three_cards_still_to_come_is_not_searched(monkeypatch):
    game = staged(pole(7), "wood", deck="tool tool tool master-any", players=1)
    play(game, "cultivate; place wood 0,7; done")
    assert (game.position.phase, game.cards_left) == (Phase.GOALS, 3)
    monkeypatch.delattr(ending, "_Search")
    assert solved_moves(game.position) == []


def test_an_ending_that_is_too_large_is_played_all_the_same(monkeypatch):
    monkeypatch.setattr(ending, "MOST_POSITIONS", 5)
    monkeypatch.setattr(ending, "_cached_search", ending._cached_search.__wrapped__)
    game = Game.load(GAMES / "two-turn-win.json")
    assert best_ending(game.position) is None
    assert _played_by_hard(game).is_over
