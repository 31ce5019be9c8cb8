"""Mine puzzles from bots' games. Puzzles already in the file stay, so no progress is lost."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...bots import Bot
from ...bots.processes import local_pool, usable_cores
from ...engine.game import Game
from .finding import as_puzzle
from .puzzle import FILE, Puzzle, read_puzzles, write_puzzles

#: The bots and the options of each game, in rotation. A level is one that its bot barely reaches.
_TABLES: tuple[tuple[list[str], dict[str, Any]], ...] = (
    (["normal"], {"level": "sensei"}),
    (["normal"], {"scenario": "summer"}),
    (["easy"], {"level": "gakusei"}),
    (["normal"], {"scenario": "spring"}),
    (["normal"], {"level": "senmon"}),
    (["easy"], {"scenario": "summer"}),
    (["normal", "easy", "normal"], {}),
    (["normal"], {"scenario": "autumn"}),
    (["normal", "normal"], {}),
)


def puzzles_in(seed: int) -> list[Puzzle]:
    levels, options = _TABLES[seed % len(_TABLES)]
    bots = [Bot(level, seed) for level in levels]
    game = Game(len(bots), seed, **options)
    found: list[Puzzle] = []
    while not game.is_over:
        if puzzle := as_puzzle(game):
            found.append(puzzle)
        game.play(bots[game.to_move].choose(game))
    return found


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.study.puzzles.mine", None, __doc__)
    add = parser.add_argument
    add("--games", type=int, default=900, help="how many to play (default: 900)")
    add("--seed", type=int, default=1, help="the first deal (default: 1)")
    add("--each", type=int, default=10, help="the most of a theme and grade (default: 10)")
    add("--workers", type=int, default=usable_cores(), help="processes (default: one a core)")
    add("--file", type=Path, default=FILE, help="the file to add to (default: the package's)")
    options = parser.parse_args(arguments)
    options.file.touch()
    kept = {puzzle.id: puzzle for puzzle in read_puzzles(options.file)}
    seeds = range(options.seed, options.seed + options.games)
    with local_pool(options.workers) as pool:
        for done, found in enumerate(pool.map(puzzles_in, seeds), 1):
            counts = Counter((puzzle.theme, puzzle.grade) for puzzle in kept.values())
            # A game gives one puzzle of each theme at most, since its trees look alike.
            wanted = {p.theme: p for p in found if counts[p.theme, p.grade] < options.each}
            kept |= {puzzle.id: puzzle for puzzle in wanted.values()}
            write_puzzles(options.file, kept.values())
            print(f"\r{len(kept)} puzzles after {done} games", end="", flush=True)
    print()


if __name__ == "__main__":
    main()
