"""Charts of games and simulations, in "en" or "zh". All but `trees` are plain plotly Figures."""

from .forecasts import forecast
from .gallery import trees
from .score_history import timeline
from .scores import breakdown, compare
from .simulations import distribution, win_rates
from .stages import renouncing, worth
from .tree import tree_points
from .turn_losses import losses

__all__ = [
    "breakdown",
    "compare",
    "distribution",
    "forecast",
    "losses",
    "renouncing",
    "timeline",
    "tree_points",
    "trees",
    "win_rates",
    "worth",
]
