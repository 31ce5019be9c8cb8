"""The ways to play a turn, best first: one for each legal move."""

from functools import lru_cache

from ...engine.legal import legal_moves
from ...engine.moves import CULTIVATE, DONE
from ...engine.position import Position
from ...engine.turn import after
from ..emperor.features import follows_blueprints
from ..emperor.search import BlueprintSearch
from ..search.batching import run_batched
from ..search.last_turn import best_after_each_move
from ..search.turn import BeamSearch, Moves, TurnSearch
from ..search.workload import USUAL, workload
from ..usage import note_use
from .estimates import Estimate, Estimator

_WIDTH, _LAST_WIDTH = 4, 12
# The legal moves times the workload. Above this, only some of the moves get a search of their own.
_MOST_WORK = 20_000


def ranked(start: Position) -> tuple[tuple[Estimate, ...], bool]:
    """The best turn that begins with each move, and whether every way to play was tried."""
    note_use("analyse")
    return _ranked(start)


@lru_cache(maxsize=16)
def _ranked(start: Position) -> tuple[tuple[Estimate, ...], bool]:
    solved = best_after_each_move(start)
    estimates = Estimator(start).best_by_first_move(solved or _searched(start))
    estimates.sort(key=lambda one: (_stalls(start, one.moves), -one.worth, len(one.moves)))
    return tuple(estimates), bool(solved)


def _stalls(start: Position, moves: Moves) -> bool:
    """With rivals, passing uses up no card, so two players who liked it would never finish."""
    return moves[:2] == (CULTIVATE, DONE) and not (start.mode.solo or start.is_last_turn)


def _searched(start: Position) -> list[Moves]:
    legal = legal_moves(start)
    legal = legal[:: -1 - int(len(legal) * workload(start, start.seat) / _MOST_WORK)]
    wide = BeamSearch(start, _LAST_WIDTH if start.is_last_turn else _WIDTH)
    turns = _lines(wide, [()])
    found = {moves[0] for moves in turns}
    # The wide search covers the actions well, but follows only the best few cells.
    turns += _lines(BeamSearch(start), [(m,) for m in legal if m.cell or m not in found])
    if CULTIVATE in legal and workload(start, start.seat) <= USUAL:
        # So that cultivating shows the figure that its best cell will show one click later.
        openings: list[Moves] = [(CULTIVATE, m) for m in legal_moves(after(start, CULTIVATE))]
        turns += _lines(BeamSearch(start), [one for one in openings if not _stalls(start, one)])
    if follows_blueprints(start):
        firsts: list[Moves] = [(m,) for m in legal if follows_blueprints(after(start, m))]
        turns += _lines(BlueprintSearch(start), firsts)
    return list(dict.fromkeys(turns))


def _lines(search: TurnSearch, firsts: list[Moves]) -> list[Moves]:
    found = run_batched(map(search.lines, firsts), search.evaluator())
    return [line.moves for lines in found for line in lines]
