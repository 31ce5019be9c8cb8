"""Fitting one mode's forecasts: ridge and logistic regression, on TD(λ) targets."""

from math import log

import numpy as np

from ..analysis.heads import (
    Doubles,
    Ends,
    Head,
    gain_inputs,
    network_inputs,
    shift_inputs,
    sigmoid,
    time_inputs,
)
from ..value.network import Rows
from .selfplay import MODES

_LAMBDA, _PASSES = 0.6, 25
# How hard the hidden units' weights are pulled to 0, for each row. Plain inputs are nearly free.
_RIDGE, _RIDGE_OF_MET, _RIDGE_OF_PLAIN = 0.002, 0.0002, 0.01
# With rivals there are fewer games, and more luck in each. Chosen by cross-validation.
_RIDGE_WITH_RIVALS = 0.5
# A logistic distribution's mean distance from its centre, in units of its scale.
_MEAN_DISTANCE = 2 * log(2)


def fit(name: str, rows: Rows, notes: Doubles) -> Head:
    """Fit one head to the rows and notes of `play_batch`, with each game's turns in order."""
    points, scores, cards_left, to_come, final, met, by_hard = notes.T
    ends = Ends(rows, points, scores, cards_left)
    hidden, plain = network_inputs(name, ends)
    inputs = np.column_stack([hidden, plain, gain_inputs(ends) * by_hard[:, None]])
    # A unit that is nearly always idle must not get a large weight.
    sizes = hidden.var(axis=0) + 0.1 * hidden.var(axis=0).mean()
    of_plain = np.full(inputs.shape[1] - len(sizes), _RIDGE_OF_PLAIN)
    ridge, ridge_of_met = (
        np.diag(np.concatenate([sizes * share * len(rows), of_plain]))
        for share in (_RIDGE_WITH_RIVALS if "players" in MODES[name] else _RIDGE, _RIDGE_OF_MET)
    )

    solve = np.linalg.inv(inputs.T @ inputs + ridge)
    of_points, of_met = solve @ (final @ inputs), np.zeros(len(solve))
    for number in range(_PASSES):
        of_points = solve @ (_returns(inputs @ of_points, final, to_come) @ inputs)
        chances = sigmoid(inputs @ of_met)
        wanted = _returns(chances, met, to_come) if number > _PASSES // 4 else met
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + ridge_of_met
        step = np.linalg.solve(curvature, (wanted - chances) @ inputs - ridge_of_met @ of_met)
        # Where nearly every game meets the conditions, a full step can overshoot without end.
        before = _loss(of_met, inputs, wanted, ridge_of_met)
        while _loss(of_met + step, inputs, wanted, ridge_of_met) > before:
            step /= 2
        of_met += step

    kept = met > 0
    surplus = (final - inputs @ of_points)[kept]
    shifting = shift_inputs(ends, sigmoid(inputs @ of_met))[kept]
    of_shift = _regress(shifting, surplus)
    distances = np.abs(surplus - shifting @ of_shift) / _MEAN_DISTANCE
    return Head(of_points, of_met, of_shift, _regress(time_inputs(ends)[kept], distances))


def _loss(weights: Doubles, inputs: Doubles, wanted: Doubles, ridge: Doubles) -> float:
    """The cross-entropy of a logistic regression, with its penalty."""
    logits = inputs @ weights
    return float((np.logaddexp(0, logits) - wanted * logits).sum() + weights @ ridge @ weights / 2)


def _returns(estimates: Doubles, results: Doubles, turns_to_come: Doubles) -> Doubles:
    """What each turn should predict: a mix of the later turns' estimates and the result."""
    wanted = results.copy()
    for turns in range(1, int(turns_to_come.max()) + 1):
        (at,) = np.nonzero(turns_to_come == turns)
        wanted[at] = estimates[at + 1] + _LAMBDA * (wanted[at + 1] - estimates[at + 1])
    return wanted


def _regress(inputs: Doubles, wanted: Doubles) -> Doubles:
    ridged = inputs.T @ inputs + np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(ridged, wanted @ inputs), float)
