"""How long the bots, hints and reviews take, and whether a review finds a planted blunder.

    python -m tests.benchmarks.bot_speed [--games N] [--blunders N]

Times are the process's own, so that other work on the machine counts for little.
"""

import argparse
import sys
from collections import defaultdict
from statistics import fmean
from time import process_time

import bonsai_widget as bonsai
from bonsai_widget.bots import hint
from tests.bots.blunders import planted
from tests.random_games import MODES, SCENARIOS

_TIMED = ("yusha", *SCENARIOS, "2-players", "4-players")


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, process_time() - start


def show(name, seconds):
    print(f"{name}: mean {fmean(seconds):.3f} s, worst {max(seconds):.2f} s, of {len(seconds)}")


def speed(games):
    turns, hints = defaultdict(float), []
    for seed in range(games):
        game = bonsai.Game(seed=seed, **MODES[_TIMED[seed % len(_TIMED)]])
        bot = bonsai.Bot("hard", seed)
        while not game.is_over:
            move, seconds = timed(bot.choose, game)
            turns[seed, game.position.turn] += seconds
            game.play(move)
        hints += [timed(hint, game.copy(ply))[1] for ply in range(0, game.ply, 3)]
    show("a turn of hard", list(turns.values()))
    show("a hint", hints)


def blunders(games):
    found, times = 0, []
    for seed in range(games):
        game, turn = planted(bonsai.Bot("hard", seed), 1000 + seed, players=1 + seed % 4)
        review, seconds = timed(bonsai.review, game)
        found += turn in [costly.turn for costly in review.costliest()]
        times.append(seconds)
    show("a review", times)
    print(f"planted blunders among the three costliest turns: {found} of {games}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=16)
    parser.add_argument("--blunders", type=int, default=40)
    options = parser.parse_args()
    if options.games:
        speed(options.games)
    if options.blunders:
        blunders(options.blunders)
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


if __name__ == "__main__":
    main()
