"""Scores as stacked bars: the players of one game, or of many."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import plotly.graph_objects as go

from ...art.palette import COLOURS, PAPER
from ...engine.errors import BadOption, BadRecord, quoted
from ...engine.game import Game, Saved
from ...engine.printing import title
from ...engine.scoring import PARTS
from ...locales import Text
from .style import Words, annotate, empty_chart, expect, labels, name_rows, threshold_line

# Dark enough for small figures on each part's colour.
_FIGURES = "#15110d"


class _Row(NamedTuple):
    name: str
    game: Game
    seat: int


def breakdown(game: Game, language: str = "en") -> go.Figure:
    """Each player's score, by part."""
    say, game = Words(language), expect(game, Game).copy()
    rows = [_Row(name, game, seat) for seat, name in enumerate(say.names(game))]
    return _bars(rows, say("chart.breakdown"), title(game.setup).say(say.language), say)


def compare(
    games: Iterable[Saved] | Mapping[str, Saved] | Saved,
    seat: int | None = None,
    language: str = "en",
) -> go.Figure:
    """Several games side by side, best first, as for a class that played one seed.

    Args:
        games: Games or their files, a dict of them by name, or a folder of saved games.
        seat: Whose scores to show. Left out: every person's, or all where only bots played.
    """
    say, rows = Words(language), []
    named = _gather(games)
    for number, (key, saved) in enumerate(named, 1):
        game = _open(saved)
        everyone = range(len(game.seats))
        people = [n for n in everyone if not game.seats[n].bot] or everyone
        seats = people if seat is None else [seat]
        stem = say("chart.game", n=number) if isinstance(saved, Game) else Path(saved).stem
        for shown in seats:
            game.score(shown)  # refuses a seat that isn't there
            player = game.seats[shown]
            name = key or (None if player.bot else player.name) or stem
            if len(seats) > 1 and name != player.name:
                name = f"{name}: {game.setup.label(shown).say(say.language)}"
            rows.append(_Row(name, game, shown))
    rows = [
        row._replace(name=name)
        for row, name in zip(rows, labels([row.name for row in rows], 28), strict=True)
    ]
    rows.sort(key=lambda row: -row.game.score(row.seat).total)
    deals = len({(row.game.setup.deck, frozenset(row.game.setup.goal_tiles)) for row in rows})
    return _bars(rows, say("chart.compare"), say("chart.deals", games=len(named), n=deals), say)


def _gather(games: object) -> list[tuple[str | None, Saved]]:
    if isinstance(games, str | os.PathLike) and Path(games).expanduser().is_dir():
        files = Path(games).expanduser().glob("*.[jJ][sS][oO][nN]")
        found: list[tuple[str | None, Saved]] = [
            (None, file) for file in sorted(files) if not file.name.startswith(".")
        ]
    elif isinstance(games, Mapping):
        found = [(str(name), saved) for name, saved in games.items()]
    elif isinstance(games, Game | str | os.PathLike):
        found = [(None, games)]
    else:
        found = [(None, saved) for saved in games] if isinstance(games, Iterable) else []
    if not found or not all(isinstance(saved, Game | str | os.PathLike) for _, saved in found):
        raise BadOption(Text("chart.no-games", got=quoted(games)))
    return found


def _open(saved: Saved) -> Game:
    if isinstance(saved, Game):
        return saved.copy()
    try:
        return Game.load(saved)
    except BadRecord as error:
        raise BadRecord(Text("chart.bad-file", path=os.fspath(saved), why=error.reason)) from None


def _bars(rows: Sequence[_Row], heading: str, subtitle: str, say: Words) -> go.Figure:
    figure = empty_chart(heading, subtitle, 190 + len(rows) * (48 if len(rows) <= 6 else 30))
    scores = [row.game.score(row.seat) for row in rows]
    for part in PARTS:
        points, label = [getattr(score, part) for score in scores], say(f"part.{part}")
        figure.add_bar(
            name=label,
            x=points,
            y=list(range(len(rows))),
            orientation="h",
            marker={"color": COLOURS[part], "line": {"color": PAPER, "width": 1.5}},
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
    for place, (row, score) in enumerate(zip(rows, scores, strict=True)):
        text = f"<b>{score.total}</b> {_outcome(row, say)}".strip()
        annotate(figure, text, score.total, place, xanchor="left", xshift=4, bgcolor=PAPER)
    targets = {row.game.setup.mode.points for row in rows}
    target = targets.pop() if len(targets) == 1 else 0
    if target:
        threshold_line(figure, say("chart.target", n=target), x=target)
    name_rows(figure, [row.name for row in rows])
    most = max(10, target, *(score.total for score in scores))
    figure.update_xaxes(title_text=say("chart.points"), range=[0, most * 1.16])
    return figure.update_layout(
        barmode="stack", bargap=0.3, uniformtext={"minsize": 10, "mode": "hide"}
    )


def _outcome(row: _Row, say: Words) -> str:
    if not row.game.is_over:
        return say("chart.so-far")
    if row.game.winner == row.seat:
        return say("chart.won")
    return say("chart.not-won") if row.game.setup.mode.solo else ""
