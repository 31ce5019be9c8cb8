"""A click on a move. Picking up a tile plays Cultivate, but commits to nothing."""

from collections.abc import Callable

from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.moves import CULTIVATE, Move, Verb


def play_or_swap(game: Game, move: Move, instead: bool, play: Callable[[Move], None]) -> None:
    """Play a move. With `instead`, a card replaces a Cultivate that has placed nothing."""
    swaps = move.verb is Verb.MEDITATE and instead and put_back(game)
    try:
        play(move)
    except Refused:
        if swaps:
            game.play(CULTIVATE)
        raise


def put_back(game: Game) -> bool:
    """Take back a Cultivate in which nothing is placed yet. Gives whether there was one."""
    begun = game.ply > 0 and game.move_at(game.ply - 1) == CULTIVATE
    if begun:
        game.undo()
    return begun
