"""One player's score, turn by turn."""

from collections.abc import Sequence
from itertools import pairwise

import plotly.graph_objects as go

from ...art.palette import COLOURS, FAINT_INK, INK, PAPER
from ...engine.game import Game
from ...engine.position import Player, Position
from ...engine.printing import title
from ...engine.scoring import PARTS, score
from .style import Words, annotate, empty_chart, expect, threshold_line

_DASHES = ("2px,3px", "7px,4px", "9px,3px,2px,3px")


def timeline(game: Game, seat: int = 0, language: str = "en") -> go.Figure:
    """A player's score after each of their turns, by part, with their goals marked.

    Rivals' totals are thin lines, and a solo game's target is a level one.
    """
    say, game = Words(language), expect(game, Game).copy()
    game.score(seat)  # refuses a seat that isn't there
    names, positions = say.names(game), [game.position_at(ply) for ply in range(game.ply + 1)]
    histories = [_history(positions, n) for n in range(len(names))]
    totals = [[score(player).total for player in history] for history in histories]
    heading = say("chart.timeline", name=names[seat])
    figure = empty_chart(heading, title(game.setup).say(say.language), 460)

    turns, scores = list(range(len(histories[seat]))), list(map(score, histories[seat]))
    for part in PARTS:
        figure.add_scatter(
            name=say(f"part.{part}"),
            x=turns,
            y=[getattr(one, part) for one in scores],
            stackgroup="score",
            mode="lines",
            fillcolor=COLOURS[part],
            line={"color": COLOURS[part], "width": 0},
        )
    line = {"color": INK, "width": 2}
    figure.add_scatter(name=say("part.total"), x=turns, y=totals[seat], mode="lines", line=line)
    for rival, points in enumerate(totals):
        if rival != seat:
            line = {"color": INK, "width": 1.2, "dash": _DASHES[rival - (rival > seat)]}
            x = list(range(len(points)))
            figure.add_scatter(name=names[rival], x=x, y=points, mode="lines", line=line)

    if target := game.setup.mode.points:
        threshold_line(figure, say("chart.target", n=target), y=target)
    most, last = max(20, target, *map(max, totals)), max(4, *(len(t) - 1 for t in totals))
    highest = _mark_goals(figure, histories[seat], most, last, say)
    annotate(
        figure,
        f"<b>{totals[seat][-1]}</b>",
        turns[-1],
        totals[seat][-1],
        xanchor="left",
        xshift=8,
        bgcolor=PAPER,
    )
    figure.update_xaxes(title_text=say("chart.turn"), range=[0, last * 1.07], showgrid=False)
    figure.update_xaxes(tickformat="d", dtick=1 if last <= 12 else None)
    figure.update_yaxes(title_text=say("chart.points"), range=[0, max(most, highest) * 1.1])
    return figure.update_layout(hovermode="x unified", hoverlabel_namelength=-1)


def _history(positions: Sequence[Position], seat: int) -> list[Player]:
    """The player at the start, after each of their turns, and now if they are in mid-turn."""
    turns = {
        before.turn: after.players[seat]
        for before, after in pairwise(positions)
        if before.seat == seat
    }
    return [positions[0].players[seat], *turns.values()]


def _mark_goals(
    figure: go.Figure, history: Sequence[Player], most: int, last: int, say: Words
) -> float:
    """Gives the height of the highest label."""
    marks, height, previous = [], 0.0, -last
    for turn, (before, after) in enumerate(pairwise(history), 1):
        total = score(after).total
        for goal in after.renounced[len(before.renounced) :]:
            marks.append((turn, total, goal, "renounced"))
        for claim in after.claims[len(before.claims) :]:
            marks.append((turn, total, claim.goal, "claimed"))
    for turn, total, goal, event in marks:
        # Labels reach left, over the empty part of a rising chart, each above its neighbour.
        height = max(total + most * 0.1, height + most * 0.08 if turn - previous < last / 2 else 0)
        previous, claimed = turn, event == "claimed"
        figure.add_annotation(
            text=say(f"chart.{event}", goal=goal.label, n=goal.points),
            x=turn,
            y=total,
            ax=turn - last * 0.015,
            ay=height,
            axref="x",
            ayref="y",
            xanchor="right" if turn > last / 4 else "left",
            arrowhead=0,
            arrowwidth=1,
            arrowcolor=COLOURS[goal.colour],
            bgcolor=PAPER,
            font={"size": 12, "color": INK if claimed else FAINT_INK},
        )
        figure.add_scatter(
            x=[turn],
            y=[total],
            mode="markers",
            marker={
                "symbol": "diamond",
                "size": 13 if claimed else 9,
                "color": COLOURS[goal.colour] if claimed else PAPER,
                "line": {"color": PAPER if claimed else COLOURS[goal.colour], "width": 1.5},
            },
            showlegend=False,
            hoverinfo="skip",
        )
    return height
