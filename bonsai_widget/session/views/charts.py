"""The charts that a host draws beside the board."""

from typing import TYPE_CHECKING

from ...engine.game import Game

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def game_charts(game: Game, seat: int, language: str) -> "list[Figure]":
    from ...study import charts  # plotly takes a while to load

    return [
        charts.breakdown(game, language=language),
        charts.timeline(game, seat=seat, language=language),
        charts.forecast(game, seat=seat, language=language),
        charts.tree_points(game, seat=seat, language=language),
    ]
