"""Measure what each rule of thumb gains, solo and with a rival, and write the table of gains.

In a decision from a game of `easy` or `normal`, a move that breaks the rule and one that it asks
for are both drawn blindly, so that no skill goes into either. A quick player then finishes the
game after each, on the same shuffle of the deck.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

from ...bots import Bot
from ...bots.search.batching import Task, run_batched
from ...bots.search.rollouts import played_with
from ...bots.search.turn import BeamSearch
from ...engine import scoring
from ...engine.game import Game
from ...engine.legal import legal_moves
from ...engine.moves import Move
from ...engine.position import Phase, Position
from ...engine.setup import shuffled
from ...engine.turn import after
from ..intervals import mean
from .gains import FILE, TABLES, Gain
from .rules import RULES, Rule

_PLAYERS = ("easy", "normal")
# How many pairs are played out in a game, where that is not two. A small gain needs more.
_TRIES = {"take-tiles": 4, "grow-to-goals": 4, "keep-wood-open": 4}
_TRIES |= {"claim-late": 1, "finish-by-placing": 1}


def measured(players: int, games: int) -> dict[str, Gain]:
    """The gain of each rule that came up. Each game counts once, since its decisions are alike."""
    gains: dict[str, list[float]] = {}
    for seed in range(1, games + 1):
        game, rand = _played(players, seed), random.Random(seed)
        tries = [(rule.name, pair) for rule in RULES for pair in _tries(game, rule, rand)]
        tasks = [_final_score(start, seat) for _, (seat, *both) in tries for start in both]
        scores = iter(run_batched(tasks, BeamSearch(game.position_at(0)).evaluator()))
        in_game: dict[str, list[int]] = {}
        for name, _ in tries:
            in_game.setdefault(name, []).append(next(scores) - next(scores))
        for name, each in in_game.items():
            gains.setdefault(name, []).append(fmean(each))
    return {name: _summed_up(each) for name, each in gains.items()}


def _summed_up(gains: Sequence[float]) -> Gain:
    points, low, high = (round(figure, 1) for figure in mean(gains))
    return Gain(points, low, high, len(gains))


def _played(players: int, seed: int) -> Game:
    game, bot = Game(players, seed), Bot(_PLAYERS[seed % len(_PLAYERS)], seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def _tries(game: Game, rule: Rule, rand: random.Random) -> Iterator[tuple[int, Position, Position]]:
    """The seat, and the positions after keeping the rule and after breaking it."""
    for position, breaking in islice(cycle(_breaches(game, rule, rand)), _TRIES.get(rule.name, 2)):
        keeping = shuffled(rule.instead(position, breaking), rand.random)[0]
        deck = tuple(shuffled(position.deck, rand.random))
        kept, broken = (played_with(position, deck, (move,)) for move in (keeping, breaking))
        yield position.seat, kept, broken


def _breaches(game: Game, rule: Rule, rand: random.Random) -> Iterator[tuple[Position, Move]]:
    """Each decision in which the rule can be broken, in any order, with a move that breaks it."""
    for ply in shuffled(range(game.ply), rand.random):
        position = game.position_at(ply)
        moves = shuffled(legal_moves(position), rand.random)
        if breaking := next((move for move in moves if rule.instead(position, move)), None):
            yield position, breaking


def _final_score(position: Position, seat: int) -> Task[int]:
    while position.phase is not Phase.OVER:
        best = (yield from BeamSearch(position).lines())[0]
        position = reduce(after, best.moves, position)
    return scoring.final_score(position, seat).total


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.study.thumb.measure", None, __doc__)
    add = parser.add_argument
    add("--games", type=int, default=100, help="how many of each kind (default: %(default)s)")
    add("--file", type=Path, default=FILE, help="for the table (default: the package's)")
    given = parser.parse_args(arguments)
    table = {name: measured(players, given.games) for name, players in TABLES.items()}
    for name, gains in table.items():
        for rule, gain in gains.items():
            print(f"{name:7}{rule:20}{gain.points:+5.1f} [{gain.low:+.1f}, {gain.high:+.1f}]")
    data = {name: {rule: one._asdict() for rule, one in table[name].items()} for name in table}
    given.file.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
