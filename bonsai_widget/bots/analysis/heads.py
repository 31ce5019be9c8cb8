"""Forecasts of a game's end: linear outputs on the hidden layers of the value networks.

A network's own output mixes points with penalties for a lost game, so it is no score. These outputs
are fitted to how games really ended, by `python -m bonsai_widget.bots.fit_forecasts`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.scenarios import SCENARIOS
from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..value.layout import LAYOUT
from ..value.network import SCALE, Rows, trained
from ..value.objective import network_for

Doubles = NDArray[np.float64]

FILE = Path(__file__).with_name("forecasts.npz")
_VALUE_KNOTS = np.arange(-60, 181, 15)
_CARD_KNOTS = np.array([0, 1, 2, 3, 4, 6, 9, 14, 20, 28, 44])
_LEAST_SPREAD = 0.5


class Ends(NamedTuple):
    """The `TurnEnd`s that share a head, as arrays with a row for each."""

    rows: Rows
    #: The points of their features.
    points: Doubles
    scores: Doubles
    cards_left: Doubles


class Forecasts(NamedTuple):
    points: Doubles
    #: The chance of meeting every condition of a solo win, other than its points.
    met: Doubles
    points_if_met: Doubles
    #: The scale of the logistic distribution of the final score around `points_if_met`.
    spread: Doubles


def sigmoid(logits: Doubles) -> Doubles:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def _ramps(values: Doubles, knots: NDArray[np.int_]) -> Doubles:
    ramps: Doubles = ((values[:, None] - knots[:-1]) / np.diff(knots)).clip(0, 1)
    return ramps


def network_inputs(head: str, ends: Ends) -> tuple[Doubles, Doubles]:
    """The network's hidden units, and a few plain inputs that hold its value and a constant."""
    if head == BLUEPRINTS:
        network = trained(head, BlueprintSearch.layout)
    else:
        name = network_for(SCENARIOS[head].mode) if head in SCENARIOS else "general"
        network = trained(name, LAYOUT)
    _, *hidden, output = network.activations(ends.rows)
    values = output[:, 0] * SCALE + ends.points
    plain = [values, ends.points, ends.scores, _ramps(values, _VALUE_KNOTS), time_inputs(ends)]
    return np.column_stack(hidden).astype(float), np.column_stack(plain)


def time_inputs(ends: Ends) -> Doubles:
    return np.column_stack([np.ones(len(ends.rows)), _ramps(ends.cards_left, _CARD_KNOTS)])


def gain_inputs(ends: Ends) -> Doubles:
    """What a stronger player's gain over a weaker one grows with."""
    cards = ends.cards_left
    return np.column_stack([cards.clip(0, 4) / 4, cards / 28])


def shift_inputs(ends: Ends, met: Doubles) -> Doubles:
    """The less likely the conditions are, the better a game that meets them has gone."""
    return np.column_stack([1 - met, (1 - met) * ends.cards_left / 28])


class Head(NamedTuple):
    """One mode's weights, for each of the outputs."""

    points: Doubles
    met: Doubles
    shift: Doubles
    spread: Doubles

    def forecast(self, name: str, ends: Ends) -> Forecasts:
        inputs = np.column_stack([*network_inputs(name, ends), gain_inputs(ends)])
        points, met = np.maximum(inputs @ self.points, ends.scores), sigmoid(inputs @ self.met)
        spread = np.maximum(time_inputs(ends) @ self.spread, _LEAST_SPREAD)
        return Forecasts(points, met, points + shift_inputs(ends, met) @ self.shift, spread)


@cache
def fitted(name: str) -> Head:
    with np.load(FILE, allow_pickle=False) as file:
        return Head(*(file[f"{name}-{output}"] for output in Head._fields))
