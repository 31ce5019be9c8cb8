"""Charts of many games: how scores spread, and who wins."""

from math import ceil, isnan, sqrt

import numpy as np
import plotly.graph_objects as go

from ...art.palette import GLAZES
from ...engine.parsing.values import read_choice
from ...engine.scoring import PARTS
from ...locales import Text
from .. import intervals
from ..intervals import Interval
from ..output.labels import short_names
from ..tally import AnyGames, Tally, tally
from .style import (
    GRID,
    TEXT,
    Words,
    annotate,
    empty_chart,
    legend_below,
    markup,
    name_rows,
    text_height,
    threshold_line,
)

_BIN_WIDTHS = (1, 2, 3, 5, 10, 20)
#: Heights, in pixels. Below the rows are the axis and the legend.
_HISTOGRAMS, _LOWEST_HISTOGRAM, _MEAN, _BAR, _GAP, _BELOW = 150, 56, 22, 24, 10, 96


def distribution(
    results: AnyGames, part: str = "total", by: str = "player", language: str = "en"
) -> go.Figure:
    """A histogram of a part of the score for each "player" or "seat", over its mean.

    It takes a simulation, a tournament, or real games in any form that `compare` takes.
    """
    say = Words(language)
    found = tally(results, read_choice(part, "part", (*PARTS, "total")), by, say.language)
    names, samples = _names(found), [values for _, values in found.samples]
    low, high = min(int(one.min()) for one in samples), max(int(one.max()) for one in samples)
    fitting = (high - low) / min(40, 3 * sqrt(max(map(len, samples))))
    width = next((n for n in _BIN_WIDTHS if n >= fitting), ceil(fitting))
    starts = np.arange(low // width * width, high + 1, width)
    # Counted here, so that the chart is as small for a million games as for ten.
    counts = [
        np.bincount((column - starts[0]) // width, minlength=len(starts)) for column in samples
    ]
    tallest = max(_LOWEST_HISTOGRAM, _HISTOGRAMS // len(names))
    scale = tallest / np.max(counts)

    heading = say("chart.distribution", part=Text(f"part.{part}"))
    figure, tops = _rows(heading, found.caption, names, tallest + _MEAN)
    ends: list[float] = [low - width, high + width]
    for row, (name, mean) in enumerate(zip(names, map(intervals.mean_score, samples), strict=True)):
        floor = tops[row] + tallest
        spans = [f"{n}\u2013{n + width - 1}" if width > 1 else str(n) for n in starts]
        figure.add_bar(
            name=name,
            x=(starts + (width - 1) / 2).tolist(),
            y=(-scale * counts[row]).round(4).tolist(),
            base=floor,
            width=width * 0.92,
            marker_color=GLAZES[row % len(GLAZES)],
            hovertext=[
                say("chart.bin", points=span, n=int(n))
                for span, n in zip(spans, counts[row], strict=True)
            ],
            hoverinfo="text",
            showlegend=False,
        )
        line = {"y0": floor, "y1": floor, "line": {"color": GRID, "width": 1}}
        figure.add_shape(line, type="line", xref="paper", x0=0, x1=1, layer="below")
        y = floor + _MEAN / 2
        _add_estimate(figure, mean, y, f"{mean:.1f}", say("chart.mean"), not row)
        left, right = (mean.value if isnan(end) else end for end in mean[1:])
        ends += [left, right]
        # The number goes on the side that has more room.
        if mean.value < (low + high) / 2:
            annotate(figure, f"{mean.value:.1f}", right, y, xanchor="left", xshift=6)
        else:
            annotate(figure, f"{mean.value:.1f}", left, y, xanchor="right", xshift=-6)
    if part == "total" and found.target:
        threshold_line(figure, say("chart.target", n=found.target), x=found.target)
        ends.append(found.target)
    spare = (max(ends) - min(ends)) * 0.04
    figure.update_xaxes(title_text=say("chart.points"), zeroline=False, tickangle=0)
    figure.update_xaxes(range=[min(ends) - spare, max(ends) + spare])
    return figure.update_layout(barmode="overlay")


def win_rates(results: AnyGames, by: str = "player", language: str = "en") -> go.Figure:
    """The share of games won by each "player" or "seat", with its 95% interval."""
    say = Words(language)
    found = tally(results, "won", by, say.language)
    names, rates = _names(found), [intervals.rate(values) for _, values in found.samples]
    figure, tops = _rows(say(f"chart.wins-{by}"), found.caption, names, _BAR)
    middles = [top + _BAR / 2 for top in tops]
    figure.add_bar(
        x=[rate.value for rate in rates],
        y=middles,
        width=_BAR,
        orientation="h",
        marker={"color": [GLAZES[n % len(GLAZES)] for n in range(len(names))], "opacity": 0.45},
        hoverinfo="skip",
        showlegend=False,
    )
    for row, (rate, y) in enumerate(zip(rates, middles, strict=True)):
        _add_estimate(figure, rate, y, f"{rate:.1%}", say("chart.rate"), not row)
        annotate(figure, f"<b>{rate.value:.0%}</b>", rate.high, y, xanchor="left", xshift=6)
    if found.seats > 1:
        threshold_line(figure, say("chart.even"), x=1 / found.seats)
    ticks = {"tickformat": ".0%", "tickvals": [0.25, 0.5, 0.75, 1], "tickangle": 0}
    return figure.update_xaxes(
        ticks, title_text=say("chart.games-won"), showgrid=False, range=[0, 1.25], zeroline=False
    )


def _names(found: Tally) -> list[str]:
    return [markup(name) for name in short_names([name for name, _ in found.samples])]


def _rows(heading: str, caption: str, names: list[str], height: int) -> tuple[go.Figure, list[int]]:
    """A chart with a row of this height under each name, and the top of each row."""
    tops, end = [], 0
    for name in names:
        tops.append(end + text_height(name) + 2)
        end = tops[-1] + height + _GAP
    figure = empty_chart(heading, caption, end + _BELOW)
    name_rows(figure, names, [top - 2 for top in tops], end)
    legend_below(figure, _BELOW, -48 / end)
    return figure, tops


def _add_estimate(
    figure: go.Figure, estimate: Interval, y: float, text: str, name: str, in_legend: bool
) -> None:
    value, low, high = estimate
    whiskers = {"array": [high - value], "arrayminus": [value - low], "color": TEXT, "width": 4}
    figure.add_scatter(
        name=name,
        x=[value],
        y=[y],
        mode="markers",
        marker={"color": TEXT, "size": 7},
        error_x=None if isnan(low) else whiskers | {"thickness": 1.5},
        cliponaxis=False,
        hovertext=text,
        hoverinfo="text",
        legendgroup="estimates",
        showlegend=in_legend,
    )
