"""What a step of each environment costs, in moves of the engine and in processor time.

python -m tests.benchmarks.env_speed

Both sides play the same random games, with the deal included. The engine lists the legal moves and
plays one. An environment gives the observation, the mask and the reward. Nobody chooses a move
while the clock runs.
"""

import random
import statistics
import sys
import time

import bonsai_widget as bonsai
from bonsai_widget.envs import NUMBERS, gym_env, pettingzoo_env

TARGET = 5
ROUNDS, GAMES = 30, 8
CASES = [
    (gym_env, {"level": "sensei"}),
    (gym_env, {"level": "sensei", "reward": "win"}),
    (gym_env, {"scenario": "emperor"}),
    (pettingzoo_env, {"players": 2}),
    (pettingzoo_env, {"players": 4}),
    (pettingzoo_env, {"players": 4, "reward": "points"}),
]


def random_moves(options, seed):
    game, rng = bonsai.Game(seed=seed, **options), random.Random(seed)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    return game.moves


def engine_seconds(options, games):
    start = time.process_time()
    for seed, moves in games.items():
        game = bonsai.Game(seed=seed, **options)
        for move in moves:
            game.legal_moves()
            game.play(move)
    return time.process_time() - start


def env_seconds(env, games):
    games = {seed: [NUMBERS[move] for move in moves] for seed, moves in games.items()}
    must_ask = hasattr(env, "last")
    start = time.process_time()
    for seed, actions in games.items():
        env.reset(seed=seed)
        for action in actions:
            if must_ask:
                env.last()
            env.step(action)
    return time.process_time() - start


def main():
    worst = 0
    for make, given in CASES:
        env, options = make(**given), {key: given[key] for key in given.keys() - {"reward"}}
        ratios, costs = [], []
        # Short rounds alternate, so that a machine whose speed wanders slows both alike.
        for first in range(0, ROUNDS * GAMES, GAMES):
            games = {seed: random_moves(options, seed) for seed in range(first, first + GAMES)}
            seconds = env_seconds(env, games)
            ratios.append(seconds / engine_seconds(options, games))
            costs.append(1e6 * seconds / sum(map(len, games.values())))
        ratio, cost = statistics.median(ratios), statistics.median(costs)
        print(f"{make.__name__} {given}: {ratio:.1f} moves, {cost:.0f} microseconds")
        worst = max(worst, ratio)
    print(f"at most {worst:.1f} moves (target {TARGET})")
    return 0 if worst <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
