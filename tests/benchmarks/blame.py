"""Whether the part of the score that a review blames for a turn's loss really loses points.

python -m tests.benchmarks.blame [--games N] [--tables solo rivals]

`easy`, `normal` and `skilled` play deals that nothing was fitted to. Of each game, a few turns that
lose 4 points or more are drawn. The played turn and the best are both played out by a quick search,
on the same 40 shuffles of the deck. The blame is right if the part that the review's reason names
ends a point or more lower after the played turn. A reason that names no part counts as wrong. One
that tells of what was left to a rival is not counted.
"""

import argparse
import random
from functools import partial, reduce
from itertools import cycle, islice

import numpy as np

import bonsai_widget as bonsai
from bonsai_widget.bots.analysis.estimates import Estimator
from bonsai_widget.bots.decision import choose_search
from bonsai_widget.bots.processes import local_pool, usable_cores
from bonsai_widget.bots.search.batching import run_batched
from bonsai_widget.bots.search.rollouts import played_with
from bonsai_widget.bots.search.turn import BeamSearch
from bonsai_widget.bots.value.tally import tally
from bonsai_widget.engine.position import Phase
from bonsai_widget.engine.scoring import PARTS
from bonsai_widget.engine.turn import after
from bonsai_widget.study.intervals import rate
from bonsai_widget.study.review import judge_turn, turn_starts
from tests.bots.analysis.gap_checks import blamed
from tests.bots.analysis.reason_checks import sentences
from tests.random_games import MODES, SCENARIOS

_FIRST_DEAL = 7_000_000
_LEVELS = ("easy", "normal", "skilled")
_LEAST_LOSS, _TURNS_TO_A_GAME, _PLAY_OUTS = 4, 2, 40
# The review's own short play-outs have a width of 1, so these don't merely repeat their choices.
_WIDTH = 2
# The modes take turns. Their counts share no factor with that of the levels.
_TABLES = {
    "solo": ("yusha", "senmon", *SCENARIOS),
    "rivals": ("2-players", "3-players", "2-players", "4-players", "2-players"),
}


def _costly_turns(mode, number):
    """A few costly turns of one game, each with the position that it began in."""
    game = bonsai.Game(seed=_FIRST_DEAL + number, **MODES[mode])
    bot = bonsai.Bot(_LEVELS[number % len(_LEVELS)], number)
    while not game.is_over:
        game.play(bot.choose(game))
    # A last turn's loss is counted, and no forecast.
    plies = turn_starts(game, number % len(game.seats))[:-1]
    random.Random(number).shuffle(plies)
    turns = (judge_turn(game, ply) for ply in plies)
    costly = islice((turn for turn in turns if turn.loss >= _LEAST_LOSS), _TURNS_TO_A_GAME)
    return [(game.position_at(turn.ply), turn) for turn in costly]


def _play_out(position, seat, search):
    while position.phase is not Phase.OVER:
        lines = yield from search(position).lines()
        position = reduce(after, lines[0].moves, position)
    return tally(position, seat)[: len(PARTS)]


def _played_out(start, moves, decks):
    """The mean of each part of the final score."""
    nexts = [played_with(start, deck, moves) for deck in decks]
    first = choose_search(nexts[0], _WIDTH, specialised=True)
    search = partial(BeamSearch, width=_WIDTH) if type(first) is BeamSearch else type(first)
    games = [_play_out(one, start.seat, search) for one in nexts]
    return np.mean(run_batched(games, first.evaluator()), axis=0)


def measure(mode, number):
    """For each costly turn of a game: whether the review blames rightly, and the forecast alone."""
    rng, found = random.Random(number), []
    for start, turn in _costly_turns(mode, number):
        decks = [tuple(rng.sample(start.deck, len(start.deck))) for _ in range(_PLAY_OUTS)]
        lost = _played_out(start, turn.best, decks) - _played_out(start, turn.played, decks)
        best, played = (
            Estimator(start).best_by_first_move([moves])[0].outlook.parts
            for moves in (turn.best, turn.played)
        )
        forecast = [best[part] - played[part] for part in PARTS]
        _, (key, details) = sentences(turn.reason)
        if key != "gap.left":
            part = blamed(details["where"])[0] if "where" in details else None
            part = "goal" if "goal" in details else part
            is_right = bool(part) and lost[PARTS.index(part)] >= 1
            found.append((is_right, lost[np.argmax(forecast)] >= 1))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=70, help="for each table (default: 70)")
    parser.add_argument("--tables", nargs="+", choices=_TABLES, default=list(_TABLES))
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    with local_pool(options.workers) as pool:
        for table in options.tables:
            games = pool.map(measure, cycle(_TABLES[table]), range(options.games))
            review, forecast = np.transpose([turn for game in games for turn in game])
            print(f"{table}, {len(review)} turns:", end=" ")
            print(f"review {rate(review):.0%}, forecast alone {rate(forecast):.0%}", flush=True)


if __name__ == "__main__":
    main()
