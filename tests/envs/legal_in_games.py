"""The legal moves that come up in games of every mode, with every kind of player."""

import random
from itertools import cycle, islice, product

from bonsai_widget import Bot, Game
from tests.random_games import MODES, POLICIES

#: How often each level plays each mode. The careless players, who cost less, play all other games.
BOT_ROUNDS = {"easy": 6, "normal": 4, "skilled": 4, "hard": 1, "random": 6}


def players_and_modes(games):
    levels = [level for level, rounds in BOT_ROUNDS.items() for _ in range(rounds)]
    bots = list(product(levels, MODES))[: games // 20]
    return [*islice(cycle(product(POLICIES, MODES)), games - len(bots)), *bots]


def legal_moves_met(player, mode, seed):
    game, rng, met = Game(seed=seed, **MODES[mode]), random.Random(seed), set()
    bot = None if player in POLICIES else Bot(player, seed)
    while not game.is_over:
        met.update(game.legal_moves())
        game.play(bot.choose(game) if bot else POLICIES[player](game, rng))
    return met
