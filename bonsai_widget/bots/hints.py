"""A hint: the first move of the analysis's best option, and why."""

from dataclasses import dataclass

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Position
from ..locales import Text
from .analysis.options import options


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Text


def hint(game: Game) -> Hint:
    """A hint for the player to move. Raises `IllegalMove` if the game is over."""
    return hint_as_seen(game.position, game.position)


def hint_as_seen(position: Position, seen: Position) -> Hint:
    """The move for the real position, with a reason that draws only on what is `seen` of it."""
    best = options(position, seen)[0]
    return Hint(best.moves[0], best.reason)
