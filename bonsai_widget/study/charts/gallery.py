"""Many players' trees, side by side."""

import os
from base64 import b64encode
from html import escape

from ...art.pictures import tree_svg
from ...engine.writing import write_file
from ..comparison import Comparison, Entry, ManyGames, compare_games
from .style import SANS, SERIF, Words

#: Pixels to a unit of the drawing, the same for every tree so that sizes can be compared.
_SCALE = 0.5


class Gallery:
    """Trees that show in a notebook. It is HTML and no plotly figure, so that its rows wrap."""

    def __init__(self, comparison: Comparison, say: Words) -> None:
        self._comparison = comparison
        self._say = say

    def _repr_html_(self) -> str:
        summary, groups, skipped, notes = self._comparison
        parts = [
            f'<div style="font:bold 17px {SERIF}">{self._say("chart.trees")}</div>',
            f"<div>{escape(summary)}</div>",
        ]
        for heading, entries in groups:
            parts += [
                f'<div style="margin:16px 0 6px;font-weight:bold">{escape(heading)}</div>',
                '<div style="display:flex;flex-wrap:wrap;gap:16px 8px;align-items:baseline">',
                *map(self._figure, entries),
                "</div><br>",
            ]
        parts += [f"<div>{escape(note)}</div>" for note in notes]
        for name, why in skipped:
            parts.append(f"<div>{escape(self._say('files.left-out', name=name, why=why))}</div>")
        # The classes keep MathJax from reading dollar signs in a name.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" lang="{self._say.language}" '
            f'style="font:13px/1.35 {SANS};overflow-wrap:anywhere">{"".join(parts)}</div>'
        )

    def _figure(self, entry: Entry) -> str:
        name, game, seat, remarks = entry
        images = []
        for tree in game.position.players[seat].trees:
            svg = tree_svg(tree, self._say.language, glaze=seat, scale=_SCALE, paper=False)
            images.append(
                f'<img src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}" '
                f'alt="{escape(name)}" style="margin:0;max-width:100%;vertical-align:baseline">'
            )
        points = self._say("win.points", n=game.score(seat).total)
        lines = "<br>".join(escape(remark) for remark in remarks if remark)
        # The caption is as wide as the pictures, and adds nothing to their width.
        return (
            f'<div style="max-width:100%;text-align:center">{"".join(images)}'
            f'<div style="width:0;min-width:100%"><b>{escape(name)}</b><br>{points}<br>'
            f"<small>{lines}</small></div></div>"
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the trees as a web page that needs no other file."""
        head = '<!doctype html><meta charset="utf-8">'
        head += '<meta name="viewport" content="width=device-width">'
        head += f"<title>{self._say('chart.trees')}</title>"
        write_file(path, head + self._repr_html_())

    def __repr__(self) -> str:
        return f"<{self._say('chart.trees')}. {self._comparison.summary}>"


def trees(games: ManyGames, seat: int | None = None, language: str = "en") -> Gallery:
    """Each player's tree, at one scale. It takes what `compare` takes, and keeps its order."""
    say = Words(language)
    return Gallery(compare_games(games, seat, say.language), say)
