"""What a way to play a turn is worth: the final score to expect, and the chance of a win."""

from collections import Counter
from functools import reduce
from itertools import islice
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ...engine import scoring
from ...engine.cards import Card
from ...engine.goals import Goal
from ...engine.moves import CULTIVATE
from ...engine.position import Phase, Position
from ...engine.turn import after
from ..decision import decide
from ..levels import Settings
from ..search.last_turn import best_last_turn, outcome
from ..search.rollouts import played_with, shuffles
from ..search.seeding import seeded_rand
from ..search.turn import Moves
from ..search.workload import USUAL, workload
from ..value.features import hide_deck
from .chances import chance_against_rivals, is_lost, solo_chance
from .forecast import Forecast, Forecaster
from .outlook import Outlook, counted, outlooks

#: How far an uncertain chance is kept from 0 and 1.
DOUBT = 0.001
# How many orders of the deck are tried, by the number of players.
_DECKS = {1: 2, 2: 4, 3: 2, 4: 2}
_TREES_IN_LOOK_AHEAD = 300


class Reply(NamedTuple):
    """A rival's next turn, over the orders of the deck that were tried."""

    seat: int
    #: The final score that the rival can then expect.
    points: float
    #: The cards and goals that they take on at least half of those orders.
    takes: frozenset[Card | Goal]


class Estimate(NamedTuple):
    moves: Moves
    points: float
    win_chance: float
    #: The parts that `points` will come from.
    outlook: Outlook = Outlook({}, {})
    replies: tuple[Reply, ...] = ()
    #: Whether the figures are those of the best play to the end, for every order of the deck.
    is_solved: bool = False

    @property
    def worth(self) -> float:
        """Points and chance on one scale. In an even game, a chance of 1% is about a point.

        The root makes a slim chance count for more, and leaves a settled game to the points.
        """
        return self.points + 150 * sqrt(self.win_chance + 0.01)


class Estimator:
    """Rates the ways to finish one turn. It knows which cards are left, but not their order."""

    def __init__(self, start: Position) -> None:
        self._start, self._hidden, self._forecast = start, hide_deck(start), Forecaster(start)
        seats = range(len(start.players))
        self._looks_ahead = all(workload(start, seat) <= USUAL for seat in seats)
        decks = shuffles(start.deck, seeded_rand(start, 0))
        self._decks = list(islice(decks, _DECKS[len(seats)] if self._looks_ahead else 1))
        self._replies: dict[Position, tuple[list[Forecast], Position]] = {}
        self._finished: dict[Position, Position] = {}

    def best_by_first_move(self, turns: list[Moves]) -> list[Estimate]:
        """The best of the turns that begin with each move."""
        ends = [reduce(after, moves, self._hidden) for moves in turns]
        found = [
            (self._at_a_glance(moves, end, forecast), end, forecast)
            for moves, end, forecast in zip(turns, ends, self._forecast(ends), strict=True)
        ]
        found.sort(key=lambda one: (one[0].worth, -len(one[0].moves)))
        openings = {_opening(one[0].moves): one for one in found}
        estimates = [self._looking_ahead(*one) for one in openings.values()]
        estimates.sort(key=lambda one: (one.worth, -len(one.moves)))
        best = list({one.moves[0]: one for one in estimates}.values())
        return self._with_outlooks(best, dict(zip(turns, ends, strict=True)))

    def _with_outlooks(self, found: list[Estimate], ends: dict[Moves, Position]) -> list[Estimate]:
        """The estimates, with a forecast outlook for each that was not played out to the end."""
        lacking = [one for one in found if not one.outlook.is_counted]
        points = [one.points for one in lacking]
        made = iter(outlooks(self._start, [ends[one.moves] for one in lacking], points))
        return [
            one if one.outlook.is_counted else one._replace(outlook=next(made)) for one in found
        ]

    def _at_a_glance(self, moves: Moves, end: Position, forecast: Forecast) -> Estimate:
        """An estimate that ignores rivals' replies. With rivals yet to play, its chance is 0."""
        if end.phase is Phase.OVER:
            chance = float(scoring.winner(end) == self._start.seat)
        elif end.mode.solo and not is_lost(self._start, end):
            chance = _uncertain(solo_chance(forecast, end))
        else:
            chance = 0
        return Estimate(moves, forecast.points, chance)

    def _looking_ahead(self, estimate: Estimate, end: Position, own: Forecast) -> Estimate:
        start, moves = self._start, estimate.moves
        if end.phase is Phase.OVER:
            return estimate
        nexts = (played_with(start, deck, moves) for deck in self._decks)
        if not end.mode.solo:
            found = [self._after_replies(position) for position in nexts]
            tables = [[*table[: start.seat], own, *table[start.seat + 1 :]] for table, _ in found]
            replies = tuple(
                _reply(start, seat, found) for seat in range(len(end.players)) if seat != start.seat
            )
            chance = fmean(chance_against_rivals(table, start.seat) for table in tables)
            return estimate._replace(win_chance=_uncertain(chance), replies=replies)
        if end.is_last_turn and self._looks_ahead:
            endings = [self._finish(one) for one in nexts]
            won, points = zip(*(outcome(one, 0) for one in endings), strict=True)
            chance = estimate.win_chance and _uncertain(fmean(won))
            return Estimate(moves, fmean(points), chance, counted(endings, 0))
        return estimate

    def _after_replies(self, position: Position) -> tuple[list[Forecast], Position]:
        """Each rival's forecast by seat, and the table, once they have had their next turn."""
        # Rivals choose by the market and the goals left, so many turns share their replies.
        key = position = position.copy()
        position.players = self._start.players
        if key not in self._replies:
            scores = [scoring.score(player).total for player in position.players]
            found = [Forecast(score, 1, score, 0) for score in scores]
            while position.phase is not Phase.OVER and position.seat != self._start.seat:
                end = self._finish(position) if self._looks_ahead else _skipped(position)
                (found[position.seat],) = Forecaster(position)([end])
                position = end
            self._replies[key] = found, position
        return self._replies[key]

    def _finish(self, position: Position) -> Position:
        """The end of a later turn, played quickly."""
        if position not in self._finished:
            solved = best_last_turn(position, _TREES_IN_LOOK_AHEAD)
            moves = solved[0] if solved else decide(position, Settings(), lambda: 0)
            self._finished[position] = reduce(after, moves, position)
        return self._finished[position]


def _reply(start: Position, seat: int, found: list[tuple[list[Forecast], Position]]) -> Reply:
    before, taken = start.players[seat], Counter[Card | Goal]()
    for _, then in found:
        rival = then.players[seat]
        taken.update(rival.cards[len(before.cards) :])
        taken.update(claim.goal for claim in rival.claims[len(before.claims) :])
    usual = frozenset(what for what, count in taken.items() if 2 * count >= len(found))
    return Reply(seat, fmean(table[seat].points for table, _ in found), usual)


def _opening(moves: Moves) -> Moves:
    """The moves that a turn is ranked under. Cultivating alone settles nothing yet."""
    return moves[: 2 if moves[0] == CULTIVATE else 1]


def _skipped(position: Position) -> Position:
    """The position after a pass, for a player whose tree or hand is too large to search."""
    end = position.copy()
    end.seat = (end.seat + 1) % len(end.players)
    if end.turns_left is not None:
        end.turns_left -= 1
        end.phase = end.phase if end.turns_left else Phase.OVER
    return end


def _uncertain(chance: float) -> float:
    return min(max(chance, DOUBT), 1 - DOUBT)
