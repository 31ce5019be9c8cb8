"""Reads the moves that `Step` takes, as teachers type them."""

import re

from ..engine.lists import read_list
from ..engine.moves import Move

_BETWEEN_MOVES = re.compile("[;\uff1b\n\r]")


def read_moves(moves: object, name: str) -> list[Move]:
    return [Move(move) for move in read_list(moves, name, _BETWEEN_MOVES)]
