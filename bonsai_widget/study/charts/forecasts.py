"""The final score to expect and the chance of a win, turn by turn."""

from collections.abc import Iterator

import plotly.graph_objects as go

from ...art.palette import COLOURS
from ...bots.analysis.estimates import Estimate
from ...bots.analysis.exact import of_turn
from ...bots.analysis.reliability import is_fitted
from ...engine.game import Game, finished_turns
from ...files.any_game import AnyGame, read_game
from ..output.figures import chance
from .style import AXIS_MARGIN, Words, annotate, empty_chart, markup, threshold_line


def forecast(game: AnyGame, seat: int = 0, language: str = "en") -> go.Figure:
    """A chart of the final score to expect and the chance of a win, after each turn.

    The figures are those of `review`, and suppose that `hard` plays every seat from there on.
    The chance is left out of a kind of game that the forecasts were not fitted to.
    """
    say, game = Words(language), read_game(game).copy()
    score, mode = game.score(seat).total, game.setup.mode
    found = dict(_estimates(game, seat))
    turns, points = list(found), [round(one.points, 1) for one in found.values()]
    chances = [round(one.win_chance, 3) for one in found.values()]
    starts = [0, *(plies.start for plies in finished_turns(game, seat))]
    fitted = all(is_fitted(game.position_at(ply)) for ply in starts)
    heading = say(f"chart.forecast{'' if fitted else '-score'}", name=say.names(game)[seat])
    note = say("chart.forecast-estimates" if fitted else "chart.forecast-rough")
    figure = empty_chart(heading, note, 400 if fitted else 300, AXIS_MARGIN)

    label = "chart.forecast-turn" if fitted else "chart.forecast-turn-score"
    labels = [
        say(label, turn=turn, points=f"{expected:.0f}", chance=chance(won))
        for turn, expected, won in zip(turns, points, chances, strict=True)
    ]
    lines = [("expected", points, "y", COLOURS["leaf"])]
    if fitted:
        lines.append(("win-chance", chances, "y2", COLOURS["fruit"]))
    for key, values, axis, colour in lines:
        figure.add_scatter(
            name=say(f"chart.{key}"),
            x=turns,
            y=values,
            yaxis=axis,
            mode="lines+markers",
            line={"color": colour, "width": 2.5},
            marker_size=5,
            cliponaxis=False,
            showlegend=False,
            hovertext=labels,
            hoverinfo="text",
        )
    if mode.points:
        threshold_line(figure, say("chart.target", n=mode.points), y=mode.points)
    beside = {"xanchor": "left", "xshift": 8}
    if found:
        annotate(figure, f"<b>{points[-1]:.0f}</b>", turns[-1], points[-1], **beside)
    if found and fitted:
        last_chance = f"<b>{markup(chance(chances[-1]))}</b>"
        annotate(figure, last_chance, turns[-1], chances[-1], yref="y2", **beside)

    first = min(turns, default=1)
    last = max([first + 3, *turns])
    levels = [*(points or [score]), *([mode.points] if mode.points else [])]
    figure.update_layout(margin_r=56, showlegend=bool(mode.points))
    figure.update_xaxes(title_text=say("chart.turn"), range=[first, last])
    figure.update_xaxes(tickformat="d", dtick=1 if last - first < 12 else None, showgrid=False)
    scores = [max(min(levels) - 10, 0), max(levels) + 10]
    figure.update_yaxes(title_text=say("chart.expected"), range=scores)
    if not fitted:
        return figure
    figure.update_layout(yaxis2=figure.layout.yaxis, xaxis_anchor="y2")
    return figure.update_layout(
        yaxis_domain=[0.48, 1],
        yaxis2={
            "title_text": say("chart.win-chance"),
            "domain": [0, 0.36],
            "range": [0, 1.02],
            "tickformat": ".0%",
            "dtick": 0.5,
        },
    )


def _estimates(game: Game, seat: int) -> Iterator[tuple[int, Estimate]]:
    """Each finished turn's round and estimate. This is quick: no better turn is looked for."""
    for plies in finished_turns(game, seat):
        start, played = game.position_at(plies.start), tuple(map(game.move_at, plies))
        yield start.round, of_turn(start, played)
