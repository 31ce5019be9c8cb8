"""A tree as flat shapes, cell by cell, for the page and the still pictures alike."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypedDict

from ..engine.grid import BUD, Cell, neighbours
from ..engine.tiles import Kind
from ..engine.tree import Tree
from .geometry import bearing, centre, jitter, placement, points, unit
from .palette import COLOURS, GLAZES
from .trunk import Bough, grow, roots

Shape = tuple[str, dict[str, str | float]]

#: How many different pads of foliage there are.
PADS = 3
_POT_CORNERS = (-81 - 13j, 121 + 81j)
_REACH = 25 + 24j  # of a tile's art, from its cell's centre


class Part(TypedDict):
    key: str
    cell: Cell | None
    shapes: list[Shape]


class Scene(TypedDict):
    box: list[float]
    parts: list[Part]


def tree_scene(tree: Tree, glaze: int = 0) -> Scene:
    """The tree in its pot, as parts in paint order. The parts are shared: don't change them."""
    if glaze not in range(len(GLAZES)):
        raise ValueError(f"glaze must be from 0 to {len(GLAZES) - 1}, not {glaze!r}")
    pot = _part("pot", None, ("use", {"href": "#bz-pot", "fill": GLAZES[glaze]}))
    moss = _part("moss", None, ("use", {"href": "#bz-moss"}))
    return {"box": bounds(list(tree.tiles())), "parts": [pot, *_tiles(tree), moss]}


def bounds(cells: list[Cell]) -> list[float]:
    """The x, y, width and height of the box round the pot and these cells."""
    corners = [*_POT_CORNERS, *(centre(cell) + way * _REACH for cell in cells for way in (-1, 1))]
    xs, ys = [round(c.real) for c in corners], [round(c.imag) for c in corners]
    return [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]


@lru_cache(maxsize=128)
def _tiles(tree: Tree) -> list[Part]:
    tiles = tree.tiles()
    cells = sorted(tiles, key=lambda cell: (-cell[1], cell[0]))
    leaves = {cell for cell in cells if tiles[cell] is Kind.LEAF}
    trunk = grow({cell for cell in cells if tiles[cell] is Kind.WOOD}, leaves)
    # Stalks go behind the pads and twigs behind the wood, so each seems to grow from the next.
    return [
        *(_flower(cell, leaves) for cell in cells if tiles[cell] is Kind.FLOWER),
        *(_fruit(cell, leaves) for cell in cells if tiles[cell] is Kind.FRUIT),
        *(_leaf(cell, trunk) for cell in cells if cell in leaves),
        *(_wood(cell, tuple(boughs)) for cell, boughs in trunk.items()),
    ]


@lru_cache(maxsize=512)
def _wood(cell: Cell, boughs: tuple[Bough, ...]) -> Part:
    main = boughs[0]
    outline = "".join(bough.outline() for bough in boughs)
    if cell == BUD:
        outline += roots(main)
    lit = 1 if (main.heading() * 1j * (1 - 2j)).real < 0 else -1  # the side that faces up and left
    shadow = "".join(bough.streak(0, 1, -0.55 * lit, 0.3) for bough in boughs)
    body: dict[str, str | float] = {"d": outline, "fill": COLOURS["wood"], "stroke": "#43291b"}
    return _part(
        Kind.WOOD,
        cell,
        ("path", body | {"stroke-width": 2, "paint-order": "stroke"}),
        ("path", {"d": shadow, "fill": "#63432c"}),
        _sprite("bark", main.at(0.45), bearing(main.heading())),
    )


def _leaf(cell: Cell, trunk: Mapping[Cell, list[Bough]]) -> Part:
    # A leaf is drawn on top of its twig, so the twig starts from the lowest wood beside it.
    hosts = (near for near in neighbours(cell) if near in trunk)
    host = min(hosts, key=lambda host: (host[1], abs(centre(host))), default=None)
    return _pad(cell, None if host is None else trunk[host][0])


@lru_cache(maxsize=512)
def _pad(cell: Cell, bough: Bough | None) -> Part:
    here = centre(cell)
    pad = _sprite(f"pad{int(abs(jitter(cell)) * 99) % PADS}", here)
    if bough is None or abs(bough.end - here) < 18:  # the limb itself may end in this pad
        return _part(Kind.LEAF, cell, pad)
    foot = bough.at(0.45)
    side = unit(here - foot) * 3.5j
    bend = (foot + here) / 2 + 7j + (4 if here.real > foot.real else -4)
    curves = points(bend + side / 2, here, bend - side / 2, foot - side, places=0)
    twig = f"M{points(foot + side, places=0)}Q{curves}"
    return _part(Kind.LEAF, cell, ("path", {"d": twig, "fill": "#7b573b"}), pad)


def _flower(cell: Cell, leaves: set[Cell]) -> Part:
    here = centre(cell)
    for near in neighbours(cell):
        if near in leaves:
            turn = bearing(centre(near) - here) + round(12 * jitter(cell))
            return _part(Kind.FLOWER, cell, _sprite("spray", here, turn))
    return _part(Kind.FLOWER, cell, _sprite("blossom", here))


def _fruit(cell: Cell, leaves: set[Cell]) -> Part:
    ring = neighbours(cell)
    for side in (1, 0, 2, 5, 3, 4):  # from the highest pair of leaves that it touches
        if leaves >= {ring[side], ring[(side + 1) % len(ring)]}:
            return _part(Kind.FRUIT, cell, _sprite(f"hung{side}", centre(cell)))
    return _part(Kind.FRUIT, cell, _sprite("persimmon", centre(cell)))


def _sprite(name: str, at: complex, turn: int = 0) -> Shape:
    href, x, y = f"#bz-{name}", round(at.real), round(at.imag)
    if turn:
        return "use", {"href": href, "transform": f"{placement(x, y)}rotate({turn})"}
    return "use", {"href": href, "x": x, "y": y}


def _part(name: str, cell: Cell | None, *shapes: Shape) -> Part:
    key = name if cell is None else f"{name} {cell[0]},{cell[1]}"
    return {"key": key, "cell": cell, "shapes": list(shapes)}
