"""What a bot of one's own can use: samples of the deck, the readers, and positions as keys."""

import pickle
from collections import Counter

import pytest

from bonsai_widget import Bot, Game
from tests.engine.staging import play, stacked
from tests.random_games import playing, random_game


def test_a_sample_keeps_all_that_is_seen_and_nothing_of_the_order():
    game = random_game("3-players", 5, "grower", moves=40)
    before, sample = game.to_json(), game.sample(1)
    assert (sample.moves, sample.position_text()) == (game.moves, game.position_text())
    assert sample.position != game.position
    assert sample.seed is None
    assert game.sample(2).sample(1).to_json() == sample.to_json()
    assert game.to_json() == before


def test_a_sample_drops_a_bots_seed_if_it_is_the_deals():
    game = Game(["Mei", Bot("easy", seed=4321), Bot("easy", seed=5)], seed=4321)
    assert [seat.seed for seat in game.sample(1).seats] == [None, None, 5]


@pytest.mark.parametrize("ply", [13, "3", None])
def test_a_ply_that_the_game_lacks_is_refused_with_its_range(ply):
    with pytest.raises(ValueError, match="from 0 to 12"):
        random_game(moves=12).position_at(ply)


@pytest.mark.parametrize("from_position", [False, True])
def test_a_sample_is_undone_copied_and_saved_without_the_real_order(from_position):
    game = random_game("seito", 2, moves=12)
    if from_position:
        game = Game.from_position(game.position_text(), seed=1)
    while game.ply < (6 if from_position else 14):
        game.play(game.legal_moves()[0])
    loaded = Game.from_json(game.sample(7).to_json())
    assert loaded.position == game.sample(7).position
    assert loaded.position_at(3) == game.sample(7).copy(3).position != game.position_at(3)
    sample = pickle.loads(pickle.dumps(game.sample(7)))
    sample.play(sample.legal_moves()[0])
    sample.seek(0)
    assert sample.position == loaded.position_at(0)


def test_each_unseen_card_is_as_likely_to_come_next():
    game = Game.from_position(cards_left="tool master-any helper-wood parchment-leaf")
    tops = Counter(game.sample(seed).position.deck[0] for seed in range(2000))
    assert len(tops) == 4
    assert all(430 < count < 570 for count in tops.values())


@pytest.mark.parametrize(("players", "lower_half"), [(1, 12), (3, 18), (4, 20)])
def test_tokonomas_parchments_stay_in_the_top_half(players, lower_half):
    game, lowest = Game(players, seed=3, tokonoma=True), 99
    for _ in playing(game, 1):
        for other in (game.sample(game.ply), Game.from_position(game.position_text(), game.ply)):
            from_the_bottom = enumerate(reversed(other.position.deck))
            lowest = min([lowest, *(n for n, card in from_the_bottom if card.points)])
    assert lowest == lower_half


def test_the_readers_follow_a_turn():
    game = stacked("growth-fruit", "tool", "helper-leaf", "master-any", players=1)
    assert (game.phase, game.round, game.slot_taken, game.turns_left) == ("action", 1, None, None)
    assert not any(game.symbols_left.values())
    play(game, "meditate 3; place leaf 0,1")
    assert (game.phase, game.slot_taken, game.owes_flower) == ("place", 3, False)
    assert game.symbols_left == {"wood": 0, "leaf": 0, "flower": 0, "fruit": 0, "any": 1}
    play(game, "done")
    assert (game.round, game.discards, game.hand_limit(), game.active_pot()) == (2, ["tool"], 5, 0)
    play(game, "meditate 3")
    assert game.symbols() == {"wood": 1, "leaf": 1, "flower": 0, "fruit": 1, "any": 1}
    seen = [*game.cards(), *game.discards, *game.market]
    assert game.unseen_cards == sorted((Counter(game.setup.deck) - Counter(seen)).elements())


def test_a_finished_game_stays_in_its_last_round():
    game = random_game("2-players", 1)
    assert (game.turns_left, game.round) == (0, game.copy(game.ply - 1).round)


def test_a_position_is_a_key_that_other_orders_of_moves_find():
    one = play(Game(1, seed=1), "cultivate; place wood 0,1; place leaf -1,1")
    other = play(Game(1, seed=1), "cultivate; place leaf -1,1; place wood 0,1")
    seen = {one.position_at(ply): ply for ply in range(4)}
    assert (len(seen), seen[other.position]) == (4, 3)
    assert other.position_at(2) not in seen
