"""A review as a chart."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

import plotly.graph_objects as go

from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...locales import Text
from .style import ACCENT, AXIS_MARGIN, Words, empty_chart

_QUIET, _STAR = "#9c917e", "#f2c14e"
_MARKED = 3


@runtime_checkable
class Reviewed(Protocol):
    """What the chart reads of a `Review`, whose own module imports the charts."""

    game: Game
    seat: int
    turns: list[Any]

    def costliest(self, n: int) -> Sequence[Any]: ...


def losses(review: Reviewed, language: str = "en") -> go.Figure:
    """What each turn cost against the best one found, with the costliest marked."""
    say = Words(language)
    if not isinstance(review, Reviewed):
        raise BadOption(Text("chart.needs", form="Review", got=quoted(review)))
    heading = say("chart.losses", name=say.names(review.game)[review.seat])
    figure = empty_chart(heading, say("chart.estimates"), 300, left=AXIS_MARGIN)
    worst = {turn.ply for turn in review.costliest(_MARKED) if turn.is_mistake}
    numbered = [(turn.turn, turn) for turn in review.turns]
    for costly, key, colour in ((True, "costliest", ACCENT), (False, "other-turns", _QUIET)):
        shown = [(n, turn) for n, turn in numbered if (turn.ply in worst) == costly]
        figure.add_bar(
            name=say(f"chart.{key}"),
            x=[n for n, _ in shown],
            y=[round(turn.cost, 1) for _, turn in shown],
            width=0.75,
            marker_color=colour,
            text=[f"<b>{turn.cost:.1f}</b>" for _, turn in shown] if costly else None,
            textposition="outside",
            constraintext="none",
            cliponaxis=False,
            hovertext=[say("chart.loss", turn=n, n=f"{turn.cost:.1f}") for n, turn in shown],
            hoverinfo="text",
        )
    if missed := [turn.turn for turn in review.turns if turn.missed_win]:
        figure.add_scatter(
            name=say("chart.missed-win"),
            x=missed,
            y=[0] * len(missed),
            mode="markers",
            marker={
                "symbol": "star",
                "size": 16,
                "color": _STAR,
                "line": {"color": ACCENT, "width": 1},
            },
            cliponaxis=False,
            hoverinfo="name",
        )
    first = min((n for n, _ in numbered), default=1)
    last, most = first + max(3, len(numbered) - 1), max([5, *(turn.cost for turn in review.turns)])
    figure.update_xaxes(
        title_text=say("chart.turn"), range=[first - 0.6, last + 0.6], showgrid=False
    )
    figure.update_xaxes(tickformat="d", dtick=1 if last - first < 12 else None, tickangle=0)
    figure.update_yaxes(title_text=say("chart.points-lost"), range=[0, most * 1.15])
    return figure.update_layout(barmode="overlay")
