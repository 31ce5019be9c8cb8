"""Means and rates, each with its 95% confidence interval."""

from math import nan, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

_Z = 1.959964
# Student's t for 1 to 4 degrees of freedom, where the series in `_t` is too coarse.
_FIRST_T = (12.7062, 4.3027, 3.1824, 2.7764)


class Estimate(NamedTuple):
    """A figure and the ends of its 95% interval. They are NaN where the games are too few."""

    value: float
    low: float
    high: float

    def __format__(self, form: str) -> str:
        value, low, high = ("-" if np.isnan(n) else format(n, form or ".3g") for n in self)
        return value if low == "-" else f"{value} [{low}, {high}]"

    def __str__(self) -> str:
        return format(self)


def mean(values: ArrayLike) -> Estimate:
    """The mean of independent values, with Student's interval."""
    sample = np.asarray(values, dtype=float).ravel()
    if len(sample) < 2:
        return Estimate(float(sample[0]) if len(sample) else nan, nan, nan)
    centre = float(sample.mean())
    reach = _t(len(sample) - 1) * float(sample.std(ddof=1)) / sqrt(len(sample))
    return Estimate(centre, centre - reach, centre + reach)


def rate(outcomes: ArrayLike) -> Estimate:
    """The share of outcomes that are true, with Wilson's interval, which holds at 0 and 1 too."""
    sample = np.asarray(outcomes, dtype=bool).ravel()
    if not (n := len(sample)):
        return Estimate(nan, nan, nan)
    share = float(sample.mean())
    centre = (share + _Z**2 / (2 * n)) / (1 + _Z**2 / n)
    reach = _Z * sqrt(share * (1 - share) / n + (_Z / (2 * n)) ** 2) / (1 + _Z**2 / n)
    low = centre - reach if share > 0 else 0.0
    return Estimate(share, low, centre + reach if share < 1 else 1.0)


def _t(freedom: int) -> float:
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    # The Cornish-Fisher series, good to three places from here on.
    terms = (_Z, 2.372271, 2.822499, 2.555850, 1.589534)
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
