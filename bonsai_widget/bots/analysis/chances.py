"""The chance of a win, from forecasts of the final scores."""

from collections.abc import Sequence
from math import exp, sqrt, tanh

from ...engine import scoring
from ...engine.cards import PARCHMENT
from ...engine.goals import Size
from ...engine.position import Position
from .forecast import Forecast

# A long game raises every score, so a lead is surer than the scores alone. Fitted to 416 games.
_SPREAD_OF_LEAD, _LEAST_SPREAD = 0.8, 0.3
# A tie goes to the later seat.
_TIE_BREAK = 0.5


def solo_chance(forecast: Forecast, end: Position) -> float:
    """The chance of a solo win, at the `end` of a turn that is not the last."""
    met = 1 if all(one.met for one in scoring.conditions(end)[1:]) else forecast.met
    margin = (forecast.points_if_met - end.mode.points + 0.5) / forecast.spread
    return met * (0.5 + 0.5 * tanh(margin / 2))


def is_lost(start: Position, end: Position) -> bool:
    """Whether the goals or the parchments that a solo win takes are gone by the end of a turn."""
    player, mode = end.player, end.mode
    possible = [claim.goal for claim in player.claims] + list(filter(player.is_open, end.goals))
    cards = [*start.player.cards, *filter(None, start.market), *start.deck]
    return (
        not {goal.colour for goal in possible}.issuperset(goal.colour for goal in end.goals)
        or sum(goal.size is Size.LARGE for goal in possible) < mode.large_goals
        or sum(card.family is PARCHMENT for card in cards) < mode.parchments
    )


def chance_against_rivals(forecasts: Sequence[Forecast], seat: int) -> float:
    """A seat's chance of a win, from one forecast for each seat."""
    own, odds = forecasts[seat], 0.0
    for other, rival in enumerate(forecasts):
        lead = own.points - rival.points + _TIE_BREAK * ((seat > other) - (seat < other))
        spread = _SPREAD_OF_LEAD * sqrt(own.spread**2 + rival.spread**2) + _LEAST_SPREAD
        odds += exp(min(-lead / spread, 30))
    return 1 / odds
