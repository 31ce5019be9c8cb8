from zlib import crc32

import numpy as np
import pytest

from bonsai_widget import Game, Move
from bonsai_widget.envs import MOVES, NUMBERS, action_mask, as_bot, observation_parts, observe
from tests.envs.legal_in_games import legal_moves_met, players_and_modes
from tests.random_games import decisions_in_every_mode


def test_the_numbers_are_as_the_manual_says_and_never_change():
    firsts = {0: "meditate 1", 4: "cultivate", 5: "done", 6: "choose wood", 10: "discard wood"}
    firsts |= {14: "claim brown-small", 29: "renounce brown-small", 44: "place wood -15,-10"}
    assert {number: MOVES[number] for number in firsts} == firsts
    for plane, words in enumerate(["place wood", "place leaf", "place flower", "place fruit"]):
        assert NUMBERS[f"{words} 2,-3"] == 44 + 672 * plane + 28 * (-3 + 10) + (2 + 15)
    assert MOVES[-1] == "prune 12,13"
    assert len(MOVES) == len(NUMBERS) == 3404
    assert crc32(";".join(MOVES).encode()) == 516146554


def test_every_legal_move_of_some_games_in_each_mode_has_a_number():
    ways = enumerate(players_and_modes(68))
    met = set().union(*(legal_moves_met(player, mode, seed) for seed, (player, mode) in ways))
    assert met - NUMBERS.keys() == set()
    assert {move.verb for move in met} == {move.verb for move in MOVES}


def test_the_mask_holds_the_legal_moves():
    for game, _ in decisions_in_every_mode(9):
        assert {MOVES[n] for n in np.flatnonzero(action_mask(game))} == set(game.legal_moves())


@pytest.mark.parametrize("height", [13, 15])
def test_beyond_the_numbered_cells_moves_are_masked_and_tiles_only_counted(height):
    trunk = "; ".join(f"wood 0,{r}" for r in range(1, height + 1))
    game = Game.from_position(tree=trunk, hand="wood leaf", cards_left=3, seed=1)
    game.play("cultivate")
    offered = {MOVES[n] for n in np.flatnonzero(action_mask(game))}
    assert Move(f"place wood 0,{height + 1}") in set(game.legal_moves()) - offered
    assert offered == {move for move in game.legal_moves() if not move.cell or move.cell[1] <= 13}
    parts = observation_parts(observe(game))
    assert (parts["tree"].sum(), parts["tiles"].sum()) == (14, height + 1)
    assert as_bot(lambda _, mask: mask.argmax()).choose(game) == "done"
