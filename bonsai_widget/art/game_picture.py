"""A still picture of a whole game, with only what every player may see."""

from collections import Counter
from math import ceil

from ..engine.cards import CHOICE_SLOT, FACE_DOWN, SLOT_CHOICES, SLOT_TILES
from ..engine.game import Game
from ..engine.goals import Goal
from ..engine.parsing.text import shortened
from ..engine.position import Phase, Player, Position
from ..engine.printing import standing, title
from ..engine.scoring import score
from ..engine.setup import Setup
from ..engine.tiles import KINDS
from ..locales import Text
from .geometry import placement
from .markup import figures, framed, icon, stamp, tag
from .palette import CARD_PAPER, FAINT_INK, GLAZES, INK
from .pictures import document, plain, trees_markup

_WIDTH = 760
_GAP = 12
_TOP = 196  # of the players' panels
_HEAD, _FOOT = 40, 100  # of a panel, above and below its trees
_TALLEST = 300  # of the trees


def game_svg(game: Game, language: str = "en") -> str:
    """The market, the goals, and each player's trees, hand, cards and score."""
    setup, position = game.setup, game.position
    heading, state = title(setup).say(language), standing(setup, position).say(language)
    body = _text(shortened(heading, 34, drawn=True), 0, 14, 16, font_weight="bold")
    body += _text(shortened(state, 54, drawn=True), _WIDTH, 14, 14, text_anchor="end")
    body += _market(position, language) + _goals(position.goals)

    columns = min(len(position.players), 2)
    width = (_WIDTH + _GAP) / columns - _GAP
    drawn = [trees_markup(player.trees, seat) for seat, player in enumerate(position.players)]
    # One scale for all, so that the trees can be compared.
    scale = min(min(1, (width - 2 * _GAP) / box[2], _TALLEST / box[3]) for _, box in drawn)
    y: float = _TOP
    for first in range(0, len(position.players), columns):
        row = drawn[first : first + columns]
        height = _HEAD + ceil(scale * max(box[3] for _, box in row)) + _FOOT
        for column, (trees, (_, top, across, down)) in enumerate(row):
            seat = first + column
            panel = _panel(setup, position, seat, width, height, language)
            corner = (width - scale * across) / 2, height - _FOOT - scale * (top + down)
            panel += tag("g", trees, transform=placement(*corner, scale))
            body += tag("g", panel, transform=placement(column * (width + _GAP), y))
        y += height + _GAP
    name = Text("picture.game", title=heading, state=state).say(language)
    return document(name, (0, 0, _WIDTH, y - _GAP), body)


def _market(position: Position, language: str) -> str:
    left = Text("picture.deck", n=len(position.deck)).say(language)
    body = _card("back" if position.deck else None, 0) + _text(left, 42, 172, text_anchor="middle")
    for slot, card in enumerate(position.market, 1):
        x = 8 + 92 * slot
        body += _card(card, x)
        tiles, reach = SLOT_TILES[slot - 1], 15
        if slot == CHOICE_SLOT:
            tiles, reach = SLOT_CHOICES, 25
            body += _text(Text("picture.or").say(language), x + 42, 172, text_anchor="middle")
        for kind, side in zip(tiles, (-1, 1), strict=False):
            body += icon(kind, x + 42 + side * reach, 167, 28)
    return body


def _card(name: str | None, x: float) -> str:
    if name:
        return framed(f"card-{name}", x, 30, 84, 117.6)
    pen = {"fill": "none", "stroke": FAINT_INK, "stroke_dasharray": "4 4"}
    return tag("rect", "", x=x, y=30, width=84, height=117.6, rx=6, opacity=0.5, **pen)


def _goals(goals: tuple[Goal, ...]) -> str:
    return "".join(
        framed(f"goal-{goal}", _WIDTH - 222 + 76 * (at % 3), 30 + 53 * (at // 3), 70, 49)
        for at, goal in enumerate(goals)
    )


def _panel(
    setup: Setup, position: Position, seat: int, width: float, height: float, language: str
) -> str:
    player, over = position.players[seat], position.phase is Phase.OVER
    secret = len(position.players) > 1 and not over
    points = score(player)
    total = points.total - points.parchment if secret else points.total
    edge = GLAZES[seat] if seat == position.seat and not over else "#e2d8c0"
    name = shortened(setup.label(seat).say(language), 24, drawn=True)
    return (
        tag("rect", width=width, height=height, rx=8, fill=CARD_PAPER, stroke=edge)
        + stamp("little-pot", 24, 20, fill=GLAZES[seat])
        + _text(name, 44, 26, 15, font_weight="bold")
        + _text(Text("picture.points", n=total).say(language), width - _GAP, 26, text_anchor="end")
        + tag("g", _hand(player) + _claims(player, width), transform=placement(0, height - 78))
        + tag("g", _cards(player, secret, width), transform=placement(_GAP, height - 54))
    )


def _hand(player: Player) -> str:
    held = [(kind, count) for kind, count in zip(KINDS, player.hand, strict=True) if count]
    return stamp("palm", 28, 0, 0.55) + "".join(
        icon(kind, 62 + 42 * at, 0, 25) + figures(str(count), 82 + 42 * at, 2, 10)
        for at, (kind, count) in enumerate(held)
    )


def _claims(player: Player, width: float) -> str:
    return "".join(
        framed(f"goal-{claim.goal}", width - 57 - 48 * at, -16, 45, 31.5)
        for at, claim in enumerate(reversed(player.claims))
    )


def _cards(player: Player, secret: bool, width: float) -> str:
    """The Seishi tile, then each pile of like cards with its count."""
    piles = Counter(
        "card-back" if secret and card.family in FACE_DOWN else f"card-{card}"
        for card in sorted(player.cards, key=lambda card: (card.family in FACE_DOWN, card))
    )
    step = min(35, (width - 2 * _GAP - 32) / max(len(piles), 1))
    body = ""
    for at, (name, count) in enumerate([("seishi", 1), *piles.items()]):
        body += framed(name, at * step, 0, 32, 44.8)
        if count > 1:
            body += tag("circle", cx=at * step + 8, cy=4, r=7.5, fill=INK)
            body += figures(str(count), at * step + 8, 4, 7.5, CARD_PAPER)
    return body


def _text(words: str, x: float, y: float, size: int = 14, **style: str) -> str:
    return tag("text", plain(words), x=x, y=y, font_size=size, fill=INK, **style)
