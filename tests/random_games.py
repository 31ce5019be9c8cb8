"""Seeded games for tests: every mode, and careless players that between them reach every rule."""

import random
from itertools import islice, product

from bonsai_widget import Card, Game, Goal, Kind, Scenario

SCENARIOS = ("autumn", "winter", "spring", "summer", "emperor")
LEVELS = ("seito", "gakusei", "senmon", "sensei", "yusha")

#: The options of `Game` for each way to play.
MODES = {
    **{f"{n}-players": {"players": n} for n in (2, 3, 4)},
    "no-goals": {"players": 2, "goals": []},
    "tokonoma": {"players": 3, "tokonoma": True},
    "solo-tokonoma": {"players": 1, "tokonoma": True},
    **{level: {"level": level} for level in LEVELS},
    **{scenario: {"scenario": scenario} for scenario in SCENARIOS},
}


def uniform(game, rng):
    return rng.choice(game.legal_moves())


def _keen(taste):
    """A player who places all it can, in the way that `taste(tree, move)` rates highest."""

    def policy(game, rng):
        player = game.position.player
        usable = sum(
            held for kind, held in game.hand(game.to_move).items() if player.tree.cells_for(kind)
        )
        liking = {"prune": 3, "done": -99, "cultivate": 2 if usable >= 3 else -0.3}

        def rating(move):
            base = taste(player.tree, move) if move.verb == "place" else liking.get(move.verb, 0)
            return base + rng.random()

        return max(game.legal_moves(), key=rating)

    return policy


def _roomy(tree, move):
    grown = tree.place(move.kind, move.cell)
    return min(len(grown.cells_for("wood")), 4) + 2 * len(grown.cells_for("fruit"))


def _choking(tree, move):
    return -len(tree.place(move.kind, move.cell).cells_for("wood"))


def _reaching(tree, move):
    q, r = move.cell
    x = 2 * q + r
    return (abs(x - 1) - r) / 2 + (3 if move.kind == "wood" else 0)


POLICIES = {
    "uniform": uniform,
    # Meets goals, with leaves in groups and fruit between them.
    "grower": _keen(_roomy),
    # Walls its own wood in, and so must prune.
    "choker": _keen(_choking),
    # Grows past the pot's sides, and down.
    "reacher": _keen(_reaching),
}


def playing(game, seed, policy="uniform"):
    """Play a game to its end, yielding each move just before it is played."""
    rng = random.Random(seed)
    while not game.is_over:
        move = POLICIES[policy](game, rng)
        yield move
        game.play(move)


def random_game(mode="2-players", seed=0, policy="uniform", moves=None):
    """A game played to its end, or for that many moves."""
    game = Game(seed=seed, **MODES[mode])
    for _ in playing(game, seed, policy):
        if game.ply == moves:
            break
    return game


def rest_of_turn(game, rng, policy="uniform"):
    """Moves that would finish the turn. The game is unchanged."""
    trial = game.copy()
    while not trial.is_over and trial.position.turn == game.position.turn:
        trial.play(POLICIES[policy](trial, rng))
    return tuple(trial.moves[game.ply :])


def random_scenario(seed):
    """A scenario with any mix of goals, rule switches, hand and cards."""
    rng = random.Random(seed)
    goals = rng.sample(list(Goal), rng.choice([1, 2, 3, 4, 6, 15]))
    colours, pots = len({goal.colour for goal in goals}), rng.choice([1, 1, 2])
    on_first = rng.randint(0, colours)
    cards = {card: rng.randint(0, 4) for card in rng.sample(list(Card), rng.choice([0, 3, 8]))}
    if rng.random() < 0.3:
        cards = dict.fromkeys(Card, 0) | {
            card: rng.randint(2, 12) for card in rng.sample(list(Card), 3)
        }
    parchments = sum(cards.get(card, 1) for card in Card if card.family == "parchment")
    return Scenario(
        rng.choice(["Drought", "干旱（难）", "A | B > 50%", "summer", "The end"]),
        goals,
        rng.randint(0, 200),
        large_goals=rng.randint(0, sum(goal.size == "large" for goal in goals)),
        parchments=rng.choice([0, rng.randint(0, parchments)]),
        must_flower=rng.random() < 0.3,
        withers=rng.random() < 0.3,
        pots=pots,
        split=(on_first, colours - on_first) if pots == 2 and rng.random() < 0.5 else (),
        hand=rng.choices(list(Kind), k=rng.randint(0, 5)),
        cards=cards,
    )


def decisions_in_every_mode(games):
    """A game at each of its decisions, and its policy. Every ninth has a scenario of its own."""
    for number, (mode, seed, policy) in enumerate(islice(line_up(games * 5), 0, None, 5)):
        options = MODES[mode] if number % 9 < 8 else {"scenario": random_scenario(seed)}
        game = Game(seed=seed, **options)
        for _ in playing(game, seed, policy):
            yield game, policy


def line_up(count, first_seed=0):
    """That many (mode, seed, policy), going round every pair of a mode and a policy."""
    pairs = list(product(POLICIES, MODES))
    for seed in range(first_seed, first_seed + count):
        policy, mode = pairs[seed % len(pairs)]
        yield mode, seed, policy
