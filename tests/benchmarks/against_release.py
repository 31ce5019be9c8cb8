"""Today's `hard` against that of an earlier commit. Each deal is played from every seat.

python -m tests.benchmarks.against_release [--commit C] [--players N] [--games N]
"""

import argparse
import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from functools import partial
from statistics import fmean
from time import process_time

from tqdm import tqdm

import bonsai_widget as bonsai
from bonsai_widget.bots.processes import local_pool, usable_cores
from bonsai_widget.study.intervals import rate

_FIRST_DEAL = 5_000_000


def play(folder, players, number):
    """Whether today's bot won, its lead over the mean rival, and the seconds of its turns."""
    if folder not in sys.path:
        sys.path.append(folder)
    earlier = importlib.import_module("earlier")
    deal, seat = divmod(number, players)
    game, twin = (package.Game(players, seed=_FIRST_DEAL + deal) for package in (bonsai, earlier))
    new, old, seconds = bonsai.Bot("hard", number), earlier.Bot("hard", number), defaultdict(float)
    while not game.is_over:
        if game.to_move == seat:
            start = process_time()
            move = new.choose(game)
            seconds[game.position.turn] += process_time() - start
        else:
            move = old.choose(twin)
        game.play(str(move))
        twin.play(str(move))
    scores = [game.score(one).total for one in range(players)]
    return game.winner == seat, scores.pop(seat) - fmean(scores), list(seconds.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default="5bba7e4")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    command = ["git", "archive", "--prefix=earlier/", f"{options.commit}:bonsai_widget"]
    with tempfile.TemporaryDirectory() as folder, local_pool(options.workers) as pool:
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command))) as archive:
            archive.extractall(folder, filter="data")
        games = pool.map(partial(play, folder, options.players), range(options.games))
        wins, leads, turns = zip(*tqdm(games, total=options.games), strict=True)
    seconds = [one for game in turns for one in game]
    interval = rate(wins)
    print(f"won {sum(wins)} of {len(wins)}: {interval}, by {fmean(leads):.1f} points on average")
    print(f"a turn: mean {fmean(seconds):.3f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
