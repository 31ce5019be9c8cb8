"""Train sb3-contrib's MaskablePPO on solo games, and score it beside `random` and `easy`.

pip install sb3-contrib && python -m tests.benchmarks.maskable_ppo [--minutes 11]
"""

import argparse
import time
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import bonsai_widget as bonsai
from bonsai_widget.envs import as_bot, gym_env


def tenths_of_points(game, seat):
    """PPO's value loss suits rewards near 1."""
    return game.score(seat).total / 10


def train(minutes):
    envs = make_vec_env(lambda: gym_env(reward=tenths_of_points), n_envs=16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=1e-3, n_steps=128, batch_size=256, n_epochs=3, seed=1
    )
    start, deadline = time.process_time(), time.monotonic() + 60 * minutes
    model.learn(10**9, callback=lambda *_: time.monotonic() < deadline)
    print(f"{model.num_timesteps:,} steps in {time.process_time() - start:.0f} s of processor time")
    return model


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=11, help="by the clock on the wall")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--save", type=Path, help="a file for the model")
    options = parser.parse_args()
    torch.set_num_threads(1)
    model = train(options.minutes)
    if options.save:
        model.save(options.save)
    for player in (as_bot(model, "MaskablePPO"), "random", "easy"):
        print(bonsai.simulate([player], options.games, seed=2027, workers=1, progress=False))


if __name__ == "__main__":
    main()
