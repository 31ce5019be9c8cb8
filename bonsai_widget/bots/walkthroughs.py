"""Find a won game of a scenario, and save it."""

import argparse
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from ..engine.game import Game
from ..engine.scenarios import SCENARIOS
from .bot import Bot


def attempt(scenario: str, seed: int) -> Game:
    """A game played by the hard bot."""
    game = Game(scenario=scenario, seed=seed)
    bot = Bot("hard", seed=0)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.bots.walkthroughs", None, __doc__)
    add = parser.add_argument
    add("scenario", choices=list(SCENARIOS))
    add("file", type=Path, help="where to save the game")
    add("--seed", type=int, default=1, help="the first deal to try (default: 1)")
    options = parser.parse_args(arguments)
    for seed in count(options.seed):
        game = attempt(options.scenario, seed)
        met = sum(condition.met for condition in game.conditions())
        print(f"seed {seed}: {game.score().total} points, {met} conditions met", flush=True)
        if game.winner == 0:
            game.save(options.file)
            return


if __name__ == "__main__":
    main()
