"""Seeded games over all modes, each checked at every move, then saved, loaded and undone.

python -m tests.benchmarks.stress [--games 20000] [--seed 0]
"""

import argparse
import time

from tests.engine.invariants import check_game
from tests.random_games import line_up


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    options = parser.parse_args()
    moves, start = 0, time.process_time()
    for way in line_up(options.games, options.seed):
        try:
            moves += check_game(*way).ply
        except Exception as error:
            error.add_note(f"To play it again: check_game{way}")
            raise
    seconds = time.process_time() - start
    print(f"{options.games:,} games, {moves:,} moves, no fault, {seconds:.0f} s of processor time")


if __name__ == "__main__":
    main()
