"""Charts of a simulation: how scores spread, and who wins."""

from math import ceil, isnan, sqrt

import numpy as np
import plotly.graph_objects as go

from ...art.palette import GLAZES, INK, PAPER
from ...engine.errors import BadOption
from ...engine.scoring import PARTS
from ...locales import Text
from ..intervals import Estimate
from ..simulation.results import Results, read_choice
from .style import GRID, Words, annotate, empty_chart, expect, labels, name_rows, threshold_line

_BIN_WIDTHS = (1, 2, 3, 5, 10, 20)
# Of a row's height: where its histogram stands, and how tall the tallest is.
_FLOOR, _TALLEST = 0.28, 0.68


def distribution(
    results: Results, part: str = "total", by: str = "player", language: str = "en"
) -> go.Figure:
    """A histogram of a part of the score for each "player" or "seat", over its mean."""
    say = Words(language)
    names = _names(results, by, say)
    values = results.values(read_choice(part, "part", (*PARTS, "total")), by)
    low, high = int(values.min()), int(values.max())
    fitting = (high - low) / min(40, 3 * sqrt(len(results)))
    width = next((n for n in _BIN_WIDTHS if n >= fitting), ceil(fitting))
    starts = np.arange(low // width * width, high + 1, width)
    # Counted here, so that the chart is as small for a million games as for ten.
    counts = [
        np.bincount((column - starts[0]) // width, minlength=len(starts)) for column in values.T
    ]
    scale = _TALLEST / np.max(counts)

    heading = say("chart.distribution", part=Text(f"part.{part}"))
    figure = empty_chart(heading, results.caption(say.language), 170 + max(160, 96 * len(names)))
    for row, (name, mean) in enumerate(zip(names, results.means(part, by), strict=True)):
        spans = [f"{n}\u2013{n + width - 1}" if width > 1 else str(n) for n in starts]
        figure.add_bar(
            name=name,
            x=(starts + (width - 1) / 2).tolist(),
            y=(-scale * counts[row]).round(4).tolist(),
            base=row + _FLOOR,
            width=width * 0.92,
            marker_color=GLAZES[row],
            hovertext=[
                say("chart.bin", points=span, n=int(n))
                for span, n in zip(spans, counts[row], strict=True)
            ],
            hoverinfo="text",
            showlegend=False,
        )
        floor = {"y0": row + _FLOOR, "y1": row + _FLOOR, "line": {"color": GRID, "width": 1}}
        figure.add_shape(floor, type="line", xref="paper", x0=0, x1=1, layer="below")
        _add_estimate(figure, mean, row + _FLOOR + 0.11, f"{mean:.1f}", say("chart.mean"), not row)
        end = mean.value if isnan(mean.high) else mean.high
        annotate(figure, f"{mean.value:.1f}", end, row + _FLOOR + 0.11, xanchor="left", xshift=6)
    if part == "total" and results.target:
        threshold_line(figure, say("chart.target", n=results.target), x=results.target)
    name_rows(figure, names, above=0.5)
    figure.update_xaxes(title_text=say("chart.points"), zeroline=False)
    return figure.update_layout(barmode="overlay", showlegend=True)


def win_rates(results: Results, by: str = "player", language: str = "en") -> go.Figure:
    """The share of games won by each "player" or "seat", with its 95% interval."""
    say = Words(language)
    names = _names(results, by, say)
    rates = results.win_rates(by)
    figure = empty_chart(
        say(f"chart.wins-{by}"), results.caption(say.language), 190 + 48 * len(names)
    )
    figure.add_bar(
        x=[rate.value for rate in rates],
        y=list(range(len(names))),
        orientation="h",
        marker={"color": GLAZES[: len(names)], "opacity": 0.75},
        hoverinfo="skip",
        showlegend=False,
    )
    for row, rate in enumerate(rates):
        _add_estimate(figure, rate, row, f"{rate:.1%}", say("chart.rate"), not row)
        text = f"<b>{rate.value:.0%}</b>"
        annotate(figure, text, rate.high, row, xanchor="left", xshift=6, bgcolor=PAPER)
    if len(names) > 1:
        threshold_line(figure, say("chart.even"), x=1 / len(names))
    name_rows(figure, names)
    ticks = [0, 0.25, 0.5, 0.75, 1]
    figure.update_xaxes(title_text=say("chart.games-won"), tickformat=".0%", tickvals=ticks)
    return figure.update_layout(xaxis_range=[0, 1.1], bargap=0.35, showlegend=True)


def _names(results: Results, by: str, say: Words) -> list[str]:
    if not len(expect(results, Results)):
        raise BadOption(Text("chart.no-results"))
    return labels(results.labels(by, say.language))


def _add_estimate(
    figure: go.Figure, estimate: Estimate, y: float, text: str, name: str, in_legend: bool
) -> None:
    value, low, high = estimate
    whiskers = {"array": [high - value], "arrayminus": [value - low], "color": INK, "width": 4}
    figure.add_scatter(
        name=name,
        x=[value],
        y=[y],
        mode="markers",
        marker={"color": INK, "size": 7},
        error_x=None if isnan(low) else whiskers | {"thickness": 1.5},
        cliponaxis=False,
        hovertext=text,
        hoverinfo="text",
        legendgroup="estimates",
        showlegend=in_legend,
    )
