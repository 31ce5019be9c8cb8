"""Moves as small numbers, for links, the winnable deals and a simulation's games."""

from collections.abc import Iterable

from .game import Game
from .legal import legal_moves
from .moves import Move


def numbered_moves(game: Game) -> list[Move]:
    """The legal moves, each at its number. Stored numbers rely on this order: that of the texts."""
    return sorted(game.legal_moves())


def move_numbers(game: Game) -> list[int]:
    """The number of each move that has been played."""
    played = enumerate(game.moves)
    return [sorted(legal_moves(game.position_at(ply))).index(move) for ply, move in played]


def play_numbers(game: Game, numbers: Iterable[int]) -> Game:
    for number in numbers:
        game.play(numbered_moves(game)[number])
    return game
