"""One player's score, turn by turn."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import plotly.graph_objects as go
from plotly.colors import hex_to_rgb

from ...art.palette import COLOURS, PAPER
from ...engine.position import Player, Position
from ...engine.printing import title
from ...engine.scoring import PARTS, score
from ...files.any_game import AnyGame, read_game
from .style import (
    AXIS_MARGIN,
    TEXT,
    Words,
    annotate,
    empty_chart,
    markup,
    threshold_line,
)

_DASHES = ("2px,3px", "7px,4px", "9px,3px,2px,3px")
_LEGEND_COLUMNS, _GOAL_COLUMNS = 28, 16


def timeline(game: AnyGame, seat: int = 0, language: str = "en") -> go.Figure:
    """A player's score after each of their turns, by part, with their goals marked.

    Rivals' totals are thin lines, and a solo game's target is a level one.
    """
    say, game = Words(language), read_game(game).copy()
    game.score(seat)  # refuses a seat that isn't there
    names, positions = say.names(game), [game.position_at(ply) for ply in range(game.ply + 1)]
    histories = [_history(positions, n) for n in range(len(names))]
    totals = [[score(player).total for player in history.values()] for history in histories]
    heading = say("chart.timeline", name=names[seat])
    figure = empty_chart(
        heading, title(game.setup).say(say.language), 400 + 20 * len(names), AXIS_MARGIN
    )

    turns, scores = list(histories[seat]), list(map(score, histories[seat].values()))
    for part in PARTS:
        figure.add_scatter(
            name=say(f"part.{part}"),
            x=turns,
            y=[getattr(one, part) for one in scores],
            stackgroup="score",
            mode="lines",
            fillcolor=f"rgba{(*hex_to_rgb(COLOURS[part]), 0.6)}",
            line={"color": COLOURS[part], "width": 0},
        )
    line = {"color": TEXT, "width": 2.5}
    figure.add_scatter(name=say("part.total"), x=turns, y=totals[seat], mode="lines", line=line)
    for rival, points in enumerate(totals):
        if rival != seat:
            line = {"color": TEXT, "width": 1.5, "dash": _DASHES[rival - (rival > seat)]}
            x = list(histories[rival])
            figure.add_scatter(
                name=markup(names[rival], _LEGEND_COLUMNS), x=x, y=points, mode="lines", line=line
            )

    if target := game.setup.mode.points:
        threshold_line(figure, say("chart.target", n=target), y=target)
    most, first = max(20, target, *map(max, totals)), min(map(min, histories))
    last = max(first + 4, *map(max, histories))
    highest = _mark_goals(figure, histories[seat], most, (first + last) / 2, say)
    annotate(
        figure,
        f"<b>{totals[seat][-1]}</b>",
        turns[-1],
        totals[seat][-1],
        xanchor="left",
        xshift=6,
    )
    figure.update_xaxes(title_text=say("chart.turn"), range=[first, last + 0.3], showgrid=False)
    figure.update_xaxes(tickformat="d", dtick=1 if last - first <= 12 else None)
    figure.update_yaxes(title_text=say("chart.points"), range=[0, max(most, highest) * 1.1])
    return figure.update_layout(hovermode="x unified", hoverlabel_namelength=-1, margin_r=40)


def _history(positions: Sequence[Position], seat: int) -> dict[int, Player]:
    """The player in each round: at the start, after each turn, and now if in mid-turn."""
    turns = {
        before.round: after.players[seat]
        for before, after in pairwise(positions)
        if before.seat == seat
    }
    start = positions[0]  # a game from a position may start in any round, and with any seat
    return {start.round - (seat >= start.seat): start.players[seat]} | turns


def _mark_goals(
    figure: go.Figure, history: Mapping[int, Player], most: int, middle: float, say: Words
) -> float:
    """A labelled diamond for each claim, and a hollow one for each goal renounced.

    Gives the height of the highest label.
    """
    height, renounced = 0.0, []
    outline: dict[str, object]
    for (_, before), (turn, after) in pairwise(history.items()):
        total = score(after).total
        renounced += [(turn, total, goal) for goal in after.renounced[len(before.renounced) :]]
        for goal, _ in after.claims[len(before.claims) :]:
            # Labels reach left, over the empty part of a rising chart, each above the one before.
            height = max(total + most * 0.12, height + most * 0.19)
            figure.add_annotation(
                text=markup(say("chart.claimed", goal=goal.label, n=goal.points), _GOAL_COLUMNS),
                font_size=11,
                x=turn,
                y=total,
                ax=turn,
                ay=height,
                axref="x",
                ayref="y",
                xanchor="right" if turn > middle else "left",
                arrowhead=0,
                arrowwidth=1,
                arrowcolor=COLOURS[goal.colour],
            )
            outline = {"color": PAPER, "width": 1}
            figure.add_scatter(
                x=[turn],
                y=[total],
                mode="markers",
                marker={
                    "symbol": "diamond",
                    "size": 13,
                    "color": COLOURS[goal.colour],
                    "line": outline,
                },
                cliponaxis=False,
                showlegend=False,
                hoverinfo="skip",
            )
    if renounced:
        turns, totals, goals = zip(*renounced, strict=True)
        outline = {"color": [COLOURS[goal.colour] for goal in goals], "width": 2}
        figure.add_scatter(
            name=say("chart.renounced"),
            x=turns,
            y=totals,
            mode="markers",
            marker={"symbol": "diamond", "size": 9, "color": PAPER, "line": outline},
            cliponaxis=False,
            hovertext=[goal.label.say(say.language) for goal in goals],
            hoverinfo="text+name",
        )
    return height
