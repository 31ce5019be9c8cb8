"""The charts of many games take simulated and real games alike."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget import charts
from bonsai_widget.study.tally import tally
from tests.short_games import SHORT, short_game


@pytest.fixture(scope="module")
def results():
    return bonsai.simulate(["random", "easy"], 6, seed=1, workers=1)


@pytest.fixture(scope="module")
def folder(results, tmp_path_factory):
    place = tmp_path_factory.mktemp("games")
    for number, game in enumerate(results):
        game.save(place / f"{number}.json")
    return place


def samples(games, part="total", by="player"):
    return {name: values.tolist() for name, values in tally(games, part, by, "en").samples}


@pytest.mark.parametrize("by", ["player", "seat"])
@pytest.mark.parametrize("chart", [charts.distribution, charts.win_rates])
def test_a_simulations_games_give_its_chart_in_any_form(results, folder, chart, by):
    for games in (folder, bonsai.load_games(folder), list(results), dict(enumerate(results))):
        assert chart(games, by=by).data == chart(results, by=by).data


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_chart_of_many_games_takes_every_source(results, folder, language):
    standings = bonsai.tournament(["random"] * 5, deals=1, seed=1, workers=1, scenario=SHORT)
    for games in (results, standings, results.replay(0), bonsai.load_games(folder)):
        for chart in (charts.compare, charts.distribution, charts.win_rates):
            assert "random" in str(chart(games, language=language).layout).replace("随机", "random")
        assert "<img" in charts.trees(games, language=language)._repr_html_()


def test_a_class_counts_together_but_for_those_with_many_games():
    once = [short_game(seed, f"Learner {seed}") for seed in range(6)]
    keen = [short_game(seed, "Mei") for seed in range(5)]
    scores = [game.score().total for game in once]
    assert samples(once) == {"All 6 players": scores}
    assert samples([*once, *keen]) == {"6 other players": scores, "Mei": scores[:5]}
    assert list(samples(once[:2])) == ["Learner 0", "Learner 1"]
    assert tally(once, "total", "player", "en").target == SHORT.points


def test_computers_count_by_their_level_and_apart_from_the_class():
    games = [short_game(seed, f"Learner {seed}") for seed in range(5)]
    games += [short_game(1, bonsai.Bot("easy", seed)) for seed in range(2)]
    assert {name: len(scores) for name, scores in samples(games).items()} == {
        "All 5 players": 5,
        "Easy": 2,
    }


def test_the_caption_says_what_is_mixed_and_what_is_left_out(results):
    found = tally([short_game(1), results.replay(0), bonsai.Game(), "{"], "won", "seat", "en")
    assert found.caption == (
        "2 different set-ups: 2 games. 1 unfinished game is left out. 1 file or row gave no game."
    )
    assert (found.target, found.seats) == (0, 0)
    assert [len(values) for _, values in found.samples] == [2, 1]


class Quitter:
    def choose(self, game):
        return "resign"


def test_a_tournaments_figures_are_those_of_its_standings():
    standings = bonsai.tournament(["random", "easy", Quitter()], deals=1, seed=1, workers=1)
    rows = standings.rows()
    assert [(name, sum(won)) for name, won in samples(standings, "won").items()] == [
        (row["player"], row["wins"]) for row in rows
    ]
    assert {name: sum(scores) / len(scores) for name, scores in samples(standings).items()} == {
        row["player"]: row["mean_score"] for row in rows[:2]
    }
