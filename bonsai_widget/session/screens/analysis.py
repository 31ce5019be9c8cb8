"""The Analysis switch, which a game's screen and the table editor each hold."""

from collections.abc import Callable

from ...bots.analysis.guessing import needs_a_guess
from ...bots.analysis.options import Option, options
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.setup import Setup
from ...locales import Text
from ..actions import AT_A_TABLE, action
from ..protocol.analysis import AnalysisView
from ..protocol.texts import said
from ..thinking import think
from ..views.analysis import option_views


class Analysis:
    """The figures come after the view of their position, so that no click waits to be drawn.

    Args:
        to_analyse: Gives the position on show, and any others whose moves can be seen. Or it gives
            why there are none.
        count_as_hint: Is called when figures are shown.
        guesses: Gives whether advice must not give the rivals' parchments away.
    """

    def __init__(
        self,
        to_analyse: Callable[[], tuple[Position, ...] | Text],
        count_as_hint: Callable[[], None],
        guesses: Callable[[], bool] = lambda: False,
    ) -> None:
        self._to_analyse, self._count_as_hint, self._guesses = to_analyse, count_as_hint, guesses
        self.is_on = False
        self._analysed: tuple[tuple[Position, ...], list[list[Option]]] = (), []

    def forget(self) -> None:
        self._analysed = (), []

    @action(who=AT_A_TABLE)
    def on_switch_analysis(self, on: bool) -> None:
        self.is_on = on

    @action(who=AT_A_TABLE, made_on="view", sender="page")
    def on_analyse(self) -> None:
        if not self.is_on or isinstance(positions := self._to_analyse(), Text):
            return
        if positions != self._analysed[0]:
            self.is_on = False  # if it fails, the page must not ask for ever
            found = [think(options, position, None, self._guesses()) for position in positions]
            self._analysed = positions, found
            self.is_on = True
            self._count_as_hint()

    def view(self, setup: Setup | None = None, played: Move | None = None) -> AnalysisView | None:
        """The figures. Their reasons call rivals by the names in `setup`."""
        if not self.is_on:
            return None
        view: AnalysisView = {
            "due": False,
            "withheld": None,
            "options": [],
            "quality": "estimate",
            "played": played,
        }
        wanted, (positions, found) = self._to_analyse(), self._analysed
        if isinstance(wanted, Text):
            return {**view, "withheld": said(wanted), "played": None}
        if wanted != positions:
            return {**view, "due": True}
        for position, ranked in zip(positions, found, strict=True):
            view["options"] += option_views(position, ranked, setup)
        if self._guesses() and needs_a_guess(positions[0]):
            return {**view, "quality": "guessed"}
        best = found[0][0]
        return {**view, "quality": "exact" if best.exact else "rough" if best.rough else "estimate"}
