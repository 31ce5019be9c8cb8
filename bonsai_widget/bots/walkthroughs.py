"""Find a won game of a scenario, and save it."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import count
from pathlib import Path

from ..engine import scoring
from ..engine.game import Game
from ..engine.modes import Scenario
from ..engine.position import Position, Step
from ..engine.turn import after
from .bot import Bot
from .features import Sight
from .layout import ROW
from .search import Line, Moves, Search
from .styles import trained_judge
from .thinking import think_together

_LINES_A_TURN = 6
_URGES = [
    *[(field, -8) for field, name in enumerate(ROW) if name.endswith("largest")],
    *[(field, 4) for field, name in enumerate(ROW) if name in ("wood held", "leaf held")],
]


def play_fairly(game: Game) -> None:
    bot = Bot("hard", seed=0)
    while not game.is_over:
        game.play(bot.choose(game))


def _single_minded(sights: list[Sight]) -> list[float]:
    """The network would settle for points. This also counts each tile that the goals still need."""
    return [
        more + sum(weight * sight.row[field] for field, weight in _URGES)
        for sight, more in zip(sights, trained_judge()(sights), strict=True)
    ]


def best_knowing_deck(start: Position, beam: int) -> Moves:
    """The best solo game that a beam search finds. Unlike a bot, it sees each card coming."""
    # Games are compared when they have equally many cards left, not after equally many turns.
    waiting: dict[tuple[int, int], list[Line]] = defaultdict(list)
    waiting[_time_left(start)].append(Line(0, (), start))
    while True:
        lines = sorted(waiting.pop(max(waiting)), key=lambda line: -line.worth)
        if lines[0].position.step is Step.OVER:
            return max(lines, key=lambda line: scoring.winner(line.position) == 0).moves
        lines = list({round(line.worth, 3): line for line in reversed(lines)}.values())[-beam:]
        searches = [Search(line.position, width=2).lines() for line in lines]
        for line, turns in zip(lines, think_together(searches, _single_minded), strict=True):
            for turn in turns[:_LINES_A_TURN]:
                end = reduce(after, turn.moves, line.position)
                waiting[_time_left(end)].append(Line(turn.worth, line.moves + turn.moves, end))


def _time_left(position: Position) -> tuple[int, int]:
    return len(position.deck), position.turns_left or 0


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.bots.walkthroughs", None, __doc__)
    add = parser.add_argument
    add("scenario", choices=[str(scenario) for scenario in Scenario])
    add("file", type=Path, help="where to save the game")
    add("--seed", type=int, default=1, help="the first deal to try (default: 1)")
    add("--beam", type=int, default=0, help="search this wide knowing the deck (default: fairly)")
    options = parser.parse_args(arguments)
    for seed in count(options.seed):
        game = Game(scenario=options.scenario, seed=seed)
        if options.beam > 0:
            for move in best_knowing_deck(game.position, options.beam):
                game.play(move)
        else:
            play_fairly(game)
        met = sum(condition.met for condition in game.conditions())
        print(f"seed {seed}: {game.score().total} points, {met} conditions met", flush=True)
        if game.winner == 0:
            game.save(options.file)
            return


if __name__ == "__main__":
    main()
