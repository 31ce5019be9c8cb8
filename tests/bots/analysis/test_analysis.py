from functools import reduce
from itertools import islice
from pathlib import Path

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Card, Game, Scenario, analyse
from bonsai_widget.bots import hint
from bonsai_widget.bots.analysis.forecast import Forecaster
from bonsai_widget.bots.analysis.ranking import _ranked
from bonsai_widget.bots.analysis.reliability import is_fitted
from bonsai_widget.bots.value.features import hide_deck
from bonsai_widget.engine.legal import legal_moves
from bonsai_widget.engine.moves import CULTIVATE, DONE
from bonsai_widget.engine.turn import after
from bonsai_widget.study.review import judge_turn, turn_starts
from tests.bots.test_last_turn import WIN_OR_POINTS, last_turns, results
from tests.engine.staging import play, pole, staged
from tests.positions import first, offers
from tests.random_games import MODES, decisions_in_every_mode, playing, random_game

GAMES = Path(__file__).parent / "games"


def test_each_legal_move_begins_one_option_that_finishes_the_turn():
    for game, _ in islice(decisions_in_every_mode(18), 5, None, 29):
        options = analyse(game)
        assert sorted(one.moves[0] for one in options) == sorted(game.legal_moves())
        for one in options:
            end = play(game.copy(), ";".join(one.moves))
            assert end.position.turn == game.position.turn + 1
            assert one.rough if one.win_chance is None else 0 <= one.win_chance <= 1
            assert (
                one.win_chance != 1 or end.is_over or (len(game.seats) == 1 and end.cards_left < 3)
            )


@pytest.mark.parametrize("mode", ["yusha", "summer", "emperor", "3-players", "tokonoma"])
def test_it_repeats_itself_whatever_the_decks_order(mode):
    whole = random_game(mode, 2, "grower")
    starts = turn_starts(whole, 0)
    for ply in (starts[1], starts[-2]):
        game = whole.copy(ply)
        first = analyse(game)
        for seed in range(2):
            _ranked.cache_clear()
            assert analyse(game.sample(seed)) == first


def test_each_option_of_a_turn_that_ends_the_game_is_exact():
    games = [game for game in last_turns() if len(game.seats) == 1]
    assert len(games) > 10
    for game in games:
        seat, turn = game.to_move, game.position.turn
        for one in analyse(game):
            assert one.exact
            then = play(game.copy(), one.moves[0])
            assert (one.win_chance, one.points) == max(results(then, seat, turn))


def test_cultivating_is_worth_what_its_best_next_move_is():
    """Only the first option is followed to its end. Another may be held down to the first."""
    whole = random_game("seito", 7, "grower")
    full_hand, bot = Game(level="seito", seed=7), bonsai.Bot("hard", 1)
    while (move := bot.choose(full_hand)) != "cultivate":
        full_hand.play(move)
    as_first, as_another = [], []
    for game in [full_hand, *map(whole.copy, turn_starts(whole, 0))]:
        found = analyse(game)
        (before,) = (one for one in found if one.moves[0] == "cultivate")
        then = analyse(play(game, "cultivate"))[0]
        (as_first if before is found[0] else as_another).append(abs(before.points - then.points))
    assert max(as_first) <= 0.1
    assert sum(gap <= 1 for gap in as_another) >= 0.8 * len(as_another)


def test_the_chance_is_of_the_games_own_target():
    levels = ("seito", "senmon", "yusha")
    games = [random_game(level, 4, "grower", moves=25) for level in levels]
    chances = [analyse(game)[0].win_chance for game in games]
    assert chances[0] >= chances[1] > chances[2]


def test_a_win_comes_before_points():
    game = Game.load(GAMES / "win-on-last-turn.json")
    best, *others = analyse(game)
    assert (best.moves[0], best.points, best.win_chance) == ("meditate 2", 106, 1)
    greedy = max(others, key=lambda one: one.points)
    assert (greedy.points, greedy.win_chance) == (114, 0)
    assert hint(game).move == "meditate 2"
    turn = judge_turn(play(game.copy(), ";".join(greedy.moves)), game.ply)
    assert (turn.kind, turn.loss, turn.win_chance_lost) == ("missed-win", 0, 1)


def test_a_last_turn_that_cost_five_points_is_shown_so():
    game = Game.load(GAMES / "spring-127.json")
    assert judge_turn(game, turn_starts(game, 0)[-1]).loss == 5


def test_turns_that_differ_only_in_their_cells_get_a_reason():
    game = Game.load(GAMES / "summer-95.json")
    turn = judge_turn(game, turn_starts(game, 0)[2])
    assert turn.loss > 0
    assert "places for a flower" in turn.reason.say()


def test_only_a_users_own_scenario_is_marked_as_rough():
    own = analyse(Game(scenario=Scenario("Drought", ["green-large"], 120, withers=True), seed=1))
    assert all(one.rough for one in own)
    assert "rough" in repr(own)
    assert not any(one.rough for one in analyse(Game(scenario="summer", seed=1)))


SHORT = Scenario("Short", ["brown-large"], 20, cards=dict.fromkeys(Card, 0) | {"tool": 8})


@pytest.mark.parametrize(
    "game",
    [
        Game(scenario=SHORT, seed=1),
        Game(goals=[], seed=1),
        Game.from_position(hand="wood leaf", seed=1),
        Game.from_position(level="seito", goals="brown-large green-large blue-large", seed=1),
        staged(cards="growth-leaf " * 5, level="seito"),
        staged(pole(60), "wood leaf leaf", players=2, goals=["green", "orange", "pink"]),
    ],
    ids=[
        "own scenario",
        "no goals",
        "alone with no level",
        "other goals",
        "too many cards",
        "huge tree",
    ],
)
def test_no_chance_is_given_where_the_forecasts_were_not_fitted(game):
    options = analyse(game)
    assert {(one.win_chance, one.rough) for one in options} == {(None, True)}
    played = play(game.copy(), "cultivate; done")
    review = bonsai.review(played, progress=False)
    assert [(turn.win_chance, turn.win_chance_lost) for turn in review.turns] == [(None, 0)]
    chart = bonsai.charts.forecast(played)
    assert all(
        "%" not in shown for shown in (repr(options), repr(review), *chart.data[0].hovertext)
    )
    assert all(line.yaxis != "y2" for line in chart.data)


def test_a_certain_result_is_given_in_any_game():
    game = Game(scenario=SHORT, seed=1)
    while not game.position.is_last_turn:
        play(game, "cultivate; done")
    assert {one.win_chance for one in analyse(game)} == {0}


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "no-goals"])
def test_a_dealt_game_with_goals_has_a_chance_to_its_end(mode):
    game = Game(seed=1, **MODES[mode])
    assert all(is_fitted(game.position) for _ in playing(game, 1, "grower"))


def test_it_takes_a_path_or_json_and_shows_as_a_table(tmp_path):
    game = Game.from_position(**WIN_OR_POINTS)
    game.save(path := tmp_path / "a.json")
    options = bonsai.analyze(path)
    assert options == analyse(game.to_json()) == analyse(game)
    for shown in (repr(options), options._repr_html_()):
        assert all(part in shown for part in ("100%", "claim brown-small", "exact"))
    assert "胜" in repr(analyse(game, language="zh"))


def test_with_rivals_a_shut_in_tree_is_worth_no_less_than_once_it_is_pruned():
    start = first(lambda game: offers("prune")(game) and game.cards_left > 10).position
    seen, forecast = hide_deck(start), Forecaster(start)
    prunings = [move for move in legal_moves(start) if move.startswith("prune")]
    ends = [reduce(after, (*moves, CULTIVATE, DONE), seen) for moves in [(), *zip(prunings)]]
    shut_in, *pruned = forecast(ends)
    assert shut_in.points >= max(one.points for one in pruned) - 0.01


def test_a_fresh_solo_deal_is_said_to_be_won_as_surely_as_hard_wins_it():
    """A fit of the win's conditions that has diverged says 0.1% for about half of these."""
    deals = [Game(level="yusha", seed=seed) for seed in range(6_000_000, 6_000_008)]
    assert min(analyse(game)[0].win_chance for game in deals) > 0.8
