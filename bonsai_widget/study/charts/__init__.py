"""Charts of games and of simulations. Each is a plain plotly Figure, in "en" or "zh"."""

from .mistakes import losses
from .scores import breakdown, compare
from .spread import distribution, win_rates
from .tree import tree_points
from .turns import timeline

__all__ = [
    "breakdown",
    "compare",
    "distribution",
    "losses",
    "timeline",
    "tree_points",
    "win_rates",
]
