"""Charts of what slots, cards and renouncing are worth, at each stage of a game."""

from collections.abc import Iterable, Sequence
from math import isnan, nan
from typing import TypeAlias

import plotly.graph_objects as go

from ...art.palette import COLOURS, FAMILY_COLOURS
from ...engine.cards import Card, Family
from ...engine.goals import Colour
from ...engine.parsing.values import read_choice
from ...engine.rows import Row
from ..intervals import Interval, mean
from ..worth import fitting
from ..worth.rows import checked
from .style import AXIS_MARGIN, Words, empty_chart, legend_below

#: A name, a colour, and a figure for each stage.
_Series: TypeAlias = tuple[str, str, list[Interval]]

#: The quarters of a solo game, by the cards left in the deck.
_QUARTERS = (range(22, 29), range(15, 22), range(8, 15), range(1, 8))
#: Goals are seldom met early, and near the end each card matters.
_GOAL_STAGES = (range(15, 29), range(8, 15), range(4, 8), range(4))
_UNKNOWN = Interval(nan, nan, nan)
# Lines differ in their marks too, for those who can't tell the colours apart.
_MARKS = ("circle", "square", "diamond", "triangle-up", "x")
_SLOT_COLOURS = {2: COLOURS["wood"], 3: COLOURS["pink"], 4: COLOURS["orange"]}
_TINTS = ((0, "rgba(199,85,74,0.4)"), (0.5, "rgba(150,150,150,0)"), (1, "rgba(92,145,80,0.4)"))
#: Sizes in pixels. Below the plot are the axis and the legend.
_PLOT, _BELOW, _CARD_ROW, _CARD_NAMES = 240, 116, 21, 124
# The lines are set this part of a stage apart, so that their intervals don't cover each other.
_APART = 0.05


def worth(
    turns: Iterable[Row], by: str = "family", source: str = "forecasts", language: str = "en"
) -> go.Figure:
    """What each "slot", "family" or "card" is worth by stage, from `recorded_rows("turn")`."""
    say, rows = Words(language), checked(turns, "turn", ["cards_left"])
    by, source = read_choice(by, "by", fitting.BY), read_choice(source, "source", fitting.SOURCES)
    found = [fitting.worth(part, by, source) if part else {} for part in _by_stage(rows, _QUARTERS)]
    evidence = say(f"worth.{source}", n=f"{len(rows):,}")
    title, about = say(f"worth.{by}"), say(f"worth.{by}-about", evidence=evidence)
    if by == "card":
        return _grid(title, about, found, say)
    lines: list[tuple[str | int, str, str]]
    if by == "slot":
        lines = [(n, say(f"worth.slot-{n}"), colour) for n, colour in _SLOT_COLOURS.items()]
    else:
        lines = [(one, one.label.say(language), FAMILY_COLOURS[one]) for one in Family]
    series = [(name, hue, [one.get(key, _UNKNOWN) for one in found]) for key, name, hue in lines]
    return _lines(title, about, series, _QUARTERS, say)


def renouncing(goals: Iterable[Row], language: str = "en") -> go.Figure:
    """What renouncing a small goal gains over claiming it, from `recorded_rows("goal")`."""
    columns = ("cards_left", "colour", "total_claim", "total_renounce")
    say, rows = Words(language), checked(goals, "goal", columns)

    def gains(colour: Colour) -> list[Interval]:
        stages = _by_stage([row for row in rows if row["colour"] == colour], _GOAL_STAGES)
        return [mean([r["total_renounce"] - r["total_claim"] for r in part]) for part in stages]

    series = [(one.label.say(language), COLOURS[one], gains(one)) for one in Colour]
    about = say("worth.renouncing-about", n=f"{len(rows):,}")
    return _lines(say("worth.renouncing"), about, series, _GOAL_STAGES, say)


def _by_stage(rows: list[Row], stages: Sequence[range]) -> list[list[Row]]:
    return [[row for row in rows if row["cards_left"] in stage] for stage in stages]


def _lines(
    title: str, about: str, series: Sequence[_Series], stages: Sequence[range], say: Words
) -> go.Figure:
    figure = empty_chart(title, about, _PLOT + _BELOW, AXIS_MARGIN)
    for number, (name, colour, estimates) in enumerate(series):
        shift = _APART * (number - (len(series) - 1) / 2)
        reaches = [_number(one.high - one.value) for one in estimates]
        figure.add_scatter(
            name=name,
            x=[round(stage + shift, 3) for stage in range(len(stages))],
            # A figure from a handful of rows would only mislead.
            y=[None if isnan(one.low) else _number(one.value) for one in estimates],
            error_y={"array": reaches, "thickness": 1, "width": 0},
            mode="lines+markers",
            line_color=colour,
            marker={"size": 8, "symbol": _MARKS[number]},
            hovertext=[say("chart.amount", what=name, n=f"{one:+.1f}") for one in estimates],
            hoverinfo="text",
        )
    _name_stages(figure, stages, say)
    figure.update_yaxes(title_text=say("chart.points"), rangemode="tozero")
    legend_below(figure, _BELOW, -48 / _PLOT)
    return figure


def _grid(title: str, about: str, found: list[dict[str | int, Interval]], say: Words) -> go.Figure:
    """A row to each card: green where it is better than the average, and red where it is worse."""
    cards = [card for card in Card if any(card in stage for stage in found)]
    table = [[stage.get(card, _UNKNOWN) for stage in found] for card in cards]
    figure = empty_chart(title, about, _CARD_ROW * len(cards) + 48, _CARD_NAMES)
    figure.add_heatmap(
        z=[[_number(one.value) for one in row] for row in table],
        zmid=0,
        colorscale=_TINTS,
        showscale=False,
        xgap=1,
        ygap=1,
        hovertext=[[f"{one:+.1f}" for one in row] for row in table],
        hoverinfo="text",
    )
    cells = [(x, y, one) for y, row in enumerate(table) for x, one in enumerate(row)]
    figure.add_scatter(
        x=[x for x, _, _ in cells],
        y=[y for _, y, _ in cells],
        text=["" if isnan(one.value) else f"{round(one.value, 1) or 0:+.1f}" for *_, one in cells],
        mode="text",
        textfont_size=11,
        hoverinfo="skip",
    )
    _name_stages(figure, _QUARTERS, say)
    figure.update_xaxes(tickfont_size=10)
    return figure.update_yaxes(
        tickvals=list(range(len(cards))),
        ticktext=[card.label.say(say.language) for card in cards],
        tickfont_size=10,
        range=[len(cards) - 0.5, -0.5],
        automargin=False,
        showgrid=False,
        zeroline=False,
    )


def _name_stages(figure: go.Figure, stages: Sequence[range], say: Words) -> None:
    figure.update_xaxes(
        title_text=say("worth.cards-left"),
        tickvals=list(range(len(stages))),
        ticktext=[f"{stage[-1]}\u2013{stage[0]}" for stage in stages],
        tickangle=0,
        range=[-0.5, len(stages) - 0.5],
        showgrid=False,
        zeroline=False,
    )


def _number(value: float) -> float | None:
    return None if isnan(value) else round(value, 2)
