"""The cost of `game.sample`, and the slowest hint on the largest trees that a position allows.

python -m tests.benchmarks.position_speed
"""

import random
import sys
import time
from itertools import product
from timeit import Timer

from bonsai_widget import Game, Kind, Scenario, Tree
from bonsai_widget.bots import hint
from bonsai_widget.engine.positions.faults import LARGEST_HAND, MOST_TILES
from bonsai_widget.engine.positions.keywords import REACH
from tests.engine.staging import pole
from tests.random_games import random_game

MOST_TIMES, MOST_SECONDS = 10, 3


def microseconds(act):
    return min(Timer(act, timer=time.process_time).repeat(9, 500)) / 500 * 1e6


def sample_cost(mode, moves):
    """A sample's time, in times that of a copy and a shuffle."""
    game, rng = random_game(mode, 1, "grower", moves), random.Random(1)
    deck = game.unseen_cards
    acts = game.copy, lambda: rng.shuffle(deck), lambda: game.sample(1)
    copy, shuffle, sample = map(microseconds, acts)
    print(f"{mode}, move {moves}: copy {copy:.1f}, shuffle {shuffle:.1f}, sample {sample:.1f} µs")
    return sample / (copy + shuffle)


def bush(tiles):
    """A tree that spreads, with many cells open to every kind."""
    tree, rng = Tree(), random.Random(1)
    while len(tree.tiles()) < tiles:
        kind = rng.choice([Kind.WOOD, Kind.WOOD, Kind.LEAF])
        cells = sorted(tree.cells_for(kind), key=lambda cell: rng.random() * 8 + abs(cell[1] - 3))
        tree = tree.place(
            kind, max(cells[:9], key=lambda c: len(tree.place(kind, c).cells_for("wood")))
        )
    return tree


def large_positions():
    trees = {"tall": pole(REACH + 1, MOST_TILES - REACH - 1), "bush": bush(MOST_TILES)}
    trees |= {"tall, 56": pole(28, 28), "bush, 60": bush(60), "bush, 30": bush(30)}
    growth = [f"growth-{kind}" for kind in Kind]
    rich = Scenario(
        "Rich", "green-large pink-large blue-large", cards=dict.fromkeys(growth, 8) | {"tool": 5}
    )
    for (name, tree), left in product(trees.items(), (0, 4, 12)):
        usual = {"tree": tree, "cards_left": left, "goals": "green-large pink-large blue-large"}
        full = usual | {"hand": [*Kind] * 2, "cards": [*growth, *growth, "tool", "tool"]}
        most = {"hand": [*Kind] * (LARGEST_HAND // 4)}
        yield f"{name}, solo", full | {"level": "yusha"}
        area = {"tree": tree, "hand": [*Kind]}
        areas = [{key: full[key] for key in ("tree", "hand", "cards")}, area, area, area]
        yield f"{name}, 4 players", {"areas": areas, "cards_left": left, "goals": usual["goals"]}
        yield (
            f"{name}, 32 growth cards",
            usual | {"scenario": rich, "hand": [*Kind] * 3, "cards": growth * 8 + ["tool"] * 4},
        )
        yield f"{name}, full hand", full | most | {"practice": True}
        yield f"{name}, placing a full hand", usual | most | {"placing": True}


def hint_seconds(name, keywords):
    game, start = Game.from_position(seed=1, **keywords), time.process_time()
    hint(game)
    return time.process_time() - start, f"{name}, {game.cards_left} cards left"


def main():
    copies = max(sample_cost(*at) for at in product(("4-players", "tokonoma"), (1, 120)))
    print(f"a sample costs at most {copies:.1f} times a copy and a shuffle (target {MOST_TIMES})")
    hint(Game(seed=1))  # loads numpy
    times = sorted((hint_seconds(*position) for position in large_positions()), reverse=True)
    for seconds, name in times[:5]:
        print(f"hint: {seconds:.2f} s for {name} (target {MOST_SECONDS})")
    return int(copies > MOST_TIMES or times[0][0] > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
