"""Rounding the parts of a figure, so that they still add up to it."""

from collections.abc import Mapping


def tenths(parts: Mapping[str, float], total: float) -> dict[str, float]:
    """The parts to one decimal. `total` is their sum, already rounded."""
    rounded = {name: round(10 * points) for name, points in parts.items()}
    while short := round(10 * total) - sum(rounded.values()):
        step = 1 if short > 0 else -1
        rounded[max(parts, key=lambda name: step * (10 * parts[name] - rounded[name]))] += step
    return {name: count / 10 for name, count in rounded.items()}
