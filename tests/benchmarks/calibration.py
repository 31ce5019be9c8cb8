"""Whether the analysis's figures come true, on deals that they were not fitted to.

python -m tests.benchmarks.calibration [--games N] [--modes MODE ...]

On each deal, `hard` plays a whole game, and `easy` plays one that is reviewed. Then `hard` takes
over from `easy` at a random turn. The best option of every third turn that `hard` begins is held
against how its game ended. Few solo games are close, so there `hard` also takes over at a turn
whose chance is from 20% to 80%, if there was one. That game counts only for the chances.
"""

import argparse
import random
from itertools import product
from statistics import fmean
from typing import NamedTuple

import bonsai_widget as bonsai
from bonsai_widget.bots.processes import local_pool, usable_cores
from bonsai_widget.study.intervals import mean
from bonsai_widget.study.review import turn_starts
from tests.random_games import MODES, SCENARIOS

_FIRST_DEAL = 6_000_000
_MEASURED = ("yusha", "senmon", *SCENARIOS, "2-players", "3-players", "4-players")


class Deal(NamedTuple):
    #: For each of `hard`'s two games: its forecasts' mean error, in points.
    errors: list[float]
    #: Each forecast of a win, and whether it came.
    chances: list[tuple[float, bool]]
    #: The sum of `easy`'s losses, and how far it ended behind `hard`.
    losses: float
    gap: int


def _played_out(game, seat, level, seed):
    bots = {level: bonsai.Bot(level, seed), "hard": bonsai.Bot("hard", seed)}
    while not game.is_over:
        game.play(bots[level if game.to_move == seat else "hard"].choose(game))
    return game


def measure(mode, number):
    rng, start = random.Random(number), bonsai.Game(seed=_FIRST_DEAL + number, **MODES[mode])
    seat = number % len(start.seats)
    hard, easy = (_played_out(start.copy(), seat, level, number) for level in ("hard", "easy"))
    taken_over = rng.choice(turn_starts(easy, seat)[:-1])
    mixed = _played_out(easy.copy(taken_over), seat, "hard", number)
    turns = bonsai.review(easy, seat, progress=False).turns
    games = [(hard, 0), (mixed, taken_over)]
    close = [turn.ply for turn in turns[:-1] if 0.2 <= turn.win_chance + turn.win_chance_lost < 0.8]
    if close and len(start.seats) == 1:
        first = rng.choice(close)
        games.append((_played_out(easy.copy(first), seat, "hard", number), first))
    errors, chances = [], []
    for game, first in games:
        plies = [ply for ply in turn_starts(game, seat) if ply >= first][::3]
        best = [bonsai.analyse(game.copy(ply))[0] for ply in plies]
        errors.append(fmean(one.points for one in best) - game.score(seat).total)
        chances += [(one.win_chance, game.winner == seat) for one in best]
    losses = sum(turn.loss for turn in turns)
    return Deal(errors[:2], chances, losses, hard.score(seat).total - easy.score(seat).total)


def _show_fifths(deals):
    for fifth in range(5):
        of_deals = [[c for c in one.chances if min(int(5 * c[0]), 4) == fifth] for one in deals]
        if found := [one for some in of_deals for one in some]:
            said, won = map(fmean, zip(*found, strict=True))
            count = f"{len(found)} turns of {sum(map(bool, of_deals))} deals"
            print(f"  said {said:.0%}, won {won:.0%} ({count})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="deals of each mode")
    with_chances = [mode for mode in MODES if mode != "no-goals"]
    parser.add_argument("--modes", nargs="+", choices=with_chances, default=_MEASURED)
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    everything = []
    with local_pool(options.workers) as pool:
        found = pool.map(measure, *zip(*product(options.modes, range(options.games)), strict=True))
        for mode in options.modes:
            deals = [next(found) for _ in range(options.games)]
            error = mean([fmean(deal.errors) for deal in deals])
            ratio = sum(deal.losses for deal in deals) / sum(deal.gap for deal in deals)
            print(f"{mode}: points off by {error}; losses are {ratio:.2f} times the gap")
            _show_fifths(deals)
            everything += deals
    print("all modes:")
    _show_fifths(everything)


if __name__ == "__main__":
    main()
