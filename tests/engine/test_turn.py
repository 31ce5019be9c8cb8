"""A turn, step by step: pruning, the action, the market, goals and the hand limit."""

import pytest

from bonsai_widget import Card, Game, Tree
from tests.engine.staging import WALLED, hand, legal, market, play, pole, stacked, staged

TOOLS = "tool tool tool tool"
MARKET = "growth-wood growth-leaf growth-flower growth-fruit"


def kinds_to_place(game):
    return {move.kind for move in legal(game, "place")}


def test_a_turn_opens_with_the_five_actions():
    assert Game(seed=1).legal_moves() == [*(f"meditate {n}" for n in (1, 2, 3, 4)), "cultivate"]


@pytest.mark.parametrize(
    ("moves", "tiles"),
    [
        ("meditate 1", ""),
        ("meditate 2; choose wood", "wood"),
        ("meditate 2; choose leaf", "leaf"),
        ("meditate 3", "wood flower"),
        ("meditate 4", "leaf fruit"),
    ],
)
def test_each_slot_gives_its_tiles(moves, tiles):
    game = play(staged(market=TOOLS), moves)
    assert (hand(game), game.cards(0), game.to_move) == (tiles, ["tool"], 1)


@pytest.mark.parametrize("card", [card for card in Card if card.family == "master" and card.tiles])
def test_a_master_gives_the_tiles_it_names(card):
    game = play(staged(market=f"{card} tool tool tool"), "meditate 1")
    assert hand(game).split() == card.split("-")[1:]


def test_master_any_asks_after_slot_2():
    game = play(staged(market="tool master-any tool tool"), "meditate 2")
    assert legal(game) == {"choose wood", "choose leaf"}
    game.play("choose leaf")
    assert legal(game) == {"choose wood", "choose leaf", "choose flower", "choose fruit"}
    assert hand(play(game, "choose fruit")) == "leaf fruit"


def test_ruling_the_stock_never_runs_out():
    game = staged(pole(200), hand="wood " * 200, market="tool tool master-wood-wood tool")
    assert play(game, "meditate 3").hand(0)["wood"] == 203


def test_a_helper_places_tiles_just_taken():
    game = play(staged(market="tool tool tool helper-wood"), "meditate 4; place leaf 0,1; done")
    assert (game.tree(0), hand(game)) == (Tree.parse("leaf 0,1"), "fruit")


def test_growth_cards_and_the_seishi_tile_add_nothing_to_a_helper():
    game = staged(
        pole(3), "wood leaf leaf", "growth-leaf growth-wood", market="helper-fruit tool tool tool"
    )
    assert legal(play(game, "meditate 1; place leaf -1,1")) == {"done"}


def test_the_seishi_tile_places_a_wood_a_leaf_and_any_tile():
    game = play(staged(pole(4), "wood wood leaf leaf flower"), "cultivate; place leaf -1,1")
    assert kinds_to_place(game) == {"wood", "leaf", "flower"}
    assert kinds_to_place(play(game, "place leaf -1,2")) == {"wood"}
    assert legal(play(game, "place wood 0,4")) == {"done"}


@pytest.mark.parametrize("kind", ["wood", "leaf", "flower", "fruit"])
def test_each_growth_card_places_one_more_of_its_kind(kind):
    game = staged(
        pole(9, leaves=9), f"{kind} " * 5, market=f"growth-{kind} tool tool tool", goals=[]
    )
    play(game, "meditate 1; cultivate; done; cultivate")
    while kinds_to_place(game):
        game.play(game.legal_moves()[0])
    assert 5 - game.hand(0)[kind] == (3 if kind in ("wood", "leaf") else 2)


def test_symbols_come_back_each_turn():
    game = staged("leaf 0,1", "flower flower")
    play(game, "cultivate; place flower 1,1; done; cultivate; done; cultivate")
    assert kinds_to_place(game) == {"flower"}


def test_forced_moves_are_still_moves():
    assert legal(play(staged(), "cultivate")) == {"done"}
    game = staged(hand="wood " * 5, market="master-wood-wood tool tool tool", deck="", players=1)
    for _ in range(2):
        assert legal(play(game, "" if game.ply else "meditate 1")) == {"discard wood"}
        game.play("discard wood")
    assert game.is_over


def test_players_who_only_cultivate_never_end_the_game():
    game = play(Game(seed=1), "cultivate; done;" * 200)
    assert (game.is_over, game.cards_left, game.market) == (False, 28, Game(seed=1).market)


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        ("meditate 1", "tool growth-leaf growth-flower growth-fruit"),
        ("meditate 3", "tool growth-wood growth-leaf growth-fruit"),
        ("meditate 4", "tool growth-wood growth-leaf growth-flower"),
    ],
)
def test_the_market_slides_right_and_refills_at_slot_1(moves, left):
    assert market(play(stacked(*MARKET.split(), "tool"), moves)) == left


def test_the_market_refills_after_the_card_has_acted_and_before_goals():
    game = staged(pole(7), "wood", market="helper-wood tool tool tool", deck="master-any tool")
    assert market(play(game, "meditate 1; place wood 0,7")) == "- tool tool tool"
    assert market(play(game, "done")) == "master-any tool tool tool"
    assert "claim brown-small" in legal(game)


def test_every_goal_met_is_claimed_or_renounced_in_any_order():
    game = play(staged(pole(12), players=3), "cultivate; done")
    due = {"brown-small", "brown-medium", "brown-large", "blue-small"}
    assert legal(game) == {f"{verb} {goal}" for verb in ("claim", "renounce") for goal in due}
    play(game, "renounce brown-large; claim blue-small")
    assert legal(game, "claim") == {"claim brown-small", "claim brown-medium"}


def test_claiming_takes_the_tile_and_closes_the_colour():
    game = play(staged(pole(8), "wood " * 4, "growth-wood " * 2), "cultivate; done")
    play(game, "claim brown-small; renounce blue-small; cultivate; done; cultivate")
    assert ("brown-small" in game.goals, game.claimed(0)) == (False, ["brown-small"])
    play(game, "; ".join(f"place wood 0,{r}" for r in range(8, 12)) + "; done")
    assert game.tree(0).meets("brown-large")
    assert (game.to_move, game.score(0).goal) == (1, 5)


def test_renouncing_closes_one_tile_for_one_player_for_good():
    game = staged(pole(8), goals=["brown", "pink", "orange"])
    play(game, "cultivate; done; renounce brown-small; cultivate; done; cultivate; done")
    first, second = game.position.players
    assert (game.to_move, "brown-small" in game.goals) == (1, True)
    assert first.is_open(game.goals[1])
    assert second.is_open(game.goals[0])


def test_a_game_without_goals_asks_nothing():
    assert play(staged(pole(12), goals=[]), "cultivate; done").to_move == 1


def test_goals_come_before_the_hand_limit():
    game = staged(pole(5, leaves=5), "wood " * 5, market=MARKET)
    assert legal(play(game, "meditate 4")) == {"claim green-small", "renounce green-small"}
    assert legal(play(game, "claim green-small")) == {
        f"discard {kind}" for kind in ("wood", "leaf", "fruit")
    }
    assert play(game, "discard wood").to_move == 0
    assert play(game, "discard leaf").to_move == 1


def test_a_tool_counts_in_the_turn_it_is_taken():
    game = play(staged(hand="wood " * 5, market=TOOLS), "meditate 3")
    assert (game.to_move, sum(game.hand(0).values())) == (1, 7)


def test_pruning_is_optional_and_only_without_room_for_wood():
    assert legal(staged("leaf 0,1"), "prune") == set()
    game = staged(WALLED)
    assert legal(game) >= {"prune 0,1", "prune -1,1", "cultivate", "meditate 1"}
    assert legal(play(game, "prune 0,1")) == legal(staged())


def test_pruned_tiles_go_to_the_stock():
    game = play(staged(WALLED), "prune 0,1")
    assert (game.tree(0), hand(game), game.to_move) == (Tree.parse("leaf -1,1"), "", 0)


@pytest.mark.parametrize(
    ("tree", "allowed"),
    [
        (f"{WALLED}; flower 1,1", {"prune -1,1"}),
        (f"{WALLED}; flower 1,1; fruit -1,2", {"prune -1,1"}),
        (f"{WALLED}; flower -1,2", {"prune -1,1", "prune 0,1"}),
        ("leaf 0,1; flower -1,1", {"prune -1,1"}),
    ],
)
def test_only_the_prunings_that_remove_the_fewest_tiles_are_legal(tree, allowed):
    assert legal(staged(tree), "prune") == allowed


def test_ruling_flowers_and_fruit_go_with_the_leaf_that_bore_them():
    game = staged(f"{WALLED}; fruit -1,2; flower 1,1; flower -2,1")
    assert play(game, "prune 0,1").tree(0) == Tree.parse("leaf -1,1; flower -2,1")
