"""Pads of foliage, which are clouds of pine needles lit from above, and the fruit among them."""

from cmath import rect
from math import pi

from ..engine.grid import DIRECTIONS
from .geometry import bearing, centre, jitter, placement, points, unit
from .markup import tag
from .scene import PADS

# Where the tufts of needles stand: in the shade, in the middle, and in the light.
_LOW_TUFTS = (-15 + 12j, -5 + 14j, 6 + 13.5j, 16 + 11j)
_MIDDLE_TUFTS = (-14 + 2j, -5 + 5j, 5 + 3j, 14 + 2j)
_HIGH_TUFTS = (-8 - 6j, -1 - 11j, 5 - 5j)


def pad_sprites() -> list[str]:
    return [tag("g", _pad(variant), id=f"bz-pad{variant}") for variant in range(PADS)]


def fruit_sprites() -> list[str]:
    """A fruit for each pair of neighbours that it can hang between, leaning towards them."""
    sprites = []
    for side, direction in enumerate(DIRECTIONS):
        first, second = centre(direction), centre(DIRECTIONS[(side + 1) % len(DIRECTIONS)])
        lean = unit(first + second)
        pose = f"{placement(3 * lean.real, 3 * lean.imag)}rotate({30 * lean.real:.0f})"
        stalks = tag("use", href="#bz-stalks", transform=f"rotate({bearing(first)})")
        fruit = tag("use", href="#bz-persimmon", transform=pose)
        sprites.append(tag("g", stalks + fruit, id=f"bz-hung{side}"))
    return sprites


def _pad(variant: int) -> str:
    shade = _cloud(variant, 7j, 22.5, 24, 8, 12)
    middle = _cloud(variant + PADS, -0.5 + 2.5j, 19, 19, 4.5, 11)
    light = _cloud(variant + 2 * PADS, -2 - 5j, 11.5, 11, 2.5, 8)
    return (
        tag("path", d=shade, fill="#3a6647", stroke="#24452f", stroke_linejoin="round")
        + tag("path", d=middle, fill="#5a8d55")
        + tag("path", d=light, fill="#89b068")
        + _needles(variant, _LOW_TUFTS, "#5f9a58")
        + _needles(variant, _MIDDLE_TUFTS, "#93bf6c")
        + _needles(variant, _HIGH_TUFTS, "#cbe094")
    )


def _cloud(seed: int, middle: complex, side: float, up: float, down: float, bumps: int) -> str:
    """A scalloped dome with a flatter underside."""
    rim = []
    for bump in range(bumps):
        way = rect(1, 2 * pi * (bump + 0.25 * jitter(seed, bump) + seed / PADS) / bumps)
        way *= 1 + 0.07 * jitter(bump, seed)
        rim.append(middle + complex(way.real * side, way.imag * (down if way.imag > 0 else up)))
    arcs = ""
    for start, end in zip(rim, [*rim[1:], rim[0]], strict=True):
        radius = abs(end - start) * (0.85 if end.real < start.real else 0.6)
        arcs += f"A{radius:.1f} {radius:.1f} 0 0 1 {points(end)}"
    return f"M{points(rim[0])}{arcs}z"


def _needles(seed: int, tufts: tuple[complex, ...], colour: str) -> str:
    strokes = ""
    for tuft in tufts:
        foot = tuft + complex(jitter(seed, tuft), jitter(tuft, seed))
        for spread in (-1.1, -0.4, 0.4, 1.1):
            needle = rect(4.6, spread - pi / 2 + tuft.real / 50)
            strokes += f"M{points(foot + needle * 0.2)}l{points(needle * 0.8)}"
    return tag("path", d=strokes, stroke=colour, stroke_width=0.8, stroke_linecap="round")
