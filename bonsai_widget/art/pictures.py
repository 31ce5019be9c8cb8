"""Still pictures of a tree, of cards and of goals, each a whole SVG document."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from html import escape
from math import ceil

from ..engine.cards import Card
from ..engine.goals import Goal
from ..engine.grid import BELOW_R, LEFT_X, RIGHT_X, Cell
from ..engine.tiles import KINDS
from ..engine.tree import Tree
from ..locales import Text
from .cards import CARD_SIZE
from .geometry import CELL_WIDTH, ROW_HEIGHT, centre, placement
from .goals import GOAL_SIZE
from .markup import element, framed, stamp, tag
from .palette import COLOURS, FAINT_INK, INK, PAPER
from .scene import bounds, tree_scene
from .sprites import sprites_for

#: Where the pot's side lines and base line run. A tile protrudes if its cell crosses one.
LEFT_LINE = LEFT_X * CELL_WIDTH // 2
RIGHT_LINE = RIGHT_X * CELL_WIDTH // 2
BASE_LINE = round(-(BELOW_R + 1 / 3) * ROW_HEIGHT)

#: The x, y, width and height of a part of a picture.
Box = Sequence[float]

_MARGIN = 14
_GAP = 8
_ILLEGAL = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_FONTS = "Georgia, 'Noto Serif', 'Songti SC', serif"


def tree_svg(
    tree: Tree,
    language: str = "en",
    *,
    glaze: int = 0,
    marks: Iterable[Cell] = (),
    lines: bool = False,
    scale: float = 1.25,
    paper: bool = True,
) -> str:
    """A tree in its pot.

    Args:
        glaze: The pot's colour, by seat.
        marks: Cells to light up, such as `tree.cells_for("fruit")`.
        lines: Whether to draw the pot's side lines and base line.
        scale: Pixels to a unit; a cell is 40 units wide.
        paper: False leaves the background clear.
    """
    marked = list(marks)
    x, y, width, height = box = bounds([*tree.tiles(), *marked])
    body = "".join(_mark(cell) for cell in marked) + _tree_markup(tree, glaze)
    if lines:
        sides = "".join(f"M{side} {y}v{height}" for side in (LEFT_LINE, RIGHT_LINE))
        path = f"{sides}M{x - _GAP} {BASE_LINE}h{width + 2 * _GAP}"
        body = tag("path", d=path, stroke=FAINT_INK, stroke_dasharray="5 4") + body
    return document(_title(tree).say(language), box, body, scale, paper)


def trees_svg(
    trees: Sequence[Tree], language: str = "en", *, glaze: int = 0, mirrored: bool = False
) -> str:
    """A player's trees side by side. `mirrored` flips each one."""
    body, box = trees_markup(trees, glaze, mirrored)
    return document(" ".join(_title(tree).say(language) for tree in trees), box, body, 2)


def trees_markup(trees: Sequence[Tree], glaze: int, mirrored: bool = False) -> tuple[str, Box]:
    """Trees side by side with their pots level, and the box round them."""
    boxes = [bounds(list(tree.tiles())) for tree in trees]
    body, left = "", 0.0
    for tree, (x, _, width, _) in zip(trees, boxes, strict=True):
        flipped = f"{placement(left + x + width, 0)}scale(-1 1)"
        pose = flipped if mirrored else placement(left - x, 0)
        body += tag("g", _tree_markup(tree, glaze), transform=pose)
        left += width + _MARGIN
    top = min(box[1] for box in boxes)
    height = max(box[1] + box[3] for box in boxes) - top
    return body, (0, top, left - _MARGIN, height)


def _title(tree: Tree) -> Text:
    tiles = [Text("picture.count", n=tree.count(kind), kind=kind.label) for kind in KINDS]
    return Text("picture.tree", tiles=tiles, n=tree.score().total)


def cards_svg(cards: Iterable[Card | str], language: str = "en") -> str:
    """Cards side by side, seven to a row."""
    return _rows("card", [Card.read(card) for card in cards], CARD_SIZE, 7, language)


def goals_svg(goals: Iterable[Goal | str], language: str = "en") -> str:
    """Goal tiles side by side, six to a row."""
    return _rows("goal", [Goal.read(goal) for goal in goals], GOAL_SIZE, 6, language, 1.25)


def _tree_markup(tree: Tree, glaze: int) -> str:
    """A tree's shapes over the faint bounds of its cells."""
    cells = "".join(stamp("hex", centre(cell).real, centre(cell).imag) for cell in tree.tiles())
    parts = tree_scene(tree, glaze)["parts"]
    shapes = "".join(element(*shape) for part in parts for shape in part["shapes"])
    return tag("g", cells, fill="#efe8d6", stroke="#ddd2b8", stroke_width=0.8) + shapes


def plain(text: str) -> str:
    """The text in a form that XML can hold."""
    return escape(_ILLEGAL.sub("", text))


def document(title: str, box: Box, body: str, scale: float = 1, paper: bool = True) -> str:
    """The markup on a sheet of paper a little larger than its box, with the sprites it uses."""
    x, y = box[0] - _MARGIN, box[1] - _MARGIN
    width, height = box[2] + 2 * _MARGIN, box[3] + 2 * _MARGIN
    sheet = tag("rect", x=x, y=y, width=width, height=height, rx=10, fill=PAPER) if paper else ""
    content = f"<title>{plain(title)}</title><defs>{sprites_for(body)}</defs>{sheet}{body}"
    # Each picture needs its own ids, as a notebook shows many on one page. Quotes in text are
    # escaped, so only attributes match.
    own = sha256(content.encode()).hexdigest()[:6]
    return tag(
        "svg",
        re.sub(r'( id="| href="#)bz-', rf"\1bz{own}-", content),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{x:g} {y:g} {width:g} {height:g}",
        width=round(width * scale),
        height=round(height * scale),
        role="img",
        style="max-width:100%;height:auto",
        font_family=_FONTS,
        color=INK,
    )


def _mark(cell: Cell) -> str:
    at, green = centre(cell), COLOURS["green"]
    rim = stamp("hex", at.real, at.imag, 0.88, fill="#e3ecc8", stroke=green, stroke_width=1.6)
    return rim + tag("circle", cx=at.real, cy=at.imag, r=3, fill=green)


def _rows(
    noun: str,
    pieces: Sequence[Card | Goal],
    size: tuple[int, int],
    most: int,
    language: str,
    scale: float = 1,
) -> str:
    if not pieces:
        raise ValueError(f"a picture of {noun}s needs at least one {noun}")
    across, down = size[0] + _GAP, size[1] + _GAP
    body = "".join(
        framed(f"{noun}-{piece}", at % most * across, at // most * down, *size)
        for at, piece in enumerate(pieces)
    )
    box = (0, 0, min(len(pieces), most) * across - _GAP, ceil(len(pieces) / most) * down - _GAP)
    title = Text(f"picture.{noun}s", names=[piece.label for piece in pieces])
    return document(title.say(language), box, body, scale)
