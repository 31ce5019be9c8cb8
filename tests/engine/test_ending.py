"""The final score, and the solo game with its levels and scenarios."""

from dataclasses import asdict

import pytest

from bonsai_widget import Game, Tree
from tests.engine.staging import WALLED, finish_turn, hand, legal, market, play, pole, staged, worth

MARKET = "growth-wood growth-leaf growth-flower growth-fruit"
DECK = "tool master-any helper-wood"
SMALLS = "brown-small green-small blue-small"


def test_the_score_is_tiles_parchments_and_goals_and_not_the_hand():
    game = staged(f"{WALLED}; fruit -1,2; flower 0,2", "fruit leaf", "parchment-leaf", "blue-small")
    parts = {"leaf": 6, "flower": 4, "fruit": 7, "parchment": 2, "goal": 7, "total": 26}
    assert asdict(game.score(0)) == parts


@pytest.mark.parametrize(
    ("kind", "points"), [("wood", 7), ("leaf", 5), ("flower", 2), ("fruit", 4)]
)
def test_tile_parchments(kind, points):
    tree = pole(7, leaves=5, fruit=2, flowers=1)
    assert staged(tree, cards=f"parchment-{kind}").score(0).parchment == points


def test_there_is_no_winner_before_the_end():
    assert staged(pole(9, leaves=9)).winner is None
    assert staged(pole(40, leaves=40), claims=SMALLS, players=1).winner is None


def test_the_highest_score_wins():
    game = play(staged("leaf 0,1", deck=""), "cultivate; done; cultivate; done")
    assert (game.is_over, game.winner, game.legal_moves()) == (True, 0, [])


@pytest.mark.parametrize(
    ("moves", "discarded", "left"),
    [
        ("meditate 4", "growth-flower", "master-any tool growth-wood growth-leaf"),
        ("meditate 3", "growth-leaf", "master-any tool growth-wood growth-fruit"),
        ("meditate 2; choose wood", "growth-wood", "master-any tool growth-flower growth-fruit"),
        ("cultivate; done", "growth-fruit", "tool growth-wood growth-leaf growth-flower"),
    ],
)
def test_solo_discards_one_more_card(moves, discarded, left):
    game = play(staged(market=MARKET, deck=DECK, players=1), moves)
    assert (game.position.discards, market(game)) == ((discarded,), left)


def test_ruling_solo_slot_1_discards_the_top_of_the_deck_face_up():
    game = play(staged(market=MARKET, deck=DECK, players=1), "meditate 1")
    assert (game.position.discards, game.market[0]) == (("tool",), "master-any")


def test_discarding_the_decks_last_card_starts_the_last_turn():
    game = play(staged(market=MARKET, deck="tool", players=1), "meditate 1")
    assert (game.market[0], game.is_over) == (None, False)
    assert play(game, "cultivate; done").is_over


@pytest.mark.parametrize(
    ("level", "points"),
    [("seito", 60), ("gakusei", 80), (None, 80), ("senmon", 100), ("sensei", 120), ("yusha", 140)],
)
def test_each_level_is_won_at_its_score(level, points):
    assert worth(points, SMALLS, players=1, level=level).winner == 0
    assert worth(points - 1, SMALLS, players=1, level=level).winner is None


def test_solo_needs_a_goal_of_each_colour():
    game = worth(200, "brown-large green-large", players=1)
    assert game.winner is None
    assert [str(c.text) for c in game.conditions() if not c.met] == ["One blue goal"]


PARCHMENTS = "parchment-leaf parchment-flower parchment-fruit"
WINS = {
    "autumn": (130, "brown-large pink-large orange-small", ""),
    "winter": (120, "brown-large green-large blue-large", PARCHMENTS),
    "spring": (130, "blue-large green-large pink-large", ""),
    "summer": (130, "pink-large orange-large blue-medium", ""),
    "emperor": (140, "brown-medium pink-medium blue-medium green-medium@1 orange-medium@1", ""),
}


@pytest.mark.parametrize("scenario", WINS)
def test_each_scenario_needs_its_score_and_its_goals(scenario):
    points, claims, cards = WINS[scenario]
    assert worth(points, claims, cards, scenario=scenario).winner == 0
    assert worth(points - 1, claims, cards, scenario=scenario).winner is None
    for missing in claims.split():
        assert worth(200, claims.replace(missing, ""), cards, scenario=scenario).winner is None


def test_autumn_needs_two_large_goals():
    assert worth(200, "brown-large pink-small orange-small", scenario="autumn").winner is None


def test_ruling_a_third_large_goal_serves_in_autumn():
    assert worth(130, "brown-large pink-large orange-large", scenario="autumn").winner == 0


def test_winter_needs_four_parchments():
    three = "parchment-leaf parchment-flower"
    assert worth(200, WINS["winter"][1], three, scenario="winter").winner is None


def test_a_game_that_cannot_be_won_is_played_on():
    game = play(staged(pole(12), scenario="winter"), "cultivate; done; renounce brown-large")
    assert (game.is_over, len(game.legal_moves())) == (False, 5)


@pytest.mark.parametrize(
    ("tree", "tiles", "allowed"),
    [
        ("leaf 0,1", "wood leaf", False),
        ("leaf 0,1", "flower", True),
        ("", "wood flower", False),
        ("", "leaf flower", True),
    ],
)
def test_ruling_spring_cultivates_only_with_a_way_to_a_flower(tree, tiles, allowed):
    assert ("cultivate" in legal(staged(tree, tiles, scenario="spring"))) is allowed


def test_ruling_spring_allows_no_placement_that_loses_the_flower():
    game = play(staged("", "wood wood leaf flower", scenario="spring"), "cultivate; place wood 0,1")
    # A second wood would use the any-kind symbol, which the flower needs.
    assert {move.kind for move in legal(game)} == {"leaf"}
    assert {move.kind for move in legal(play(game, "place leaf 0,2"))} == {"flower"}
    assert legal(play(game, "place flower 0,3")) == {"done"}


def test_ruling_spring_sees_that_a_leaf_in_a_closed_hole_bears_no_flower():
    hole = (-1, 1)
    arch = f"{pole(4)}; wood -1,4; wood -2,4; wood -3,4; wood -4,4; wood -4,3; wood -4,2"
    tree = Tree.parse(f"{arch}; leaf -1,3; flower -1,2")
    for kind in ("leaf", "flower"):
        for cell in set(tree.cells_for(kind)) - {hole}:
            tree = tree.place(kind, cell)
    assert (tree.cells_for("leaf"), tree.cells_for("flower")) == ([hole], [])
    assert "cultivate" not in legal(staged(str(tree), "wood leaf flower", scenario="spring"))


def test_helpers_are_exempt_in_spring():
    game = staged("leaf 0,1", "flower", market="helper-flower tool tool tool", scenario="spring")
    assert "done" in legal(play(game, "meditate 1"))


def test_summer_takes_lone_fruit_and_flowers_before_the_count():
    kept = pole(6, leaves=6) + "; fruit -2,2; flower -2,3"
    tree = f"{kept}; flower -2,4; fruit -2,6"
    game = staged(tree, cards="parchment-flower parchment-fruit", deck="", scenario="summer")
    assert game.tree(0) == Tree.parse(tree)
    finish_turn(play(game, "meditate 1"))
    assert game.tree(0) == Tree.parse(kept)
    # The flower that stays gains the side that its neighbour shaded.
    assert (game.score(0).flower, game.score(0).fruit, game.score(0).parchment) == (3, 7, 4)
    game.undo()
    assert game.tree(0) == Tree.parse(tree)


def test_the_emperors_pots_alternate_after_each_cultivate():
    game = play(Game(scenario="emperor", seed=1), "cultivate; place wood 0,1; done")
    play(game, "cultivate; place leaf -1,1; done")
    assert (game.tree(0, 0), game.tree(0, 1)) == (Tree.parse("wood 0,1"), Tree.parse("leaf -1,1"))
    assert (game.position.player.pot, hand(game), game.score(0).leaf) == (0, "", 3)


def test_a_helper_does_not_switch_pots():
    game = staged("", "wood", market="helper-wood tool tool tool", scenario="emperor")
    assert play(game, "meditate 1; place wood 0,1; done").position.player.pot == 0


def test_goals_and_pruning_concern_the_active_pot():
    game = staged(WALLED, second=pole(10), scenario="emperor")
    assert legal(game, "prune")
    assert not legal(play(game, "cultivate; done"), "prune") | legal(game, "claim")
    assert play(game, "cultivate; done").position.player.pot == 1
    player = play(game, "claim brown-medium").position.player
    assert (player.claims, player.pot) == ((("brown-medium", 1),), 0)


def test_ruling_a_renounced_goal_is_closed_for_both_pots():
    game = staged(pole(10), second=pole(10), scenario="emperor")
    assert not legal(play(game, "cultivate; done; renounce brown-medium; cultivate; done"), "claim")


def test_ruling_tile_parchments_count_both_trees_and_card_parchments_once():
    cards = "parchment-wood parchment-master master-any"
    assert staged(pole(3), "", cards, second=pole(4), scenario="emperor").score(0).parchment == 9


@pytest.mark.parametrize("on_second", range(6))
def test_the_emperor_wants_three_goals_on_one_pot_and_two_on_the_other(on_second):
    goals = enumerate(Game(scenario="emperor").goals)
    claims = " ".join(f"{goal}@{int(n < on_second)}" for n, goal in goals)
    assert (worth(200, claims, scenario="emperor").winner == 0) is (on_second in (2, 3))
