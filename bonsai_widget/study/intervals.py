"""Means and rates, each with its 95% confidence interval."""

from math import nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_Z = 1.959964
#: Fewer values say next to nothing about their own spread.
FEWEST = 5


class Interval(NamedTuple):
    """A figure and the ends of its 95% interval. They are NaN where the games are too few."""

    value: float
    low: float
    high: float

    def __format__(self, form: str) -> str:
        value, low, high = ("-" if np.isnan(n) else format(n, form or ".3g") for n in self)
        # Ends that round to one number would claim a certainty that no sample gives.
        return value if low == high else f"{value} [{low}, {high}]"

    def __str__(self) -> str:
        return format(self)


def mean(values: ArrayLike) -> Interval:
    """The mean of independent values, with Student's interval.

    There is no interval for fewer than five values, or for values that are all equal.
    """
    sample = np.asarray(values, dtype=float).ravel()
    if len(sample) < FEWEST or sample.min() == sample.max():
        return Interval(float(sample.mean()) if len(sample) else nan, nan, nan)
    centre = float(sample.mean())
    reach = _t(len(sample) - 1) * float(sample.std(ddof=1)) / sqrt(len(sample))
    return Interval(centre, centre - reach, centre + reach)


def mean_score(scores: ArrayLike) -> Interval:
    """The mean of values that can't be negative, with an interval that stops at 0."""
    estimate = mean(scores)
    return estimate._replace(low=0.0) if estimate.low < 0 else estimate


def rate(outcomes: ArrayLike) -> Interval:
    """The share of outcomes that are true, with Wilson's interval, which holds at 0 and 1 too."""
    sample = np.asarray(outcomes, dtype=bool).ravel()
    if not (n := len(sample)):
        return Interval(nan, nan, nan)
    share = float(sample.mean())
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    reach = _Z * sqrt(share * (1 - share) / n + (_Z / (2 * n)) ** 2) / (1 + _Z**2 / n)
    low = centre - reach if share > 0 else 0.0
    return Interval(share, low, centre + reach if share < 1 else 1.0)


def _t(freedom: int) -> float:
    """Student's t, by the Cornish-Fisher series: good to three places from 4 degrees of freedom."""
    terms = (_Z, 2.372271, 2.822499, 2.555850, 1.589534)
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
