"""A played game in a few hundred bytes: each seat's score, and then the moves."""

from collections.abc import Collection, Iterable
from dataclasses import astuple

import numpy as np
from numpy.typing import NDArray

from ...engine.game import Game
from ...engine.numbering import play_numbers
from ...engine.rows import COLUMNS

_NUMBER = np.dtype("<i2")


def pack(game: Game, choices: Iterable[int], winners: Collection[int | None]) -> bytes:
    """Pack a game's scores, and its moves' numbers, which are the `choices`."""
    rows = [(*astuple(game.score(seat)), seat in winners) for seat in range(len(game.seats))]
    # As characters in UTF-8, nearly every choice takes one byte.
    return np.array(rows, _NUMBER).tobytes() + "".join(map(chr, choices)).encode()


def unpack_scores(games: Collection[bytes], seats: int) -> NDArray[np.int64]:
    """An array by game, seat and one of the `COLUMNS`."""
    size = _size_of_scores(seats)
    numbers = np.frombuffer(b"".join(packed[:size] for packed in games), _NUMBER)
    return numbers.reshape(len(games), seats, len(COLUMNS)).astype(np.int64)


def unpack_game(game: Game, packed: bytes) -> Game:
    """Play the packed moves on the game as it was dealt."""
    return play_numbers(game, map(ord, packed[_size_of_scores(len(game.seats)) :].decode()))


def _size_of_scores(seats: int) -> int:
    return seats * len(COLUMNS) * _NUMBER.itemsize
