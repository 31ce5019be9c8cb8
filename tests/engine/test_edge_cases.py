"""Corners of the rules that are easy to get wrong."""

import pytest

from bonsai_widget import Game, IllegalMove, Tree
from tests.engine.staging import (
    LEFT,
    LEFT_DOWN,
    RIGHT,
    RIGHT_DOWN,
    WALLED,
    finish_turn,
    legal,
    market,
    play,
    pole,
    staged,
    worth,
)


def test_three_goals_with_too_few_points_is_no_solo_win():
    assert worth(79, "brown-large green-large blue-large", players=1).winner is None


def test_solo_takes_slot_1_with_no_deck_left():
    game = staged(market="growth-wood tool tool tool", deck="", players=1)
    assert market(play(game, "meditate 1")) == "- tool tool tool"
    assert (game.is_over, game.position.discards) == (True, ())


def test_solo_takes_a_card_whose_left_neighbour_is_empty():
    game = staged(market="- growth-wood growth-leaf tool", deck="", players=1)
    assert market(play(game, "meditate 2; choose wood")) == "- - growth-leaf tool"
    assert (game.is_over, game.position.discards) == (True, ())


def test_cards_slide_past_several_empty_slots():
    game = staged(market="growth-wood growth-leaf growth-fruit tool", deck="", players=4)
    assert market(play(game, "meditate 3")) == "- growth-wood growth-leaf tool"
    assert market(play(game, "meditate 4")) == "- - growth-wood growth-leaf"
    assert market(play(game, "meditate 4")) == "- - - growth-wood"
    solo = staged(market="growth-wood growth-leaf tool tool", deck="growth-fruit", players=1)
    assert market(play(solo, "meditate 4")) == "- growth-fruit growth-wood growth-leaf"


def test_the_fruit_helper_places_two_fruit():
    game = staged(pole(4, leaves=4), "fruit fruit", market="helper-fruit tool tool tool")
    assert play(game, "meditate 1; place fruit -2,2; place fruit -2,4; done").score(0).fruit == 14


@pytest.mark.parametrize("action", ["meditate 1", "cultivate"])
def test_a_helper_and_a_cultivate_may_place_nothing(action):
    game = play(staged("", "wood leaf", market="helper-wood tool tool tool"), f"{action}; done")
    assert (game.to_move, game.tree(0)) == (1, Tree())


def test_undo_during_a_helper_gives_no_extra_placement():
    game = staged("", "wood wood wood wood", market="helper-wood tool tool tool")
    play(game, "meditate 1; place wood 0,1; place wood 0,2").undo()
    assert legal(play(game, "place wood -1,1")) == {"done"}


def test_undoing_a_tool_gives_back_the_hand_limit():
    game = staged("", "wood " * 5, market="tool tool growth-wood tool")
    play(game, "meditate 1").undo()
    assert legal(play(game, "meditate 3")) == {"discard wood", "discard flower"}


@pytest.mark.parametrize(("players", "passes"), [(n, p) for n in (1, 2, 3, 4) for p in range(n)])
def test_each_player_has_exactly_one_more_turn(players, passes):
    game = play(Game(players=players, seed=3), "cultivate; done;" * passes)
    while game.cards_left:
        last = game.to_move
        game.play("meditate 2")
        finish_turn(game)
    turns = []
    while not game.is_over:
        turns.append(game.to_move)
        play(game, "cultivate; done")
    assert turns == [(last + n) % players for n in range(1, players + 1)]


def test_a_tie_goes_to_the_later_seat():
    game = staged("leaf 0,1", deck="", players=4)
    play(game, "cultivate; done;" + "cultivate; place leaf 0,1; done;" * 2 + "cultivate; done")
    assert ([game.score(seat).total for seat in range(4)], game.winner) == ([3, 3, 3, 0], 2)


def test_pruning_keeps_a_claimed_goals_points():
    game = staged(
        "wood 0,1; wood 0,2; leaf -1,1; leaf -1,2; leaf -1,3; leaf 0,3; leaf 1,2; leaf 1,1"
    )
    play(game, "cultivate; done; claim green-small; cultivate; done; prune -1,3")
    assert (game.tree(0).meets("green-small"), game.score(0).goal) == (False, 6)


@pytest.mark.parametrize("text", [f"{LEFT_DOWN}; {RIGHT}", f"{RIGHT_DOWN}; {LEFT}"])
def test_blue_large_holds_in_both_mirror_images(text):
    assert Tree.parse(text).meets("blue-large")


def test_every_cell_beside_the_pot_is_free():
    under = "; ".join(f"wood {q},-3" for q in range(5))
    assert Tree.parse(f"{LEFT_DOWN}; {RIGHT_DOWN}; {under}").count("wood") == 19


def test_a_fruit_is_refused_beside_a_single_leaf():
    assert Tree.parse("leaf 0,1").cells_for("fruit") == []
    with pytest.raises(IllegalMove, match="two leaves that touch each other"):
        Tree.parse(f"{WALLED}; fruit 0,2")


@pytest.mark.parametrize(("family", "points"), [("growth", 2), ("helper", 4), ("master", 6)])
def test_the_parchments_that_count_cards_score(family, points):
    cards = "tool growth-leaf helper-wood helper-wood master-any master-any master-leaf-leaf"
    assert staged(cards=f"parchment-{family} {cards}").score(0).total == points
