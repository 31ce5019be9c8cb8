"""A hint: the first move of the analysis's best option, and why."""

from dataclasses import dataclass

from ..engine.moves import Move
from ..engine.position import Position
from ..files.any_game import AnyGame, read_game
from ..locales import Text
from .analysis.options import options
from .reasons import with_names


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Text


def hint(game: AnyGame) -> Hint:
    """A hint for the player to move. Raises `IllegalMove` if the game is over."""
    game = read_game(game)
    found = hint_as_seen(game.position, game.position)
    return Hint(found.move, with_names(found.reason, game.setup))


def hint_as_seen(position: Position, seen: Position, guess: bool = False) -> Hint:
    """The move for the real position, with a reason that draws only on what is `seen` of it."""
    best = options(position, seen, guess)[0]
    return Hint(best.moves[0], best.reason)
