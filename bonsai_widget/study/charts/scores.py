"""Scores as stacked bars: the players of one game, or of many."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import plotly.graph_objects as go

from ...art.palette import COLOURS
from ...engine.printing import title
from ...engine.scoring import PARTS, Score
from ...files.any_game import AnyGame, read_game
from ..comparison import Entry, Group, ManyGames, compare_games, outcome
from .style import (
    ACCENT,
    COLUMNS,
    Words,
    annotate,
    empty_chart,
    legend_below,
    markup,
    name_rows,
    text_height,
)

# Dark enough for small figures on each part's colour.
_FIGURES = "#15110d"
#: Heights, in pixels. The legend has room for the three rows that it takes on a phone.
_BAR, _GAP, _LEGEND = 20, 8, 66
_MOST_SKIPPED = 100


class _Row(NamedTuple):
    name: str
    score: Score
    target: int
    #: The heights of the name's foot, and of the bar's middle.
    name_at: float
    bar_at: float


def breakdown(game: AnyGame, language: str = "en") -> go.Figure:
    """Each player's score, by part."""
    say, game = Words(language), read_game(game).copy()
    names = enumerate(say.names(game))
    group = Group(
        "", [Entry(name, game, n, (outcome(game, n, say.language),)) for n, name in names]
    )
    return _bars([group], say("chart.breakdown"), title(game.setup).say(say.language), "", say)


def compare(games: ManyGames, seat: int | None = None, language: str = "en") -> go.Figure:
    """Several games side by side, best first, as for a class that played one seed.

    Games of another deal or level, and unfinished ones, are ranked apart. Files that were left out
    are named at the foot.

    Args:
        games: A folder or zip of saved games, what `load_games` gives, a list of games or their
            files, or a dict of them by name.
        seat: Whose scores to show. Left out: every person's, or all where only bots played.
    """
    say = Words(language)
    summary, groups, skipped, notes = compare_games(games, seat, say.language)
    return _bars(groups, say("chart.compare"), summary, _foot(skipped, notes, say), say)


def _foot(skipped: Sequence[tuple[str, str]], notes: Sequence[str], say: Words) -> str:
    by_reason = defaultdict(list)
    for name, why in skipped[:_MOST_SKIPPED]:
        by_reason[why].append(name)
    lines = [say("files.left-out", name=names, why=why) for why, names in by_reason.items()]
    if len(skipped) > _MOST_SKIPPED:
        lines.append(say("compare.more", n=len(skipped) - _MOST_SKIPPED))
    return "<br>".join(map(markup, [*notes, *lines]))


def _lay_out(groups: Sequence[Group]) -> tuple[list[_Row], list[dict[str, Any]], int]:
    """The rows, the headings and remarks between them, and the height of it all."""
    rows: list[_Row] = []
    notes: list[dict[str, Any]] = []
    y = 0

    def write(text: str, size: int = 12) -> int:
        """Add a note to the chart, and give its height."""
        place = {"x": 0, "xref": "paper", "xanchor": "left", "xshift": 2, "y": y, "yanchor": "top"}
        style = {"align": "left", "showarrow": False, "borderpad": 0, "font": {"size": size}}
        notes.append({"text": text} | place | style)
        return text_height(text)

    for heading, entries in groups:
        if heading:
            y += _GAP * bool(y)
            y += write(f"<b>{markup(heading, COLUMNS - 4)}</b>") + _GAP // 2
        for name, game, seat, remarks in entries:
            label, target = markup(name), game.setup.mode.points
            y += text_height(label)
            rows.append(_Row(label, game.score(seat), target, y, y + 2 + _BAR / 2))
            y += _BAR + 4
            if lines := [markup(remark, COLUMNS + 3) for remark in remarks if remark]:
                y += write("<br>".join(lines), 11)
            y += _GAP
    return rows, notes, y


def _bars(groups: Sequence[Group], heading: str, subtitle: str, foot: str, say: Words) -> go.Figure:
    rows, notes, height = _lay_out(groups)
    below = _LEGEND + (text_height(foot) + 2 * _GAP if foot else 0)
    figure = empty_chart(heading, subtitle, height + below)
    middles = [row.bar_at for row in rows]
    for part in PARTS:
        points, label = [getattr(row.score, part) for row in rows], say(f"part.{part}")
        figure.add_bar(
            name=label,
            x=points,
            y=middles,
            width=_BAR,
            orientation="h",
            marker_color=COLOURS[part],
            text=[str(n or "") for n in points],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            textfont={"color": _FIGURES},
            hovertext=[
                f"{row.name}<br>{say('chart.amount', what=label, n=n)}"
                for row, n in zip(rows, points, strict=True)
            ],
            hoverinfo="text",
        )
    _add_targets(figure, [row for row in rows if row.target], say)
    most = max(10, *(max(row.target, row.score.total) for row in rows))
    for row in rows:
        # The total steps over a target that it would cover.
        near = 0 < row.target - row.score.total < most * 0.15
        x = row.target if near else row.score.total
        place = {"x": x, "xanchor": "left", "xshift": 2, "y": row.bar_at, "font": {"size": 14}}
        notes.append({"text": f"<b>{row.score.total}</b>", "showarrow": False} | place)
    if foot:
        place = {"xref": "paper", "yref": "paper", "xanchor": "left", "yanchor": "top"}
        annotate(figure, foot, 0, 0, align="left", yshift=-_LEGEND - _GAP, **place)
    name_rows(figure, [row.name for row in rows], [row.name_at for row in rows], height)
    # All at once: plotly checks every earlier annotation again for each one that is added.
    figure.layout.annotations += tuple(notes)
    figure.update_xaxes(visible=False, range=[0, most * 1.18])
    legend_below(figure, below)
    return figure.update_layout(barmode="stack", uniformtext={"minsize": 10, "mode": "hide"})


def _add_targets(figure: go.Figure, rows: Sequence[_Row], say: Words) -> None:
    if targets := {row.target for row in rows}:
        figure.add_scatter(
            name=say("chart.target", n=min(targets)) if len(targets) == 1 else say("chart.targets"),
            x=[row.target for row in rows],
            y=[row.bar_at for row in rows],
            mode="markers",
            zorder=-1,  # behind the bars and their numbers
            marker={"symbol": "line-ns", "size": 21, "line": {"color": ACCENT, "width": 2}},
            hovertext=[say("chart.target", n=row.target) for row in rows],
            hoverinfo="text",
        )
