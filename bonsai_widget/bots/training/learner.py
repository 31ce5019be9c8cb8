"""Fitting the network to remembered games: TD(λ) targets, and Adam."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..value.inputs import Layout
from ..value.network import SCALE, Floats, Network, Rows, encoder_for
from ..value.outputs import OUTPUTS, Tallies, final_tallies, slopes
from .selfplay import Episode

HIDDEN = (128, 48)
_BATCH = 512
_LAMBDA = 0.3
_MOMENTUM, _SMOOTHING, _DECAY = 0.9, 0.99, 0.15
_AVERAGING = 0.003


class Targets(NamedTuple):
    """Positions, and what a network should say of each."""

    rows: Rows
    tallies: Tallies
    #: The value to come, in the output's unit.
    values: Floats
    final_tallies: Floats

    def only(self, at: NDArray[np.intp]) -> "Targets":
        return Targets(self.rows[at], self.tallies[at], self.values[at], self.final_tallies[at])


def targets(episodes: list[Episode], network: Network) -> Targets:
    """Each row, with what it should predict. Old games are valued by the current network."""
    rows = np.concatenate([episode.rows for episode in episodes])
    tallies = np.concatenate([episode.tallies for episode in episodes])
    points, regrets, ends_turn = np.concatenate([episode.notes for episode in episodes]).T
    outputs = network.outputs(rows)
    # The value, and then the tally.
    estimates = np.column_stack([outputs[:, 0] * SCALE + points, final_tallies(outputs, tallies)])
    wanted, at = np.empty_like(estimates), len(rows)
    for episode in reversed(episodes):
        result = episode.result
        for _ in range(len(episode.rows)):
            at -= 1
            wanted[at] = result
            if ends_turn[at]:
                result = estimates[at] + _LAMBDA * (result - estimates[at])
                result[0] += regrets[at]
    return Targets(rows, tallies, (wanted[:, 0] - points) / np.float32(SCALE), wanted[:, 1:])


class Learner:
    """A network in training. `average` is its running mean, which plays better than it does."""

    def __init__(self, seed: int, layout: Layout, weight_of_parts: float) -> None:
        self._weight_of_parts = weight_of_parts
        size = encoder_for(layout).inputs
        rng = np.random.default_rng(seed)
        layers: list[Floats] = []
        for inputs, units in pairwise((size, *HIDDEN, OUTPUTS)):
            weights = rng.normal(0, 0.5 / inputs**0.5, (inputs, units))
            layers += [weights.astype(np.float32), np.zeros(units, np.float32)]
        self.network = Network(layers, layout, np.matmul)
        self.average = Network([layer.copy() for layer in layers], layout, np.matmul)
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.full_like(layer, 1e-4) for layer in layers]
        self._centre = np.zeros(size, np.float32)

    def arrays(self) -> list[Floats]:
        """The arrays that a checkpoint must keep."""
        layers = self.network.layers + self.average.layers
        return [*layers, *self._means, *self._squares, self._centre]

    def learn(self, wanted: Targets, rate: float, seed: int) -> None:
        """Go through the rows once, in a random order."""
        order = np.random.default_rng(seed).permutation(len(wanted.rows))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            self._step(wanted.only(batch), rate)

    def _step(self, wanted: Targets, rate: float) -> None:
        layers = self.network.layers
        *inputs, output = self.network.activations(wanted.rows)
        of_parts = slopes(output, wanted.tallies, wanted.final_tallies) * self._weight_of_parts
        slope = np.column_stack([output[:, 0] - wanted.values, of_parts])
        slope = slope.clip(-1, 1) / np.float32(len(slope))
        # Learning from centred inputs is several times quicker. The biases make up for the shift.
        self._centre += 0.05 * (inputs[0].mean(axis=0) - self._centre)
        inputs[0] -= self._centre
        for depth in reversed(range(len(inputs))):
            of_weights, of_biases = inputs[depth].T @ slope, slope.sum(axis=0)
            weights, biases = layers[2 * depth : 2 * depth + 2]
            if depth:
                slope = (slope @ weights.T) * (inputs[depth] > 0)
            change = rate * (self._adam(2 * depth, of_weights) + _DECAY * weights)
            weights -= change
            biases -= rate * self._adam(2 * depth + 1, of_biases)
            if not depth:
                biases += self._centre @ change
        for mean, layer in zip(self.average.layers, layers, strict=True):
            mean += _AVERAGING * (layer - mean)

    def _adam(self, index: int, gradient: Floats) -> Floats:
        mean, square = self._means[index], self._squares[index]
        gradient += 1e-12  # or an idle unit's numbers shrink to denormals, which are very slow
        mean += (1 - _MOMENTUM) * (gradient - mean)
        square += (1 - _SMOOTHING) * (gradient * gradient - square)
        direction: Floats = np.divide(mean, np.sqrt(square) + 1e-6, dtype=np.float32)
        return direction
