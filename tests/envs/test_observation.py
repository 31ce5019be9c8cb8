import random

import numpy as np
import pytest

from bonsai_widget import Card, Game, Goal, Kind
from bonsai_widget.envs import NUMBERS, gym_env, observation_parts, observe, pettingzoo_env
from bonsai_widget.envs.observation import Observer, upper_bounds
from tests.random_games import decisions_in_every_mode

FACE_DOWN = ("master", "helper", "parchment")
PHASES = ["action", "slot-tile", "master-tile", "place", "goals", "discard"]


def counts(things, among):
    return [list(things).count(one) for one in among]


def expected_table(game, seat):
    moving = game.to_move == seat
    taken = game.cards(seat)[-1:] if moving and game.slot_taken else []
    return {
        "seat": counts([seat], range(4)),
        "phase": counts([game.phase] * moving, PHASES),
        "slot": counts([game.slot_taken] * moving, range(1, 5)),
        "taken": counts(taken, Card),
        "symbols_left": [moving * n for n in game.symbols_left.values()],
        "owes_flower": moving and game.owes_flower,
        "cards_left": game.cards_left,
        "turns_left": game.turns_left or 0,
        "goals": counts(game.goals, Goal),
        "market": [counts([card], Card) for card in game.market],
        "discards": counts(game.discards, Card),
    }


def expected_block(game, seat, pot, is_own):
    cards, tree = game.cards(seat), game.tree(seat, pot)
    planes = np.zeros((4, 24, 28), int)
    for (q, r), kind in tree.tiles().items():
        planes[list(Kind).index(kind), r + 10, q + 15] = 1
    return {
        "hand": list(game.hand(seat).values()),
        "hand_limit": game.hand_limit(seat),
        "symbols": list(game.symbols(seat).values()),
        "cards": counts([one for one in cards if is_own or one.family not in FACE_DOWN], Card),
        "face_down": sum(card.family in FACE_DOWN for card in cards),
        "claimed": counts(game.claimed(seat, pot), Goal),
        "renounced": counts(game.renounced(seat), Goal),
        "tiles": [tree.count(kind) for kind in Kind],
        "flower_points": tree.score().flower,
        "tree": planes,
    }


def test_a_kept_observer_says_what_the_game_says_in_every_mode():
    rng, current, checked = random.Random(1), None, 0
    for game, _ in decisions_in_every_mode(18):
        players, pots = len(game.seats), game.position.mode.pots
        if game is not current:
            current, seat, bounds = game, rng.randrange(players), upper_bounds(game)
            observer = Observer(game, seat)
        if rng.random() < 0.5:  # it must catch up with any number of moves
            continue
        seen = observer.observe(game.position)
        blocks = [
            expected_block(game, other, (game.active_pot(other) + pot) % pots, other == seat)
            for other in [(seat + n) % players for n in range(players)]
            for pot in range(pots)
        ]
        expected = expected_table(game, seat) | {key: [b[key] for b in blocks] for key in blocks[0]}
        parts = observation_parts(seen)
        assert parts.keys() == expected.keys()
        assert [key for key in parts if not np.array_equal(parts[key], expected[key])] == []
        assert np.array_equal(seen, observe(game, seat))
        assert (seen <= bounds).all()
        checked += 1
    assert checked > 500


def test_an_observer_follows_a_tree_into_a_wider_frame():
    trunk = "; ".join(f"wood 0,{r}" for r in range(1, 13))
    game = Game.from_position(tree=trunk, hand="wood leaf", cards_left=3, seed=1)
    observer = Observer(game, 0)
    for move in ("cultivate", "place wood 0,13", "place leaf 1,12"):
        game.play(move)
        assert np.array_equal(observer.observe(game.position), observe(game))
    assert observation_parts(observe(game))["tree"].sum() == 15


@pytest.mark.parametrize("options", [{}, {"scenario": "emperor"}, {"opponents": ["easy"]}], ids=str)
def test_twin_decks_look_alike_until_a_card_that_differs_is_turned_up(options):
    deck = list(Game(seed=3).setup.deck)
    twins = [gym_env(deck=d, **options) for d in (deck, deck[:20] + deck[:19:-1])]
    seen, rng = [env.reset(seed=1) for env in twins], random.Random(1)
    while twins[0].game.cards_left >= 12:
        np.testing.assert_equal(*seen)
        action = rng.choice(np.flatnonzero(seen[0][-1]["action_mask"]))
        seen = [env.step(action) for env in twins]
    assert not np.array_equal(seen[0][0], seen[1][0])


@pytest.mark.parametrize(
    ("pair", "moves"),
    [
        (["parchment-wood", "parchment-master"], ["meditate 3"]),
        (["helper-wood", "helper-fruit"], ["meditate 3", "done"]),
    ],
)
@pytest.mark.parametrize("players", [2, 4])
def test_twin_decks_hide_which_card_a_rival_has_turned_down(pair, moves, players):
    """The rival takes one card of a pair, and the other lies at the bottom of the deck."""
    rest = list(Game(players, seed=3).setup.deck)
    for card in pair:
        rest.remove(card)
    twins = [
        pettingzoo_env(players, reward="points", deck=[*rest[:2], a, *rest[2:], b])
        for a, b in (pair, pair[::-1])
    ]
    for env in twins:
        env.reset(seed=1)
    rng, script = random.Random(1), [NUMBERS[move] for move in moves]
    while twins[0].game.cards_left > 3:
        action = script.pop(0) if script else rng.choice(np.flatnonzero(mask_of(twins[0])))
        for env in twins:
            env.step(action)
        owner, *others = twins[0].agents
        assert not np.array_equal(*(env.observe(owner)["observation"] for env in twins))
        for agent in others:
            views = [(env.observe(agent), env.rewards[agent], env.infos[agent]) for env in twins]
            np.testing.assert_equal(*views)


def mask_of(env):
    return env.observe(env.agent_selection)["action_mask"]


@pytest.mark.parametrize("given", [None, [1, 2], np.zeros((2, 2949)), {"observation": 1}])
def test_what_is_no_observation_has_no_parts(given):
    with pytest.raises(ValueError, match="Give one observation"):
        observation_parts(given)
