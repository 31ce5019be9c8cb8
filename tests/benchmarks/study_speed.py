"""Times a class's chart and tournament: `python -m tests.benchmarks.study_speed`."""

import os
import random
import tempfile
import time
from pathlib import Path

import bonsai_widget as bonsai


class Dice:
    def choose(self, game):
        return random.choice(game.legal_moves())


class Greedy:
    def choose(self, game):
        def points(move):
            trial = game.copy()
            trial.play(move)
            return trial.score(game.to_move).total + random.random() / 9

        return max(game.legal_moves(), key=points)


def timed(label, function, *arguments, **keywords):
    processor, wall = sum(os.times()[:4]), time.monotonic()
    result = function(*arguments, **keywords)
    processor, wall = sum(os.times()[:4]) - processor, time.monotonic() - wall
    print(f"{label}: {processor:.1f} s of processor time, {wall:.1f} s by the clock")
    return result


def main():
    bonsai.charts.compare(bonsai.Game())  # loads plotly
    with tempfile.TemporaryDirectory() as folder:
        for number in range(1, 601):
            game = bonsai.Game([f"Learner {number}"], level="seito", seed=1)
            while not game.is_over:
                game.play(Dice().choose(game))
            game.save(Path(folder, f"{number}.json"))
            if number in (100, 600):
                timed(f"Comparing {number} files", bonsai.charts.compare, folder)
    bots = [Dice(), Greedy()] * 6
    print(timed("12 bots, 10 deals", bonsai.tournament, bots, 10, seed=1, workers=1))


if __name__ == "__main__":
    main()
