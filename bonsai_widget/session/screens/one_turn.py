"""One turn to get right: try it, hear the verdict, and try again or be shown."""

from collections.abc import Sequence

from ...bots.search.turn import Moves
from ...engine.game import Game
from ..actions import action
from ..protocol.views import Common, OneTurnView, VerdictView
from ..views.table import table_view, trees_view
from .screen import Screen
from .trial import Trial


class OneTurnScreen(Screen):
    """What the puzzles and the practice share. The turn is tried on a copy of its game."""

    def answer(self) -> Moves:
        raise NotImplementedError

    def judge(self) -> VerdictView:
        """The verdict on the turn that `game` has finished."""
        raise NotImplementedError

    def begin(self, start: Game) -> None:
        """Try the turn at which a game stands."""
        self.start, self.game = start, start.copy()
        self.trial = self.new_trial()
        self._verdict: VerdictView | None = None
        self._seen = None  # a new game is no move in the old one

    def new_trial(self) -> Trial:
        return Trial(self.game, is_final=self.is_passed)

    def is_passed(self) -> bool:
        return bool(self._verdict and self._verdict["passed"])

    def parts(self) -> Sequence[object]:
        return (self.trial,)

    def game_changed(self) -> None:
        self._verdict = None

    def _awaits_verdict(self) -> bool:
        return not self._verdict and self.trial.has_just_ended

    def delay(self) -> int | None:
        return 0 if self._awaits_verdict() else self.trial.delay

    @action(made_on="view", sender="page")
    def on_advance(self) -> None:
        if self._awaits_verdict():
            self._verdict = self.judge()
        self.trial.advance()

    @action()
    def on_retry(self) -> None:
        self.begin(self.start)

    @action()
    def on_show_me(self) -> None:
        self.begin(self.start)
        self.trial.show(self.answer())

    def turn_view(self, common: Common) -> OneTurnView:
        game, seat, verdict = self.game, self.start.to_move, self._verdict
        moves = game.legal_moves() if self.trial.is_open else []
        return {
            **common,
            "table": table_view(game, game.ply, seat, moves, viewer=seat),
            "trees": trees_view(game.position),
            "canUndo": self.trial.can_undo,
            "begun": game.ply != self.start.ply,
            "pointer": self.trial.pointer,
            "shown": self.trial.is_shown,
            "solved": self.is_passed() and not self.trial.is_shown,
            "verdict": verdict,
        }
