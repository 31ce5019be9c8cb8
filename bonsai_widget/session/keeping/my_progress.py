"""What "My progress" knows of a game: each person's score, and a summary of their review."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...bots.analysis.version import VERSION
from ...engine.game import Game
from ..protocol.my_progress import CostlyTurn, Person, ReviewSummary
from .identity import digest

if TYPE_CHECKING:
    from ...study.turn_review import TurnReview

# Both are costs, as in `TurnReview.cost`. Smaller losses are many, and mostly the estimates' noise.
_WORTH_COUNTING, _WORTH_PRACTISING = 1.5, 3.0
_PRACTICE_TURNS_A_GAME = 3


def people(game: Game) -> list[Person]:
    """The people whose scores count: none, unless the game went from its deal to its end."""
    if not game.is_over or game.setup.start:
        return []
    return [
        {
            "seat": number,
            "name": seat.name,
            "score": game.score(number).total,
            "won": game.winner == number,
            "review": None,
        }
        for number, seat in enumerate(game.seats)
        if not seat.bot
    ]


def game_id(game: Game) -> str:
    """A digest of a game's deal and moves, without its players' names."""
    return digest(" ".join((game.copy(0).position_text(), *game.setup.deck, *game.moves)))


def turn_id(game: Game, ply: int) -> str:
    """An id for the position at a ply, which is the same in any game that reaches it."""
    from ...study.puzzles.puzzle import position_id  # it loads numpy

    return position_id(game.copy(ply).position_text())


def summarise(game: Game, turns: "Sequence[TurnReview]") -> ReviewSummary:
    """What My progress keeps of the review of one seat's turns."""
    losses: dict[str, list[float]] = {}
    costly: list[CostlyTurn] = []
    for turn in sorted(turns, key=lambda turn: -turn.cost):
        if not turn.kind or turn.cost < _WORTH_COUNTING:
            continue
        losses.setdefault(turn.kind, []).append(turn.loss)
        if turn.cost >= _WORTH_PRACTISING and len(costly) < _PRACTICE_TURNS_A_GAME:
            figures = round(turn.cost, 1), turn.loss, turn.win_chance_lost
            costly.append((turn_id(game, turn.ply), turn.ply, turn.turn, turn.kind, *figures))
    return {
        "version": VERSION,
        "lost": round(sum(turn.loss for turn in turns), 1),
        "kinds": [(kind, len(each), round(sum(each), 1)) for kind, each in losses.items()],
        "costliest": costly,
    }
