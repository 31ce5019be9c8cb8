"""A player's last turn, solved by trying every way to play it. The deck is empty by then."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...engine import scoring
from ...engine.goals import Goal
from ...engine.legal import legal_moves
from ...engine.moves import DONE
from ...engine.position import Phase, Position
from ...engine.tiles import WOOD
from ...engine.turn import after
from .turn import ORDER, Moves, Reached, useful_moves
from .workload import USUAL, workload

#: A turn that can end in more different trees than this is left to the usual search.
MOST_TREES = 30_000


class Outcome(NamedTuple):
    """They compare as a player would: a win first, and then the points."""

    won: bool
    points: int


def outcome(end: Position, seat: int) -> Outcome:
    """Once a seat has had its last turn. While rivals have yet to play, nobody has won."""
    return Outcome(scoring.winner(end) == seat, scoring.final_score(end, seat).total)


def best_last_turn(start: Position) -> tuple[Moves, Outcome] | None:
    """The best way to finish, and a short one. None if it is no last turn, or too large a one."""
    if not start.is_last_turn or workload(start, start.seat) > USUAL:
        return None
    ends = [(moves, outcome(end, start.seat)) for moves, end in turn_ends(start, MOST_TREES) or ()]
    return max(ends, key=lambda end: (end[1], -len(end[0])), default=None)


def turn_ends(start: Position, most_trees: int) -> list[Reached] | None:
    """Ways to finish any turn, among them the best `outcome` and the most points.

    None if the turn can end in more than `most_trees` different trees.
    """
    ends: list[Reached] = []
    pending: list[Reached] = [((), start)]
    allowance = most_trees
    while pending:
        moves, position = pending.pop()
        if position.turn != start.turn:
            ends.append((moves, position))
        elif position.phase is Phase.PLACE:
            grown = list(islice(_placements(moves, position), allowance + 1))
            if (allowance := allowance - len(grown)) < 0:
                return None
            pending += [((*line, DONE), after(end, DONE)) for line, end in _best_trees(grown)]
        else:
            # Tiles in hand score nothing, so one way to discard is as good as any.
            discards = position.phase is Phase.DISCARD
            useful = legal_moves(position)[:1] if discards else useful_moves(position, moves)
            pending += [((*moves, move), after(position, move)) for move in useful]
    return ends


def _placements(moves: Moves, start: Position) -> Iterator[Reached]:
    """Every tree that the placing can lead to, each once.

    Any set of tiles can be placed in `ORDER`. Only wood makes room for its own kind, so the tiles
    of another kind can also go in the order of their moves' texts.
    """
    seen = set()
    pending: list[tuple[Moves, Position, tuple[int, str]]] = [(moves, start, (0, ""))]
    while pending:
        line, position, last = pending.pop()
        yield line, position
        for move in legal_moves(position):
            if move.kind and (rank := (ORDER.index(move.kind), move)) > last:
                then = after(position, move)
                if move.kind is WOOD:
                    if then.player.tree in seen:
                        continue
                    seen.add(then.player.tree)
                pending.append(((*line, move), then, last if move.kind is WOOD else rank))


def _best_trees(grown: list[Reached]) -> list[Reached]:
    """Of the trees that meet the same goals, only the one that scores most can be best."""
    best: dict[frozenset[Goal], tuple[tuple[int, int], Reached]] = {}
    for line, position in grown:
        if not position.owes_flower:
            worth = scoring.final_score(position, position.seat).total, -len(line)
            met = position.player.tree.goals_met()
            if met not in best or worth > best[met][0]:
                best[met] = worth, (line, position)
    return [reached for _, reached in best.values()]
