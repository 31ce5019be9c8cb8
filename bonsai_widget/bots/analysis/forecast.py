"""How a player's game will end if `hard` plays on from the end of a turn."""

from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...engine import scoring
from ...engine.moves import prune
from ...engine.position import Position
from ...engine.pruning import prunable
from ...engine.turn import after
from ..search.batching import run
from ..search.turn import BeamSearch
from ..value import untrained
from ..value.features import Features
from ..value.network import as_rows
from ..value.objective import is_trained
from .heads import Doubles, Ends, Forecasts, fitted
from .turn_end import TurnEnd, read_ends

_MOST_PRUNINGS = 8


class Forecast(NamedTuple):
    """The forecast of one game's end: a row of `heads.Forecasts`."""

    points: float
    met: float
    points_if_met: float
    spread: float


class Forecaster:
    """Forecasts the end for the player to move in `start`, after each way to play the turn."""

    def __init__(self, start: Position) -> None:
        self._start = start

    def __call__(self, ends: list[Position]) -> list[Forecast]:
        start = self._start
        if start.is_last_turn:
            scores = [scoring.final_score(end, start.seat).total for end in ends]
            return [Forecast(score, 1, score, 0) for score in scores]
        # With rivals a tree may lack room for wood for many turns. Unless its forecast allows for
        # pruning, each of those turns would be charged for the same missed pruning.
        choices = [[end] if start.mode.solo else [end, *_pruned(end, start.seat)] for end in ends]
        found = iter(self._forecasts([end for some in choices for end in some]))
        return [max(islice(found, len(some))) for some in choices]

    def _forecasts(self, ends: list[Position]) -> list[Forecast]:
        read = read_ends(self._start, ends)
        found = np.zeros((len(ends), len(Forecast._fields)))
        for head in {one.head for one in read}:
            at = [number for number, one in enumerate(read) if one.head == head]
            found[at] = np.transpose(self._by_head(head, [read[number] for number in at]))
        return [Forecast(*row) for row in found.tolist()]

    def _by_head(self, head: str, read: list[TurnEnd]) -> Forecasts:
        numbers = np.array(
            [(one.features.points, one.score, one.cards_left) for one in read], float
        )
        ends = Ends(as_rows([one.features.row for one in read]), *numbers.T)
        mode = self._start.mode
        if is_trained(mode):
            return fitted(head).forecast(head, ends)
        # The plain solo game gives the figures, and the changed rules only shift one turn's
        # against another's.
        trees = untrained.for_general_network(ends.rows, mode.pots)
        each = [fitted("solo").forecast("solo", ends._replace(rows=rows)) for rows in trees]
        points, met, points_if_met, spread = np.mean(each, axis=0)
        more = self._for_rules([one.features for one in read]) - self._for_rules_at_best
        return Forecasts(np.maximum(points + more, ends.scores), met, points_if_met + more, spread)

    def _for_rules(self, batch: list[Features]) -> Doubles:
        """What an untrained scenario's rules add to the general network's values."""
        mode = self._start.mode
        general = untrained.by_general_network(as_rows([one.row for one in batch]), mode.pots)
        more: Doubles = np.array(untrained.evaluate(mode, batch)) - general
        return more

    @cached_property
    def _for_rules_at_best(self) -> Doubles:
        search = BeamSearch(self._start)
        best = run(search.lines(), search.evaluator())[0]
        return self._for_rules([search.features(best.position)])


def _pruned(end: Position, seat: int) -> list[Position]:
    """The end of a turn, as if the player had already pruned as they may at their next."""
    tree = end.players[seat].tree
    if tree.wood_room:
        return []
    own = end.copy()
    own.seat = seat
    found = [after(own, prune(cell)) for cell in prunable(tree)[:_MOST_PRUNINGS]]
    for one in found:
        one.seat = end.seat
    return found
