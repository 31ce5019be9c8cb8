"""A bot's random numbers, which depend on its seed and on what it can see, and on nothing else."""

import random
from collections.abc import Callable

from ...engine.position import Position

Rand = Callable[[], float]


def seeded_rand(position: Position, seed: int) -> Rand:
    player = position.player
    seen = [seed, position.turn, position.phase, position.symbols, player.hand, player.claims]
    seen += [player.renounced, position.market, len(position.deck)]
    seen += [hex(bits) for bits in player.tree.bits]
    return random.Random(repr(seen)).random
