"""What the end of a hot summer says."""

from collections import Counter

import pytest

from bonsai_widget import Game
from bonsai_widget.engine.scoring import score
from bonsai_widget.engine.turn import withered
from bonsai_widget.session.walkthroughs import recorded
from tests.positions import finished
from tests.random_games import playing
from tests.session.page import Page


@pytest.mark.parametrize("seed", range(12))
def test_it_names_the_tiles_that_were_marked_and_the_points_that_they_cost(seed):
    game = Game(scenario="summer", seed=seed)
    for _ in playing(game, seed, "grower"):
        pass
    before = game.position_at(game.ply - 1).player
    marked = Page(game.copy(game.ply - 1)).table["players"][0]["withering"]
    table = Page(game).table
    told, total = table["withered"], table["players"][0]["score"]["total"]
    assert sorted(told["cells"][0]) == sorted(marked)
    for kind, n in Counter(before.tree.tiles()[tuple(cell)] for cell in marked).items():
        assert f"{n} {kind}" in told["text"]["en"]
    # Unless the last move took a parchment, the cost was known before it.
    cost = score(before).total - score(withered(before)).total
    if cost > 1 and game.position.player.cards == before.cards:
        assert told["text"]["en"].endswith(f"cost {cost} points: {total + cost} became {total}.")
        assert f"损失 {cost} 分" in told["text"]["zh"]


def test_a_parchment_taken_with_the_last_move_counts_in_the_cost():
    game = Game.from_position(
        scenario="summer",
        tree="wood 0,1; leaf 0,2; leaf 1,1; fruit 1,2",
        market=["parchment-fruit", "tool", "tool", "tool"],
        cards_left=0,
        turns_left=1,
    )
    game.play("meditate 1")
    assert Page(game).table["withered"]["text"]["en"] == (
        "1 fruit withered, which cost 9 points: 15 became 6."
    )


def test_it_says_so_if_nothing_withered_and_is_silent_in_other_games():
    assert Page(recorded("summer")).table["withered"]["text"]["en"].startswith("Nothing withered")
    assert Page(finished("winter")).table["withered"] is None
    assert Page(finished("summer").copy(10)).table["withered"] is None
