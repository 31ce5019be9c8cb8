"""The faces of the cards: a family's picture above, and the card's effect in signs below.

A palm means the hand, an arrow onto a cell means placing, and a gold seal means points.
"""

from collections.abc import Sequence

from ..engine.cards import SEISHI_LIMIT, SEISHI_SYMBOLS, TOOL_ROOM, Card
from ..engine.tiles import KINDS
from .markup import figures, framed, icon, stamp, symbol, tag
from .palette import CARD_PAPER, FAINT_INK, FAMILY_COLOURS

CARD_SIZE = (100, 140)

_NIGHT = "#35506b"
_GOLD = "#d9bf77"
_EMBLEMS = {
    "tool": stamp("shears", 20, 20, 0.82, stroke="#333d45"),
    "growth": stamp("sprout", 20, 21, 0.85),
    "master": stamp("elder", 20, 19.5, 0.85),
    "helper": stamp("youth", 20, 21, 0.9),
    "parchment": stamp("scroll", 20, 20, 0.78),
}


def card_sprites() -> list[str]:
    return [
        *(_family(family) for family in FAMILY_COLOURS),
        *(_blank(family, colour) for family, colour in FAMILY_COLOURS.items()),
        *(_face(f"card-{card}", card.family, _effect(card)) for card in Card),
        _blank("seishi", FAINT_INK),
        _seishi(),
        *_sea(),
        _back(),
    ]


def _family(family: str) -> str:
    colour = FAMILY_COLOURS[family]
    ground = tag("rect", x=1, y=1, width=38, height=38, rx=8, fill=colour)
    wash = tag("rect", x=3, y=3, width=34, height=34, rx=6, fill=CARD_PAPER, opacity=0.72)
    return symbol(f"family-{family}", 40, 40, ground, wash, _EMBLEMS[family])


def _blank(family: str, colour: str) -> str:
    edge = tag("rect", width=100, height=140, rx=7, fill=colour)
    paper = tag("rect", x=3, y=3, width=94, height=134, rx=4.5, fill=CARD_PAPER)
    return tag(
        "g", edge + paper + framed(f"picture-{family}", 5, 5, 90, 68), id=f"bz-blank-{family}"
    )


def _face(name: str, family: str, effect: str) -> str:
    return symbol(name, *CARD_SIZE, tag("use", href=f"#bz-blank-{family}"), effect)


def _effect(card: Card) -> str:
    tiles = [str(kind) for kind in card.tiles] or ["any"]
    match card.family:
        case "tool":
            return _hand_limit(f"+{TOOL_ROOM}", 105)
        case "growth":
            return figures("+", 22, 102, 34) + icon(tiles[0], 58, 94, 40) + stamp("place", 58, 125)
        case "master":
            return _row(tiles, 95) + stamp("palm", 50, 123)
        case "helper":
            return _placing([tiles[0], "any"])
    counted = str(card.counts)
    return (
        stamp("points", 23, 105)
        + figures(str(card.points), 23, 105, 17)
        + figures("×", 47, 105, 18)
        + icon(f"family-{counted}" if counted in FAMILY_COLOURS else counted, 74, 105, 39)
    )


def _hand_limit(amount: str, y: float) -> str:
    return figures(amount, 50, y - 12, 24) + stamp("palm", 50, y + 16, 1.15)


def _columns(count: int) -> list[float]:
    step = 42 if count < 3 else 30
    return [50 + step * (at - (count - 1) / 2) for at in range(count)]


def _row(tiles: Sequence[str], y: float) -> str:
    size = 38 if len(tiles) < 3 else 30
    return "".join(
        icon(tile, x, y, size) for tile, x in zip(tiles, _columns(len(tiles)), strict=True)
    )


def _placing(tiles: Sequence[str]) -> str:
    scale, y = (1, 125) if len(tiles) < 3 else (0.74, 123)
    return _row(tiles, 95) + "".join(stamp("place", x, y, scale) for x in _columns(len(tiles)))


def _seishi() -> str:
    symbols = zip([*KINDS, "any"], SEISHI_SYMBOLS, strict=True)
    tiles = [tile for tile, count in symbols for _ in range(count)]
    return _face("seishi", "seishi", _hand_limit(str(SEISHI_LIMIT), 39) + _placing(tiles))


def _sea() -> list[str]:
    """Rows of overlapping waves, for the back of the cards."""
    row = "".join(tag("use", href="#bz-wave", x=28 * at) for at in range(5))
    rows = "".join(tag("use", href="#bz-waves", x=3 - 14 * (at % 2), y=9 * at) for at in range(17))
    return [
        tag("g", row, id="bz-waves", fill=_NIGHT, stroke="#5f7d98"),
        symbol("sea", 90, 130, rows),
    ]


def _back() -> str:
    return symbol(
        "card-back",
        *CARD_SIZE,
        tag("rect", width=100, height=140, rx=7, fill=_NIGHT),
        framed("sea", 5, 5, 90, 130),
        tag("rect", x=5, y=5, width=90, height=130, rx=3, fill="none", stroke=_GOLD),
        tag("circle", cx=50, cy=70, r=30, fill=CARD_PAPER, stroke=_GOLD, stroke_width=2),
        icon("logo", 50, 69, 44),
    )
