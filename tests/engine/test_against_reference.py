"""The engine agrees with a plain second engine, at every position of every mode."""

import random
from collections import Counter
from dataclasses import asdict

from bonsai_widget import Game, Tree
from bonsai_widget.engine.legal import can_flower
from bonsai_widget.engine.pruning import prunable
from tests.engine import reference
from tests.engine.reference import GOALS, KINDS, Reference
from tests.random_games import MODES, line_up, playing


def assert_same(game, other):
    assert sorted(game.legal_moves()) == sorted(other.legal)
    assert (game.market, game.cards_left) == (other.market, len(other.deck))
    assert set(game.goals) == other.goals
    for seat, player in enumerate(other.seats):
        assert game.hand(seat) == {kind: player.hand[kind] for kind in KINDS}
        assert asdict(game.score(seat)) == player.score()
        for pot, tree in enumerate(player.trees):
            assert game.tree(seat, pot).tiles() == tree


def compare(mode, seed, policy):
    """Play one game on both engines, and return what it reached."""
    game = Game(seed=seed, **MODES[mode])
    setup = game.setup
    deck, colours = [str(card) for card in setup.deck], [str(colour) for colour in setup.goals]
    other = Reference(len(setup.seats), deck, colours, setup.level, setup.scenario)
    reached = set()
    for move in playing(game, seed, policy):
        assert_same(game, other)
        assert game.to_move == other.to_move
        reached.add(f"{move.verb} {move.goal.colour}" if move.goal else str(move.verb))
        if game.position.phase == "action" and "cultivate" not in other.legal:
            reached.add("no way to flower" if game.hand(0)["flower"] else "no flower")
        if game.market[:3] == [None] * 3:
            reached.add("last card")
        other.play(str(move))
    assert_same(game, other)
    assert game.winner == other.winner()
    return reached


def test_whole_games():
    reached = set()
    for mode, seed, policy in line_up(192):
        reached |= compare(mode, seed, policy)
    goals = {f"{verb} {colour}" for verb in ("claim", "renounce") for colour in reference.POINTS}
    assert reached >= {"prune", "discard", "no flower", "no way to flower", "last card", *goals}


def grown_at_random(rng, size, weights):
    tiles = {(0, 0): "wood"}
    for kind in rng.choices(KINDS, weights, k=size):
        if cells := sorted(reference.cells_for(tiles, kind)):
            # Low cells half the time, to get branches round and under the pot.
            tiles[min(rng.choices(cells, k=rng.choice([1, 4])), key=lambda cell: cell[1])] = kind
    return tiles, Tree.parse("; ".join(f"{k} {q},{r}" for (q, r), k in list(tiles.items())[1:]))


def test_trees_larger_than_careless_players_grow():
    rng, met = random.Random(1), Counter()
    for _ in range(120):
        tiles, tree = grown_at_random(rng, rng.randrange(90), (rng.randrange(1, 9), 4, 2, 2))
        for kind in KINDS:
            assert set(tree.cells_for(kind)) == reference.cells_for(tiles, kind)
        goals = [goal for goal in GOALS if reference.meets(tiles, goal)]
        assert [goal for goal in GOALS if tree.meets(goal)] == goals
        assert tree.score().total == reference.Seat(Counter(), [tiles]).score()["total"]
        assert Tree.parse(str(tree)) == tree
        met.update(goals)
    assert set(met) == set(GOALS)


def test_pruning_of_walled_in_trees():
    rng, losses = random.Random(2), set()
    for _ in range(200):
        tiles, tree = grown_at_random(rng, 40, (1, 6, 4, 4))
        if not tree.cells_for("wood"):
            legal = reference.prunings(tiles)
            assert {f"prune {q},{r}" for q, r in prunable(tree)} == set(legal)
            losses |= {len(tiles) - len(rest) for rest in legal.values()}
    assert losses >= {1, 2, 3}


def test_the_short_cut_to_a_spring_flower_equals_trying_every_run():
    rng, answers = random.Random(3), Counter()
    for _ in range(600):
        tiles, tree = grown_at_random(rng, rng.randrange(30), (1, 2, 12, 2))
        hand = [rng.randrange(3) for _ in KINDS]
        symbols = [rng.randrange(2) for _ in (*KINDS, "any")]
        expected = reference.leads_to_flower(
            tiles,
            Counter(dict(zip(KINDS, hand, strict=True))),
            Counter(dict(zip((*KINDS, "any"), symbols, strict=True))),
        )
        assert can_flower(tree, tuple(hand), tuple(symbols)) == expected
        if not tree.cells_for("flower"):
            answers[expected] += 1
    assert min(answers[True], answers[False]) > 20
