"""What all the charts share: colours, type, and text that fits a phone.

A figure doesn't know its page's theme or width. So it has no background, its colours read on both
white and black, and its text is broken into lines that fit a phone's notebook cell: 274 pixels.
"""

from collections.abc import Sequence
from html import escape
from typing import Any, TypeVar

import plotly.graph_objects as go

from ...art.palette import CARD_PAPER, FAINT_INK, INK
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...locales import Detail, Text, read_language
from ..output.labels import short_names, wrapped

_T = TypeVar("_T")

#: These two have about the same contrast, over 4 to 1, with white and with JupyterLab's black.
TEXT, ACCENT = "#7e776c", "#c7554a"
GRID = "rgba(126,119,108,0.25)"
CLEAR = "rgba(0,0,0,0)"

#: A line of ordinary text: its greatest length in columns, and its height in pixels.
COLUMNS, LINE = 38, 16
_TITLE_COLUMNS, _TITLE_LINE = 27, 22
#: Room on the left for an axis with a title.
AXIS_MARGIN = 56

SERIF = "Georgia, 'Noto Serif', 'Songti SC', serif"
SANS = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', sans-serif"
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
        seats = range(len(game.seats))
        return short_names([game.setup.label(seat).say(self.language) for seat in seats])


def markup(text: str, columns: int = COLUMNS) -> str:
    """A text made safe for plotly: broken into lines, and never read as tags."""
    lines = wrapped(text, columns)
    return "<br>".join(escape(line, quote=False).translate(_NOT_MARKUP) for line in lines)


def text_height(marked_up: str, line: int = LINE) -> int:
    return line * (marked_up.count("<br>") + 1)


def expect(value: object, form: type[_T]) -> _T:
    if not isinstance(value, form):
        raise BadOption(Text("chart.needs", form=form.__name__, got=quoted(value)))
    return value


def empty_chart(title: str, subtitle: str, height: int, left: int = 8) -> go.Figure:
    """A chart with `height` pixels below its titles, and a left margin."""
    title, subtitle = markup(title, _TITLE_COLUMNS), markup(subtitle)
    top = 24 + text_height(title, _TITLE_LINE) + text_height(subtitle)
    axis = {
        "automargin": True,
        "fixedrange": True,
        "gridcolor": GRID,
        "ticklabelstandoff": 4,
        "zerolinecolor": TEXT,
        "title": {"font": {"size": 12}, "standoff": 8},
    }
    layout = {
        # plotly's default template would add 7 KB to each chart in a notebook.
        "template": "none",
        "height": top + height,
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "font": {"family": SANS, "color": TEXT, "size": 12},
        "title": {
            "text": title,
            "font": {"family": SERIF, "size": 17, "weight": "bold"},
            "x": 0,
            "xanchor": "left",
            "y": 1,
            "yanchor": "top",
            # plotly anchors one line by its top, and several by the first one's foot.
            "pad": {"l": 8, "t": 24 if "<br>" in title else 12},
        },
        "margin": {"l": left, "r": 8, "t": top, "b": 8},
        "legend": {
            "orientation": "h",
            "traceorder": "normal",
            "x": 0.5,
            "xanchor": "center",
            "xref": "container",
            "y": 0.005,
            "yanchor": "bottom",
            "yref": "container",
        },
        "hoverlabel": {"bgcolor": CARD_PAPER, "bordercolor": FAINT_INK, "font": {"color": INK}},
        "modebar": {"bgcolor": CLEAR, "color": TEXT, "activecolor": ACCENT},
        "dragmode": False,
        "xaxis": axis,
        "yaxis": axis,
    }
    figure = go.Figure(layout=layout)
    place = {"xref": "paper", "yref": "paper", "xanchor": "left", "yanchor": "bottom"}
    annotate(figure, subtitle, 0, 1, align="left", xshift=6 - left, yshift=10, **place)
    return figure


def name_rows(figure: go.Figure, names: Sequence[str], feet: Sequence[float], end: float) -> None:
    """Write each name above its row, where it has the chart's whole width.

    `feet` are the heights at which the names' last lines stand. Heights run down from 0 to `end`,
    in pixels.
    """
    figure.update_yaxes(
        # plotly centres a label of several lines on its tick.
        tickvals=[
            foot - (text_height(name) - LINE) / 2 for name, foot in zip(names, feet, strict=True)
        ],
        tickfont_color=TEXT,
        ticktext=list(names),
        ticklabelposition="inside top",
        ticklabeloverflow="allow",
        ticklabelstandoff=0,
        range=[end, 0],
        automargin=False,
        showgrid=False,
        zeroline=False,
    )


def legend_below(figure: go.Figure, margin: int, y: float = 0) -> None:
    """Put the legend in a bottom margin of a fixed height, so that rows keep theirs if it wraps."""
    place = {"x": 0, "xanchor": "left", "xref": "paper", "y": y, "yanchor": "top", "yref": "paper"}
    figure.update_layout(margin_b=margin, legend=place, showlegend=True)


def annotate(figure: go.Figure, text: str, x: float, y: float, **how: Any) -> None:
    figure.add_annotation({"text": text, "x": x, "y": y, "showarrow": False} | how)


def threshold_line(figure: go.Figure, name: str, *, x: float | None = None, y: float = 0) -> None:
    """A dashed line across the chart, upright at `x` or level at `y`, named in the legend."""
    line = {"color": ACCENT, "dash": "5px,3px", "width": 1.5}
    shape = {"type": "line", "line": line, "name": name, "showlegend": True}
    if x is None:
        figure.add_shape(shape, xref="paper", x0=0, x1=1, y0=y, y1=y)
    else:
        figure.add_shape(shape, yref="paper", y0=0, y1=1, x0=x, x1=x, layer="below")
