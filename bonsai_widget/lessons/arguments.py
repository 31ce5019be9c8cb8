"""Reads the moves that `Step` takes, as teachers type them."""

import re

from ..engine.moves import Move, Verb
from ..engine.parsing.lists import read_list
from ..engine.parsing.spelling import tidy
from ..engine.tiles import Kind

_BETWEEN_MOVES = re.compile("[;\uff1b\n\r]")


def read_moves(moves: object, name: str) -> list[Move]:
    return [Move(move) for move in read_list(moves, name, _BETWEEN_MOVES)]


def read_move_start(text: object) -> str:
    """A whole move or its first words, as in "place", "place leaf" and "place leaf 0,1"."""
    match tidy(str(text)).split():
        case [verb] if verb in list(Verb):
            return verb
        case [Verb.PLACE, kind]:
            return f"{Verb.PLACE} {Kind.read(kind)}"
    return Move(str(text))
