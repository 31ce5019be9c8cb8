"""A player's last turn, solved by trying every way to play it. The deck is empty by then."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...engine import scoring
from ...engine.goals import Goal
from ...engine.legal import legal_moves
from ...engine.moves import DONE, Move
from ...engine.position import Phase, Position
from ...engine.tiles import WOOD
from ...engine.turn import after
from .turn import ORDER, Moves, Reached, useful_moves
from .workload import USUAL, workload

#: A turn that can end in more different trees than this is left to the usual search.
MOST_TREES = 15_000


class Outcome(NamedTuple):
    """A game's result for one seat. Outcomes compare by the win first, and then by points."""

    won: bool
    points: int


def outcome(end: Position, seat: int) -> Outcome:
    """A seat's outcome after its last turn. While rivals have yet to play, nobody has won."""
    return Outcome(scoring.winner(end) == seat, scoring.final_score(end, seat).total)


def best_last_turn(start: Position, most_trees: int = 0) -> tuple[Moves, Outcome] | None:
    """The best way to finish, and a short one. None if it is no last turn, or too large a one."""
    if not _is_solvable(start):
        return None
    found = turn_ends(start, most_trees or MOST_TREES) or ()
    ends = [(moves, outcome(end, start.seat)) for moves, end in found]
    return max(ends, key=lambda end: (end[1], -len(end[0])), default=None)


def best_after_each_move(start: Position) -> list[Moves] | None:
    """The best last turn that begins with each legal move, or None if it can't be solved."""
    if not _is_solvable(start) or not (ends := turn_ends(start, MOST_TREES, every_move=True)):
        return None
    ends.sort(key=lambda end: (outcome(end[1], start.seat), -len(end[0])))
    return list({moves[0]: moves for moves, _ in ends}.values())


def _is_solvable(start: Position) -> bool:
    return start.is_last_turn and workload(start, start.seat) <= USUAL


def turn_ends(start: Position, most_trees: int, every_move: bool = False) -> list[Reached] | None:
    """Ways to finish any turn, among them the best `outcome` and the most points.

    None if the turn can end in more than `most_trees` different trees. With `every_move`, the
    best that starts with each legal move is among them too.
    """
    ends: list[Reached] = []
    pending: list[Reached] = [((), start)]
    allowance = most_trees
    while pending:
        moves, position = pending.pop()
        if position.turn != start.turn:
            ends.append((moves, position))
        elif position.phase is Phase.PLACE:
            grown = list(islice(placements(moves, position), allowance + 1))
            if (allowance := allowance - len(grown)) < 0:
                return None
            firsts = frozenset(legal_moves(start) if every_move and not moves else ())
            best = _best_trees(grown, firsts)
            pending += [((*line, DONE), after(end, DONE)) for line, end in best]
        elif every_move and not moves:
            pending += [((move,), after(position, move)) for move in legal_moves(position)]
        else:
            # Tiles in hand score nothing, so one way to discard is as good as any.
            discards = position.phase is Phase.DISCARD
            useful = legal_moves(position)[:1] if discards else useful_moves(position, moves)
            pending += [((*moves, move), after(position, move)) for move in useful]
    return ends


def placements(moves: Moves, start: Position) -> Iterator[Reached]:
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


def _best_trees(grown: list[Reached], firsts: frozenset[Move]) -> list[Reached]:
    """The highest-scoring tree for each set of goals met, since no other can be best.

    One is kept for each of `firsts`. Any tile of a tree that fits from the start can go first.
    """
    best: dict[tuple[frozenset[Goal], Move | None], tuple[tuple[int, int], Reached]] = {}
    for line, position in grown:
        if not position.owes_flower:
            worth = scoring.final_score(position, position.seat).total, -len(line)
            met = position.player.tree.goals_met()
            starts: list[Move | None] = [move for move in line if move in firsts]
            for first in starts or [None]:
                if (met, first) not in best or worth > best[met, first][0]:
                    best[met, first] = worth, (line, position)
    return [
        (tuple(sorted(line, key=lambda move: move != first)), position)
        for (_, first), (_, (line, position)) in best.items()
    ]
