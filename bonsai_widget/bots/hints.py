"""A hint: the best move that a short search finds, and why."""

from dataclasses import dataclass

from ..engine.errors import IllegalMove
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Phase, Position
from ..locales import Text
from .decision import decide
from .levels import HINT
from .reasons import reason
from .search.seeding import seeded_rand
from .search.turn import Moves


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Text


def hint(game: Game) -> Hint:
    """A hint for the player to move. Raises `IllegalMove` if the game is over."""
    return hint_as_seen(game.position, game.position)


def hint_as_seen(position: Position, seen: Position) -> Hint:
    """The move for the real position, with a reason that draws only on what is `seen` of it."""
    if position.phase is Phase.OVER:
        raise IllegalMove(Text("refusal.over"))
    moves = hinted_turn(position)
    return Hint(moves[0], reason(seen, moves))


def hinted_turn(position: Position) -> Moves:
    return decide(position, HINT, seeded_rand(position, 0))
