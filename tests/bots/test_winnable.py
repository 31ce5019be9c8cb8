"""The Emperor's deals that can be won."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.bots import find_winnable
from bonsai_widget.bots.winnable import as_line, is_winnable, winning_game
from tests.engine.reference import Reference
from tests.random_games import playing
from tests.session.page import START, Page

SEEDS = bonsai.winnable_deals()
EMPEROR = START | {"seats": [{"name": "", "bot": ""}], "scenario": "emperor"}


def test_each_deal_is_won_by_its_recorded_game_in_both_engines():
    assert len(set(SEEDS)) >= 50
    for seed in SEEDS:
        dealt, game = bonsai.Game(scenario="emperor", seed=seed), winning_game(seed)
        reference = Reference(1, list(map(str, dealt.setup.deck)), [], scenario="emperor")
        for move in game.moves:
            assert move in reference.legal
            reference.play(str(move))
        assert (reference.legal, reference.winner(), game.winner) == (set(), 0, 0)


def test_the_search_finds_a_win_and_writes_it_as_the_file_has_it(tmp_path, monkeypatch):
    game = next(filter(None, (find_winnable.win(seed, width=24) for seed in SEEDS)))
    assert game.winner == 0
    seed, choices = as_line(game).split()
    monkeypatch.setattr("bonsai_widget.bots.winnable._proofs", lambda: {int(seed): choices})
    assert winning_game(game.seed).moves == game.moves


def test_the_same_seed_with_other_options_is_another_deal():
    seed = SEEDS[0]
    assert is_winnable(bonsai.Game(scenario="emperor", seed=seed))
    assert not is_winnable(bonsai.Game(scenario="emperor", seed=seed, tokonoma=True))
    assert not is_winnable(bonsai.Game(scenario="winter", seed=seed))
    assert not is_winnable(bonsai.Game(scenario="emperor", seed=max(SEEDS) + 1))


def test_the_win_can_be_watched_once_the_game_is_over_and_the_game_waits():
    page = Page()
    page.send("start", **EMPEROR, winnable=True)
    game = page.game
    assert game.seed in SEEDS
    page.send("watch-win")
    assert (page.game, page.view["win"]) == (game, None)
    list(playing(game, 1, "grower"))
    assert page.view["win"] == "offered"
    page.send("watch-win")
    view = page.view
    assert (view["win"], view["kept"], view["table"]["ply"]) == ("shown", None, 0)
    assert "knew the order of the deck" in view["advice"]["en"]
    assert (page.game.seed, page.game.winner) == (game.seed, 0)
    linked = Page()
    linked.send("open-link", text=f"#{view['fragment']}")
    assert linked.game.moves == page.game.moves
    page.send("go", to="game")
    assert page.game is game
    page.send("again", same=False)
    assert page.game.seed in set(SEEDS) - {game.seed}


def test_from_python():
    assert is_winnable(bonsai.play(scenario="Emperor", winnable=True).game)
    game = bonsai.walkthrough("emperor", seed=SEEDS[3]).game
    assert (game.seed, game.winner) == (SEEDS[3], 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bonsai.play(winnable=True), "Only the scenario"),
        (lambda: bonsai.play(scenario="winter", winnable=True), "Only the scenario"),
        (lambda: bonsai.play(scenario="emperor", seed=0, winnable=True), "no seed"),
        (lambda: bonsai.play(scenario="emperor", tokonoma=True, winnable=True), "Tokonoma"),
        (lambda: bonsai.walkthrough("winter", seed=SEEDS[0]), "Only the scenario"),
        (lambda: bonsai.walkthrough("emperor", seed=-1), "No win is recorded"),
        (lambda: bonsai.walkthrough("emperor", seed=[1]), "seed"),
    ],
)
def test_options_that_deal_another_game_are_refused(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
