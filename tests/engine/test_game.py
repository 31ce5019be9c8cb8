"""A game as an object: its history, copies, watchers, threads and how it shows itself."""

import copy
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from bonsai_widget import BadRecord, Game, IllegalMove, Tree
from tests.engine.staging import WALLED, play
from tests.random_games import MODES, random_game


def test_a_new_move_drops_the_moves_that_were_undone():
    game = play(Game(seed=1), "cultivate; place wood 0,1; done")
    game.seek(1)
    assert (game.moves, game.last_ply, game.move_at(2)) == (["cultivate"], 3, "done")
    game.play("place wood -1,1")
    assert game.last_ply == 2
    with pytest.raises(IllegalMove):
        game.redo()


def test_what_a_game_hands_out_cannot_change_it():
    game = random_game(moves=30)
    asks = (game.legal_moves, game.hand, game.cards, lambda: game.moves, lambda: game.market)
    for ask in asks:
        before = copy.copy(ask())
        ask().clear()
        assert ask() == before


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_alone(clone):
    game, calls = random_game("emperor", moves=20), []
    game.watchers = (lambda: calls.append(game.ply),)
    twin = clone(game)
    assert (twin.position, twin.moves) == (game.position, game.moves)
    twin.undo()
    twin.play(twin.legal_moves()[-1])
    assert (game.moves, calls) == (random_game("emperor", moves=20).moves, [])


def test_watchers_hear_each_change_and_no_refusal():
    game, plies = Game(seed=1), []
    game.watchers = (lambda: plies.append(game.ply),)
    play(game, "cultivate; done").undo()
    with pytest.raises(IllegalMove):
        game.play("cultivate")
    game.redo()
    assert plies == [1, 2, 1, 2]


def test_threads_that_race_on_one_game_leave_it_whole():
    game = Game(players=4, seed=1)

    def meddle(seed):
        rng, played = random.Random(seed), 0
        for _ in range(1500):
            with suppress(IllegalMove):
                if (luck := rng.random()) < 0.01:
                    Game.from_json(game.to_json())
                elif luck < 0.5:
                    rng.choice([game.undo, game.undo, game.undo, game.redo])()
                else:
                    game.play(rng.choice(game.legal_moves() or ["done"]))
                    played += 1
        return played

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert min(pool.map(meddle, range(4))) > 100
    finally:
        sys.setswitchinterval(interval)
    game.seek(game.last_ply)
    replayed = Game.from_json(game.to_json())
    for ply in range(game.ply + 1):
        assert replayed.position_at(ply) == game.position_at(ply)
    assert replayed.legal_moves() == game.legal_moves()


def test_only_text_or_bytes_is_a_saved_game():
    with pytest.raises(BadRecord, match="not a saved game"):
        Game.from_json({"format": "bonsai-widget"})


PRINTED = """\
2 players. Turn 2, Player 2 to move
Market: 1 master-leaf-flower, 2 growth-leaf, 3 parchment-fruit, 4 helper-leaf (deck: 28)
Goals: orange-small, orange-large, pink-small, pink-large, blue-small, blue-large

Mei: 0 points. Hand: 0 wood, 0 leaf, 0 flower, 0 fruit. Cards: -. Goals: -
         W
    # # W # # #
     # # # # #
      # # # #

Player 2: 0 points. Hand: 1 wood, 1 leaf, 0 flower, 0 fruit. Cards: -. Goals: -
    # # W # # #
     # # # # #
      # # # #

(W wood, L leaf, * flower, O fruit, # pot)"""


def test_a_game_prints_its_table():
    game = play(Game(players=["Mei", None], seed=7), "cultivate; place wood 0,1; done")
    assert str(game) == PRINTED
    assert repr(game) == "<Game: 2 players. Turn 2, Player 2 to move>"


def test_a_finished_game_says_how_it_ended():
    game, solo = random_game(seed=2), random_game("winter")
    total = game.score(game.winner).total
    assert f"Player {game.winner + 1} wins with {total} points" in repr(game)
    assert f"A long winter. Not won, with {solo.score(0).total} points" in repr(solo)


def test_a_tree_prints_as_text_that_grows_it():
    assert str(Tree.parse(f"{WALLED}; fruit -1,2")) == "leaf -1,1; leaf 0,1; fruit -1,2"


@pytest.mark.parametrize("mode", MODES)
def test_games_and_trees_draw_themselves(mode):
    game = random_game(mode, 1, "grower")
    for thing, bare in ((game, game.copy(0)), (game.tree(0), Tree())):
        assert ElementTree.fromstring(thing._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
        assert len(thing._repr_svg_()) > len(bare._repr_svg_())


def test_a_name_stays_text():
    game = Game(players=["<b>{n}&", "B"], seed=1)
    assert "<b>{n}& to move" in str(game)
    assert "<b>{n}&" in "".join(ElementTree.fromstring(game._repr_svg_()).itertext())
