"""Fitting the forecasts of the score's parts: a copy of a shipped network learns them by TD(λ)."""

import numpy as np

from ..value.network import Floats, Network, trained
from ..value.outputs import final_tallies
from .learner import Learner, Targets
from .part_games import LAST, PLAYED, Turns
from .recipes import SHIPPED

# Few games are gone through more often, so that there are enough steps of learning.
_LEAST_PASSES, _LEAST_ROWS = 24, 2_000_000
_FIRST_RATE, _LAST_RATE = 0.002, 0.0002
# The first passes learn mostly from how the games ended, since the estimates are worthless yet.
_LAMBDA, _FADING = 0.4, 0.7
_WEIGHT_OF_PARTS = 2.0


def fit(name: str, turns: Turns) -> Network:
    layout = SHIPPED[name].layout
    shipped, learner = trained(name, layout), Learner(0, layout, _WEIGHT_OF_PARTS)
    for network in (learner.network, learner.average):
        for layer, known in zip(network.layers, shipped.layers, strict=True):
            layer[...] = 0
            layer[..., : known.shape[-1]] = known
    # It goes on giving the shipped network's value, so as to keep what that has learned.
    values = shipped.outputs(turns.rows)[:, 0]
    (played,) = np.nonzero(turns.kinds == PLAYED)
    passes = max(_LEAST_PASSES, _LEAST_ROWS // len(played))
    for number, rate in enumerate(np.geomspace(_FIRST_RATE, _LAST_RATE, passes).tolist()):
        # The running mean lags by many passes where there are few games.
        wanted = _returns(learner.network, turns, _LAMBDA + (1 - _LAMBDA) * _FADING**number)
        learner.learn(Targets(turns.rows, turns.tallies, values, wanted).only(played), rate, number)
    return learner.average


def _returns(network: Network, turns: Turns, share: float) -> Floats:
    """What each played turn should predict. A mistake cuts it off from the turns after that."""
    estimates = final_tallies(network.outputs(turns.rows), turns.tallies)
    estimates[turns.kinds == LAST] = turns.tallies[turns.kinds == LAST]
    wanted = estimates.copy()
    is_played = turns.kinds == PLAYED
    (at,) = np.nonzero(is_played[:-1] & ~is_played[1:])
    while len(at):
        wanted[at] = estimates[at + 1] + share * (wanted[at + 1] - estimates[at + 1])
        at = at[(at > 0) & is_played[at - 1]] - 1
    return wanted
