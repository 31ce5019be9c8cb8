"""Searches of a step's moves: for a way to pass, and for the move that lost the step."""

from collections.abc import Iterator
from itertools import islice

from ..engine.game import Game
from ..engine.moves import Move
from .task import Task, advance, learners_plies

# How many positions a search may try. This keeps a click quick.
_LIMIT = 3000


def way_to_pass(task: Task, game: Game) -> tuple[Move, ...]:
    """Moves that pass from here. Empty if none are found."""
    game = game.copy()
    runs = islice(_runs(task, game, set()), _LIMIT)
    return next((moves for moves in runs if task.passes(game)), ())


def losing_move(task: Task, game: Game) -> Move | None:
    """The last move of a missed try before which the step could still be passed.

    None if there are too many positions to tell.
    """
    seen: set[object] = set()
    for ply in reversed(learners_plies(game)):
        before = game.copy(ply)
        for _ in _runs(task, before, seen):
            if task.passes(before):
                return game.move_at(ply)
            if len(seen) > _LIMIT:
                return None
    return None


def _runs(task: Task, game: Game, seen: set[object]) -> Iterator[tuple[Move, ...]]:
    """Plays each run of moves on `game` and yields it, those most like the solution first."""
    start = game.ply
    played = [(game.position_at(ply).turn, move) for ply, move in enumerate(game.moves)]
    wanted = [move for move in task.solution if move not in game.moves]
    likeness = [(move.verb, move.kind) for move in wanted]

    def rank(move: Move) -> tuple[int, bool]:
        like = move.verb, move.kind
        return likeness.index(like) if like in likeness else len(wanted), move not in wanted

    for move in sorted(task.offered(game), key=rank):
        # The order of a turn's moves makes no difference to the position that they lead to.
        key = tuple(sorted([*played, (game.position.turn, move)]))
        if key not in seen:
            seen.add(key)
            advance(game, move)
            yield (move,)
            for rest in _runs(task, game, seen):
                yield (move, *rest)
            game.seek(start)
