"""Where on the tree the points come from."""

import re
from base64 import b64encode
from typing import Any, NamedTuple

import plotly.graph_objects as go

from ...art.geometry import centre
from ...art.palette import CARD_PAPER, COLOURS, INK
from ...art.pictures import tree_svg
from ...engine.grid import Cell
from ...engine.scoring import tile_bonus
from ...engine.tiles import KINDS, WOOD, Kind
from ...engine.tree import Tree
from ...files.any_game import AnyGame, read_game
from .style import Words, empty_chart

_LEGEND = 50
_PIXELS_PER_UNIT = 1.2


class _Badge(NamedTuple):
    at: complex
    own: int
    parchment: int


def tree_points(game: AnyGame, seat: int = 0, language: str = "en") -> go.Figure:
    """A player's tree with each tile's points on it, those from parchments included."""
    say, game = Words(language), read_game(game).copy()
    score, cards = game.score(seat), game.cards(seat)
    badges: dict[Kind, list[_Badge]] = {kind: [] for kind in KINDS}
    images: list[dict[str, Any]] = []
    bottom = 0.0
    # Two pots stand one above the other. Side by side, a phone has no room for their numbers.
    for tree in game.position.players[seat].trees:
        svg = tree_svg(tree, say.language, glaze=seat, paper=False)
        x, y, width, height = map(float, re.findall('viewBox="(.*?)"', svg)[0].split())
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        images.append(
            {"source": source, "x": -width / 2, "y": bottom, "sizex": width, "sizey": height}
        )
        corner = complex(x + width / 2, y + bottom)
        for cell, kind in tree.tiles().items():
            extra = tile_bonus(cards, kind)
            badges[kind].append(_Badge(centre(cell) - corner, _worth(tree, cell), extra))
        bottom -= height

    on_tiles = sum(badge.own + badge.parchment for kind in KINDS for badge in badges[kind])
    rest = score.total - on_tiles - score.goal
    subtitle = say("chart.tree-sum", tiles=on_tiles, goals=score.goal, cards=rest, n=score.total)
    right = max(-image["x"] for image in images)
    height = _LEGEND + min(max(round(-bottom * _PIXELS_PER_UNIT), 220), 520 * len(images))
    figure = empty_chart(say("chart.tree", name=say.names(game)[seat]), subtitle, height)
    for image in images:
        figure.add_layout_image(image, xref="x", yref="y", layer="below")
    for kind in KINDS:
        _add_badges(figure, kind, [b for b in badges[kind] if b.own or b.parchment], say)
    # plotly scales the axes to each other only where a trace uses them.
    figure.add_scatter(x=[0], y=[0], opacity=0, showlegend=False, hoverinfo="skip")
    # If plotly widened the ranges instead, the tree would shrink with each change of width.
    figure.update_xaxes(visible=False, constrain="domain", range=[-right, right])
    figure.update_yaxes(visible=False, constrain="domain", range=[bottom, 0], scaleanchor="x")
    return figure.update_layout(showlegend=True, legend_itemsizing="constant")


def _worth(tree: Tree, cell: Cell) -> int:
    """One tile's points: the score of the tree with every other tile turned to wood, worth 0."""
    tiles = tree.tiles()
    return Tree.of(dict.fromkeys(tiles, WOOD) | {cell: tiles[cell]}).score().total


def _add_badges(figure: go.Figure, kind: Kind, badges: list[_Badge], say: Words) -> None:
    if not badges:
        return
    points = [badge.own + badge.parchment for badge in badges]
    label = say("chart.wood" if kind is WOOD else f"part.{kind}")
    figure.add_scatter(
        name=say("chart.amount", what=label, n=sum(points)),
        x=[round(badge.at.real, 1) for badge in badges],
        y=[round(-badge.at.imag, 1) for badge in badges],
        mode="markers+text",
        text=[f"<b>{n}</b>" for n in points],
        textfont={"color": INK, "size": [10 + n // 2 for n in points]},
        marker={
            "color": CARD_PAPER,
            "opacity": 0.95,
            "size": [14 + 1.5 * n for n in points],
            "line": {"color": COLOURS[kind], "width": 2},
        },
        hovertext=[
            say("chart.tile" if extra else "chart.amount", what=kind.label, n=own, extra=extra)
            for _, own, extra in badges
        ],
        hoverinfo="text",
    )
