"""Charts of games and of simulations. Each is a plain plotly Figure, in "en" or "zh"."""

from .score_history import timeline
from .scores import breakdown, compare
from .simulations import distribution, win_rates
from .tree import tree_points
from .turn_losses import losses

__all__ = [
    "breakdown",
    "compare",
    "distribution",
    "losses",
    "timeline",
    "tree_points",
    "win_rates",
]
