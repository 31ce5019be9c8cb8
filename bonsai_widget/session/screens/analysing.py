"""What the screens with an Analysis switch have in common."""

from ...bots.analysis.guessing import needs_a_guess
from ...bots.analysis.options import Option, options
from ...engine.moves import Move
from ...engine.position import Position
from ...locales import Text
from ..protocol.analysis import Analyse, AnalysisView, SwitchAnalysis
from ..protocol.texts import said
from ..thinking import think
from ..views.analysis import option_views
from .screen import Screen


class AnalysingScreen(Screen):
    """The figures come after the view of their position, so that no click waits to be drawn."""

    analysing = False
    _analysed: tuple[tuple[Position, ...], list[list[Option]]] = (), []

    def to_analyse(self) -> tuple[Position, ...] | Text:
        """The position on show, and any others whose moves can be seen. Or why there are none."""
        raise NotImplementedError

    def guesses(self) -> bool:
        """Whether advice must not give the rivals' parchments away."""
        return False

    def count_as_hint(self) -> None:
        raise NotImplementedError

    def forget_analysis(self) -> None:
        self._analysed = (), []

    def on_switch_analysis(self, action: SwitchAnalysis) -> None:
        self.analysing = action["on"]

    def on_analyse(self, _action: Analyse) -> None:
        if not self.analysing or isinstance(positions := self.to_analyse(), Text):
            return
        if positions != self._analysed[0]:
            self.analysing = False  # if it fails, the page must not ask for ever
            found = [think(options, position, None, self.guesses()) for position in positions]
            self._analysed = positions, found
            self.analysing = True
            self.count_as_hint()

    def analysis_view(self, played: Move | None = None) -> AnalysisView | None:
        if not self.analysing:
            return None
        view: AnalysisView = {
            "due": False,
            "withheld": None,
            "options": [],
            "quality": "estimate",
            "played": played,
        }
        wanted, (positions, found) = self.to_analyse(), self._analysed
        if isinstance(wanted, Text):
            return {**view, "withheld": said(wanted), "played": None}
        if wanted != positions:
            return {**view, "due": True}
        for position, ranked in zip(positions, found, strict=True):
            view["options"] += option_views(position, ranked)
        if self.guesses() and needs_a_guess(positions[0]):
            return {**view, "quality": "guessed"}
        best = found[0][0]
        return {**view, "quality": "exact" if best.exact else "rough" if best.rough else "estimate"}
