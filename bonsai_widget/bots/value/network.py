"""The value network: from a row of counts, the points that are still to come."""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .features import Features
from .inputs import ONE, Layout

Floats = NDArray[np.float32]
Rows = NDArray[np.uint8]
Product = Callable[[Floats, Floats], Floats]

WEIGHTS = Path(__file__).with_name("weights")
#: The output's unit, in points.
SCALE = 30.0
_BLOCK = 256
# BLAS starts threads for a product of more multiplications than this. On matrices as small as
# ours, threads cost more time than they save.
_ONE_THREAD = 2**18
_PIECE = 16
_HAS_BLAS = sys.platform != "emscripten"

_ZERO, _ONE = np.float32(0), np.float32(1)


def as_rows(rows: Sequence[bytes]) -> Rows:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1 if rows else 0)


def _product_without_blas(left: Floats, right: Floats) -> Floats:
    """A matrix product that is several times as fast as `@` in a browser."""
    product: Floats = np.einsum("ij,jk->ik", np.ascontiguousarray(left), np.asfortranarray(right))
    return product


def _product_in_pieces(left: Floats, right: Floats) -> Floats:
    """A matrix product, in pieces so small that BLAS works each on one thread."""
    (rows, inner), columns = left.shape, right.shape[1]
    if rows * inner * columns <= _ONE_THREAD:
        return left @ right
    padded = np.zeros((rows + -rows % _PIECE, inner), np.float32)
    padded[:rows] = left
    pieces = padded.reshape(-1, _PIECE, inner)
    width = _ONE_THREAD // (_PIECE * inner) // _PIECE * _PIECE
    parts = [pieces @ right[:, start : start + width] for start in range(0, columns, width)]
    return np.concatenate(parts, axis=2).reshape(-1, columns)[:rows]


_serial_product = _product_in_pieces if _HAS_BLAS else _product_without_blas


class Encoder:
    """Turns each count and each ratio into ramps that rise from 0 to 1 between its knots."""

    def __init__(self, layout: Layout) -> None:
        fields = [*layout.row.values(), *(ratio.knots for ratio in layout.ratios)]
        ramps = [(field, *ends) for field, knots in enumerate(fields) for ends in pairwise(knots)]
        self.inputs = len(ramps)
        self._field = np.array([field for field, _, _ in ramps])
        self._start = np.array([[start] for _, start, _ in ramps], np.float32)
        self._slope = np.array([[1 / (stop - start)] for _, start, stop in ramps], np.float32)
        sums = [terms for ratio in layout.ratios for terms in (ratio.top, ratio.times, ratio.over)]
        used = sorted({name for terms in sums for name in terms} - {ONE})
        self._used = np.array([list(layout.row).index(name) for name in used])
        self._terms = np.array([[terms.get(n, 0) for n in used] for terms in sums], np.float32)
        self._constants = np.array([[terms.get(ONE, 0)] for terms in sums], np.float32)

    def encode(self, rows: Rows) -> Floats:
        # Transposed, so that picking an input copies one block of memory.
        counts = rows.T.astype(np.float32, order="C")
        sums = _serial_product(self._terms, counts.take(self._used, axis=0)) + self._constants
        ratios = sums[::3] * sums[1::3] / sums[2::3]
        inputs: Floats = np.concatenate((counts, ratios)).take(self._field, axis=0)
        inputs -= self._start
        inputs *= self._slope
        return inputs.clip(_ZERO, _ONE, out=inputs).T


encoder_for = cache(Encoder)


class Network:
    """Layers of rectified units. `layers` holds each one's weights, then its biases.

    In a process whose BLAS has one thread, `np.matmul` is the quicker `times`.
    """

    def __init__(
        self, layers: Sequence[Floats], layout: Layout, times: Product = _serial_product
    ) -> None:
        self._layout, self._encoder, self._times = layout, encoder_for(layout), times
        self.layers = list(layers)

    def activations(self, rows: Rows) -> list[Floats]:
        """The inputs, each hidden layer, and the output."""
        found = [self._encoder.encode(rows)]
        for index in range(0, len(self.layers), 2):
            units = self._times(found[-1], self.layers[index])
            units += self.layers[index + 1]
            if index + 2 < len(self.layers):
                np.maximum(units, _ZERO, out=units)
            found.append(units)
        return found

    def outputs(self, rows: Rows) -> Floats:
        """The last layer, worked out in blocks that fit the cache."""
        blocks = [rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK)]
        return np.concatenate([self.activations(block)[-1] for block in blocks])

    def evaluate_rows(self, rows: Rows) -> Floats:
        return self.outputs(rows)[:, 0] * np.float32(SCALE)

    def evaluate(self, batch: list[Features]) -> list[float]:
        values: list[float] = self.evaluate_rows(as_rows([one.row for one in batch])).tolist()
        return values

    def value_only(self) -> "Network":
        """The network without the outputs that only help it to learn."""
        *hidden, weights, biases = self.layers
        return Network([*hidden, weights[:, :1], biases[:1]], self._layout)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *[layer.astype(np.float16) for layer in self.layers])

    @classmethod
    def load(cls, path: Path, layout: Layout) -> "Network":
        with np.load(path, allow_pickle=False) as file:
            layers = [file[name].astype(np.float32) for name in file.files]
        return cls(layers if _HAS_BLAS else [*map(np.asfortranarray, layers)], layout)


@cache
def trained(name: str, layout: Layout) -> Network:
    """One of the networks that ship with the package."""
    return Network.load(WEIGHTS / f"{name}.npz", layout)
