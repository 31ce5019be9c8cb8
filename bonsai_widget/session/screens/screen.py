"""What all screens have in common."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from ...engine.game import Game
from ..match import Match
from ..protocol.views import Common, View
from .table import SCREENS

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: A function that makes the charts in a language.
Charts = Callable[[str], "list[Figure]"]
#: How plotly.js should draw the charts.
CHART_CONFIG = {"displayModeBar": False, "responsive": True}


class Screen:
    """What a visitor sees. Its `name` is its row in `table.SCREENS`."""

    name: ClassVar[str]
    #: Whether the game's own screen takes this one's place when a move is made in `game`.
    yields_to_game: ClassVar[bool] = False
    #: What the host should draw beside the board.
    charts: Charts | None = None
    _seen: object = None

    def __init__(self, game: Game | None = None) -> None:
        self.game = game or Game()

    def parts(self) -> Sequence[object]:
        """The objects that handle some of this screen's actions."""
        return ()

    def view(self, common: Common) -> View:
        raise NotImplementedError

    def fragment(self) -> str:
        """What follows the "#" in this screen's address. That link leads back to it."""
        return SCREENS[self.name].word or ""

    def link_fragment(self, to: str, name: str) -> str | None:
        """The fragment of a link to the "game" on show, its "deal" or its "position".

        `name` is for a visitor who has played without one. Raises `Refused`.
        """
        return None

    def delay(self) -> int | None:
        """The milliseconds before the page should ask for the screen's own work, if it has any.

        The page drives such work because threads can't update a widget on every kernel.
        """
        return None

    def turn_on_show(self) -> object:
        """What identifies the turn on show. A move counts only while this stays the same."""
        return self.game, self.game.position.turn

    def match_to_keep(self) -> Match | None:
        """The match on show, if it is the visitor's own to keep."""
        return None

    def catch_up(self) -> bool:
        """Whether the game has changed since the last call."""
        before, self._seen = self._seen, (self.game.last_ply, self.game.position)
        changed = before is not None and before != self._seen
        if changed:
            self.charts = None
            self.game_changed()
        return changed

    def game_changed(self) -> None:
        """Drop whatever was about the last position."""

    def topics(self) -> set[str]:
        """The topics under which a server announces changes to this screen's view."""
        return set()

    def save(self) -> None:
        """Store on a server what an action has changed and not stored. Raises `Refused`."""


def game_charts(game: Game, seat: int, language: str) -> "list[Figure]":
    from ...study import charts  # plotly takes a while to load

    return [
        charts.breakdown(game, language=language),
        charts.timeline(game, seat=seat, language=language),
        charts.forecast(game, seat=seat, language=language),
        charts.tree_points(game, seat=seat, language=language),
    ]
