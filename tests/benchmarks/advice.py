"""Whether following the hints does as well as `hard`, keeps to a plan, and is quick.

    python -m tests.benchmarks.advice [--games N] [--level LEVEL]

Each deal is played by the hints, and by `hard` with the seed that the hints use. Times are the
process's own. A turn's first hint does the work of its later ones, so it is timed apart.
"""

import argparse
from statistics import fmean, quantiles, stdev
from time import process_time

import bonsai_widget as bonsai
from bonsai_widget.bots.analysis import ranking

_FIRST_DEAL = 8_000_000


class Following:
    """Plays by the hints, and keeps their times and how often they left a plan."""

    def __init__(self):
        self.times, self.first_times, self.dropped, self.exact = [], [], 0, [[] for _ in range(4)]

    def play(self, game):
        plan, cards = (), None
        while not game.is_over:
            start = process_time()
            best = bonsai.analyse(game)[0]
            self.times.append(process_time() - start)
            if not plan:
                self.first_times.append(self.times[-1])
                if game.cards_left < len(self.exact):
                    self.exact[game.cards_left].append(best.exact)
            elif game.cards_left == cards:
                self.dropped += best.moves[0] != plan[0]
            plan, cards = best.moves[1:], game.cards_left
            game.play(best.moves[0])
        return game.score().total


def _by_hard(game, decided):
    """`decided` has the moves that `hard` made for the hints, which it need not work out twice."""
    bot = bonsai.Bot("hard", 0)
    while not game.is_over:
        game.play(decided.get(game.position) or bot.choose(game))
    return game.score().total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", default="yusha")
    options = parser.parse_args()
    following, scores, decided, decide = Following(), [], {}, ranking.decide

    def recording(position, *arguments):
        moves = decide(position, *arguments)
        decided[position] = moves[0]
        return moves

    ranking.decide = recording
    for number in range(options.games):
        game = bonsai.Game(level=options.level, seed=_FIRST_DEAL + number)
        decided.clear()
        scores.append((following.play(game.copy()), _by_hard(game, decided)))
    hints, hard = zip(*scores, strict=True)
    gaps = [own - other for own, other in scores]
    margin = 1.96 * stdev(gaps) / len(gaps) ** 0.5
    print(f"{len(gaps)} deals: hints {fmean(hints):.1f}, hard {fmean(hard):.1f}", end=", ")
    print(f"gap {fmean(gaps):+.2f} ± {margin:.2f}, the same score in {gaps.count(0)}")
    print(f"plans dropped: {following.dropped} in {len(following.first_times)} turns")
    for name, times in (("a hint", following.times), ("a turn's first", following.first_times)):
        tenth = quantiles(times, n=10)[-1]
        print(f"{name}: mean {fmean(times):.2f} s, 9 in 10 {tenth:.2f} s, worst {max(times):.1f} s")
    for cards, turns in enumerate(following.exact):
        print(f"solved with {cards} cards left: {sum(turns)} of {len(turns)}")


if __name__ == "__main__":
    main()
