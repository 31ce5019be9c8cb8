"""Points on the picture, as complex numbers: x is the real part, and y, downwards, the other."""

from cmath import phase
from math import degrees
from zlib import crc32

from ..engine.grid import Cell

CELL_WIDTH = 40
ROW_HEIGHT = 34.64


def centre(cell: Cell) -> complex:
    q, r = cell
    return complex(CELL_WIDTH / 2 * (2 * q + r), -ROW_HEIGHT * r)


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def bearing(vector: complex) -> int:
    return round(degrees(phase(vector)))


def jitter(*key: object) -> float:
    """A fixed number from -1 to 1 for each key, so that shapes vary but always look the same."""
    return crc32(repr(key).encode()) ** 2 % 2003 / 1001 - 1


def points(*corners: complex, places: int = 1) -> str:
    """Coordinates as a path lists them."""
    numbers = (rounded(n, places) for point in corners for n in (point.real, point.imag))
    return " ".join(map(str, numbers)).replace(" -", "-")


def rounded(value: float, places: int = 1) -> float:
    """A number that is short as text: 3 for 3.02."""
    near = round(value, places)
    return int(near) if near == int(near) else near


def placement(x: float, y: float, scale: float = 1) -> str:
    return f"translate({rounded(x)} {rounded(y)})" + (f"scale({scale:.3g})" if scale != 1 else "")
