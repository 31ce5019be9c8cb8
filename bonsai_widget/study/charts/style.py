"""What all the charts share: the paper, the type, and users' names kept as text."""

from collections.abc import Sequence
from html import escape
from typing import Any, TypeVar

import plotly.graph_objects as go

from ...art.palette import CARD_PAPER, FAINT_INK, INK, PAPER
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...locales import Detail, Text, read_language
from ..output.labels import short_names

_T = TypeVar("_T")

GRID = "#e0d7c0"
ACCENT = "#a8453a"

_SERIF = "Georgia, 'Noto Serif', 'Songti SC', serif"
_SANS = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif"
_SUBTITLE = f"font-size:13px;color:{FAINT_INK}"
_WIDEST_NAME = 20
# plotly fills in %{...} before it decodes entities. MathJax reads the drawn chart, where only a
# look-alike dollar and an invisible mark after a backslash keep a name from becoming a formula.
_NOT_MARKUP = str.maketrans({"%": "&#37;", "$": "\uff04", "\\": "\\\u2060"})


class Words:
    """The catalogue in one language."""

    def __init__(self, language: str) -> None:
        self.language = read_language(language)

    def __call__(self, key: str, /, **details: Detail) -> str:
        return Text(key, **details).say(self.language)

    def names(self, game: Game) -> list[str]:
        return labels([game.setup.label(n).say(self.language) for n in range(len(game.seats))])


def labels(names: Sequence[str], most: int = _WIDEST_NAME) -> list[str]:
    """Users' names for plotly: short, all different, and never markup."""
    return [escape(name, quote=False).translate(_NOT_MARKUP) for name in short_names(names, most)]


def expect(value: object, form: type[_T]) -> _T:
    if not isinstance(value, form):
        raise BadOption(Text("chart.needs", form=form.__name__, got=quoted(value)))
    return value


def empty_chart(title: str, subtitle: str, height: int) -> go.Figure:
    """An empty chart. It lies on its own paper, so it reads the same in any theme."""
    axis = {
        "automargin": True,
        "fixedrange": True,
        "gridcolor": GRID,
        "ticklabelstandoff": 6,
        "zerolinecolor": FAINT_INK,
        "title": {"font": {"size": 12, "color": FAINT_INK}, "standoff": 8},
    }
    layout = {
        # plotly's default template would add 7 KB to each chart in a notebook.
        "template": "none",
        "height": height,
        "paper_bgcolor": PAPER,
        "plot_bgcolor": PAPER,
        "font": {"family": _SANS, "color": INK, "size": 13},
        "title": {
            "text": f'{title}<br><span style="{_SUBTITLE}">{subtitle}</span>',
            "font": {"family": _SERIF, "size": 19},
            "x": 0,
            "xanchor": "left",
            "y": 1,
            "yanchor": "top",
            "pad": {"l": 20, "t": 32},
        },
        "margin": {"l": 64, "r": 24, "t": 84, "b": 16},
        "legend": {
            "orientation": "h",
            "traceorder": "normal",
            "x": 0.5,
            "xanchor": "center",
            "y": 0.01,
            "yanchor": "bottom",
            "yref": "container",
        },
        "hoverlabel": {"bgcolor": CARD_PAPER, "bordercolor": FAINT_INK, "font": {"color": INK}},
        "modebar": {"bgcolor": PAPER, "color": "#a89c88", "activecolor": INK},
        "dragmode": False,
        "xaxis": axis,
        "yaxis": axis,
    }
    return go.Figure(layout=layout)


def name_rows(figure: go.Figure, names: Sequence[str], above: float = 0.6) -> None:
    """Label rows 0, 1, ... from the top. As categories, names like "007" would be read as data."""
    figure.update_yaxes(
        tickvals=list(range(len(names))),
        ticktext=list(names),
        range=[len(names) - 0.4, -above],
        title={"text": " ", "standoff": 0},  # keeps long names off the edge
        showgrid=False,
        zeroline=False,
    )


def annotate(figure: go.Figure, text: str, x: float, y: float, **how: Any) -> None:
    figure.add_annotation({"text": text, "x": x, "y": y, "showarrow": False} | how)


def threshold_line(figure: go.Figure, text: str, *, x: float | None = None, y: float = 0) -> None:
    """A dashed line across the chart, upright at `x` or level at `y`, with its label."""
    line = {"type": "line", "line": {"color": ACCENT, "dash": "dash", "width": 1.5}}
    font = {"color": ACCENT, "size": 12}
    if x is None:
        figure.add_shape(line, xref="paper", x0=0, x1=1, y0=y, y1=y)
        annotate(figure, text, 0, y, xref="paper", xanchor="left", yanchor="bottom", font=font)
    else:
        figure.add_shape(line, yref="paper", y0=0, y1=1, x0=x, x1=x, layer="below")
        annotate(figure, text, x, 1, yref="paper", yanchor="bottom", yshift=-2, font=font)
