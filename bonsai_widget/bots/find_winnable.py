"""Find deals of the Emperor's challenge that can be won, by a search that knows the deck."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import partial, reduce
from itertools import count
from operator import itemgetter
from pathlib import Path

from ..engine.game import Game
from ..engine.position import Position
from ..engine.turn import after
from ..engine.writing import write_file
from .emperor.features import follows_blueprints
from .emperor.search import BlueprintSearch
from .processes import local_pool, usable_cores
from .search.batching import run_batched
from .search.last_turn import best_last_turn
from .search.turn import Moves
from .winnable import FILE, SCENARIO, as_line

_DEALS_AT_ONCE = 8
# Below this value, the network has given a game up.
_HOPELESS = -4.0


def win(seed: int, width: int) -> Game | None:
    """A won game of this deal, if a beam search by the blueprints finds one.

    A turn takes one card or two from the deck, so positions are compared with those that have as
    many cards left, and the best `width` of them are played on.
    """
    game = Game(scenario=SCENARIO, seed=seed)
    waiting: dict[int, dict[object, tuple[float, Moves, Position]]] = defaultdict(dict)
    waiting[_time_left(game.position)][None] = (0.0, (), game.position)
    evaluate = BlueprintSearch(game.position).evaluator()
    while waiting:
        beam = sorted(waiting.pop(max(waiting)).values(), key=itemgetter(0), reverse=True)[:width]
        if beam[0][2].is_last_turn:
            for _, moves, position in beam:
                if (best := best_last_turn(position)) and best[1].won:
                    for move in (*moves, *best[0]):
                        game.play(move)
                    return game
            continue
        searches = (BlueprintSearch(position).lines() for _, _, position in beam)
        for (_, moves, position), lines in zip(beam, run_batched(searches, evaluate), strict=True):
            for line in lines:
                if line.value > _HOPELESS and follows_blueprints(line.position):
                    then = reduce(after, line.moves, position)
                    reached = line.value, (*moves, *line.moves), then
                    waiting[_time_left(then)].setdefault(_key(then), reached)
    return None


def _time_left(position: Position) -> int:
    return len(position.deck) + (not position.is_last_turn)


def _key(position: Position) -> object:
    """A key under which positions with as many cards left count as one."""
    player = position.player
    return position.market, player.trees, player.pot, player.hand, tuple(sorted(player.cards))


def _proof(seed: int, width: int) -> str | None:
    game = win(seed, width)
    return as_line(game) if game else None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.bots.find_winnable", None, __doc__)
    add = parser.add_argument
    add("--deals", type=int, default=80, help="how many the file should hold (default: 80)")
    add("--width", type=int, default=24, help="how many positions to keep (default: 24)")
    add("--workers", type=int, default=usable_cores(), help="processes (default: one a core)")
    add("--file", type=Path, default=FILE, help="the file to add to (default: the package's)")
    options = parser.parse_args(arguments)
    options.file.touch()
    lines = options.file.read_text(encoding="utf-8").splitlines(keepends=True)
    first = int(lines[-1].split()[0]) + 1 if lines else 1
    with local_pool(options.workers) as pool:
        for start in count(first, _DEALS_AT_ONCE):
            if len(lines) >= options.deals:
                return
            seeds = range(start, start + _DEALS_AT_ONCE)
            found = filter(None, pool.map(partial(_proof, width=options.width), seeds))
            lines = [*lines, *found][: options.deals]
            write_file(options.file, "".join(lines))
            print(f"{len(lines)} won of the seeds up to {seeds[-1]}", flush=True)


if __name__ == "__main__":
    main()
