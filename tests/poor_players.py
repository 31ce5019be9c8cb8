"""Games of players who get into trouble, for checks of what is said to a beginner."""

import random
from dataclasses import replace
from itertools import cycle

from bonsai_widget import Game, Tree
from bonsai_widget.engine.grid import frame_for
from tests.random_games import MODES, POLICIES, random_scenario, uniform


def _walled_in(game, rng):
    """Closes in its wood, and seldom prunes."""
    move = POLICIES["choker"](game, rng)
    if move.verb == "prune" and rng.random() < 0.9:
        return rng.choice([one for one in game.legal_moves() if one.verb != "prune"])
    return move


def _hoarding(game, rng):
    """Takes cards with a full hand, and leaves its helpers idle half of the time."""
    legal = game.legal_moves()
    liked = [move for move in legal if move.slot or move == "done"]
    return rng.choice(liked if liked and rng.random() < 0.7 else legal)


def _crowding(game, rng):
    """Puts each tile where it scores least, beside its flowers."""
    move, tree = POLICIES["grower"](game, rng), game.position.player.tree
    if move.verb != "place":
        return move
    alike = [one for one in game.legal_moves() if one.kind == move.kind]
    return min(alike, key=lambda one: tree.place(one.kind, one.cell).score().total + rng.random())


def _climbing(game, rng):
    move = POLICIES["grower"](game, rng)
    alike = [one for one in game.legal_moves() if one.cell and one.kind == move.kind]
    return max(alike, key=lambda one: one.cell[1] + rng.random()) if move.verb == "place" else move


def _with_tall_trees(game):
    """Each trunk ends just short of where a tree moves to a wider frame."""
    height = next(r for r in range(1, 99) if frame_for([(0, r)]) is not frame_for([]))
    tree = Tree.parse("; ".join(f"wood 0,{r}" for r in range(1, height - 2)))
    position = game.position
    players = tuple(replace(one, trees=(tree,) * len(one.trees)) for one in position.players)
    return Game.from_setup(game.setup.starting_at(replace(position, players=players)))


def poor_decisions(games):
    """A game at each of its decisions. Every third is a hot summer, or a scenario of its own."""
    modes = cycle(MODES)
    for seed, policy in zip(
        range(games), cycle([uniform, _walled_in, _hoarding, _crowding, _climbing])
    ):
        scenario = "summer" if seed % 2 else random_scenario(seed)
        game = Game(seed=seed, **(MODES[next(modes)] if seed % 3 else {"scenario": scenario}))
        game, rng = _with_tall_trees(game) if policy is _climbing else game, random.Random(seed)
        while not game.is_over:
            yield game
            game.play(policy(game, rng))


def poor_games(games):
    """The same games, each once it is over."""
    return list({id(game): game for game in poor_decisions(games)}.values())
