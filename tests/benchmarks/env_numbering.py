"""Whether the environments' numbering holds every legal move, in games of all levels and modes.

python -m tests.benchmarks.env_numbering [--games 10000]
"""

import argparse
import sys
import time
from collections import Counter

from bonsai_widget.envs import NUMBERS
from tests.envs.legal_in_games import legal_moves_met, players_and_modes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games, start = parser.parse_args().games, time.process_time()
    met, played = set(), Counter()
    for seed, (player, mode) in enumerate(players_and_modes(games)):
        met |= legal_moves_met(player, mode, seed)
        played[player] += 1
    columns, rows = zip(*(move.cell for move in met if move.cell), strict=True)
    missing = sorted(met - NUMBERS.keys())
    print(f"{played.total():,} games: {dict(played)}")
    print(f"q from {min(columns)} to {max(columns)}, r from {min(rows)} to {max(rows)}")
    print(f"{len(met):,} different legal moves. With no number: {missing or 'none'}")
    print(f"{time.process_time() - start:.0f} s of processor time")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
