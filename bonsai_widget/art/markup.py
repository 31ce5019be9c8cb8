"""Small pieces of SVG text."""

from collections.abc import Mapping
from html import escape

from .geometry import placement, rounded
from .palette import INK

Attributes = Mapping[str, str | float]

# Figures are pen strokes in a box of 10 by 16, so that they look the same whatever the fonts.
FIGURES = {
    "0": "M5 0C-1 0-1 16 5 16S11 0 5 0z",
    "1": "M2 3 6 0v16",
    "2": "M1 3C3-2 11 0 8.5 6Q7 9.5 1 16h8.5",
    "3": "M1 1.5C8-3 12 6 4.5 7.5 13 8 9 19.5 .8 14.5",
    "4": "M7.5 16V0L.3 11.5H10",
    "5": "M8.5 0H2.3L1.5 7C12 3.5 12 19.5 1 15",
    "6": "M7.5 0C-1 3-1 16 5 16S11 2.5 1.2 8.5",
    "7": "M.8 0h8.7Q5 8 4 16",
    "8": "M5 7.3C-.5 5 1 0 5 0s5.5 5 0 7.3C-1.5 10 .5 16 5 16s6.5-6 0-8.7z",
    "9": "M2.5 16C11 13 11 0 5 0S-1 13.5 8.8 7.5",
    "+": "M1 8.5h8M5 4.5v8",
    "×": "M2 5.5l6 6M8 5.5l-6 6",
}


def element(tag: str, attributes: Attributes, content: str = "") -> str:
    written = "".join(
        f' {name}="{escape(value) if isinstance(value, str) else rounded(value, 2)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def tag(name: str, content: str = "", **attributes: str | float) -> str:
    """An element whose attributes are keywords: `stroke_width` gives `stroke-width`."""
    return element(name, {key.replace("_", "-"): v for key, v in attributes.items()}, content)


def symbol(name: str, width: int, height: int, *content: str) -> str:
    return tag("symbol", "".join(content), id=f"bz-{name}", viewBox=f"0 0 {width} {height}")


def stamp(name: str, x: float, y: float, scale: float = 1, **attributes: str | float) -> str:
    """A sprite that is drawn round its origin, with that origin at x, y."""
    return tag("use", "", href=f"#bz-{name}", transform=placement(x, y, scale), **attributes)


def framed(name: str, x: float, y: float, width: float, height: float) -> str:
    """A symbol, fitted into a box."""
    return tag("use", href=f"#bz-{name}", x=x, y=y, width=width, height=height)


def icon(name: str, x: float, y: float, size: float) -> str:
    """A square symbol, centred on x, y."""
    return framed(name, x - size / 2, y - size / 2, size, size)


def figures(text: str, x: float, y: float, height: float, colour: str = INK) -> str:
    """Digits and signs, centred on x, y."""
    scale = height / 16
    strokes = "".join(
        tag("use", href=f"#bz-figure{ord(figure)}", x=12 * at) for at, figure in enumerate(text)
    )
    left = x - (6 * len(text) - 1) * scale
    return tag("g", strokes, transform=placement(left, y - height / 2, scale), stroke=colour)


def figure_sprites() -> list[str]:
    pen = {"stroke_width": "2.6", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return [
        tag("path", id=f"bz-figure{ord(figure)}", d=strokes, fill="none", **pen)
        for figure, strokes in FIGURES.items()
    ]
