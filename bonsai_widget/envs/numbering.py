"""The number of each move. Trained policies depend on these numbers, so they never change."""

from collections.abc import Iterable
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine import moves
from ..engine.errors import IllegalMove, quoted
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.tiles import KINDS
from ..locales import Text

#: The grid has no edge, so only the cells with these values of q and r have numbers.
COLUMNS, ROWS = range(-15, 13), range(-10, 14)
CELLS = tuple((q, r) for r in ROWS for q in COLUMNS)

#: Each move, at its number.
MOVES: tuple[Move, ...] = (
    *moves.MEDITATE,
    moves.CULTIVATE,
    moves.DONE,
    *moves.CHOOSE,
    *moves.DISCARD,
    *moves.CLAIM.values(),
    *moves.RENOUNCE.values(),
    *(moves.place(kind, cell) for kind in KINDS for cell in CELLS),
    *map(moves.prune, CELLS),
)
#: Each move's number, by the move or its text.
NUMBERS: dict[str, int] = {move: number for number, move in enumerate(MOVES)}

Mask = NDArray[np.int8]

_COUNT = len(MOVES)
_INT8 = np.dtype(np.int8)


def legal_numbers(game: Game) -> list[int]:
    """The numbers of the legal moves. A move on a cell that has no number is left out."""
    return [NUMBERS[move] for move in game.legal_moves() if move in NUMBERS]


def mask_of(numbers: Iterable[int]) -> Mask:
    # Setting a few bytes is several times as fast as indexing an array with a list.
    flags = bytearray(_COUNT)
    for number in numbers:
        flags[number] = 1
    return np.frombuffer(flags, _INT8)


def action_mask(game: Game) -> Mask:
    """An array with a 1 at the number of each legal move, and 0 elsewhere."""
    return mask_of(legal_numbers(game))


def read_action(action: Any) -> int:
    """An action as a plain integer. Raises `IllegalMove` if no move has it."""
    try:
        number = index(action)
    except TypeError:
        number = -1
    if not 0 <= number < _COUNT or action is True or action is False:
        raise IllegalMove(Text("env.no-action", got=quoted(action), most=_COUNT - 1))
    return number
