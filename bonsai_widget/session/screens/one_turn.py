"""One turn to get right: try it, hear the verdict, and try again or be shown."""

from ...bots.search.turn import Moves
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...locales import Text
from ..protocol.messages import Advance, Plain
from ..protocol.views import Common, OneTurnView, VerdictView
from ..views.table import table_view, trees_view
from .screen import DELAY_IN_DEMO, PlayScreen


class OneTurnScreen(PlayScreen):
    """What the puzzles and the practice share. The turn is tried on a copy of its game."""

    def answer(self) -> Moves:
        raise NotImplementedError

    def judge(self) -> VerdictView:
        """The verdict on the turn that `game` has finished."""
        raise NotImplementedError

    def begin(self, start: Game) -> None:
        """Try the turn at which a game stands."""
        self.start, self.game = start, start.copy()
        self._demo: list[Move] = []
        self._shown = False
        self._verdict: VerdictView | None = None
        self._seen = None  # a new game is no move in the old one

    def played(self) -> Moves:
        return tuple(self.game.moves[self.start.ply :])

    def _is_trying(self) -> bool:
        return self.game.position.turn == self.start.position.turn

    def game_changed(self) -> None:
        self._verdict = None

    def game_to_move_in(self) -> Game:
        if self._demo or not self._is_trying():
            raise Refused(Text("error.showing" if self._demo else "error.not-trying"))
        return self.game

    def _awaits_verdict(self) -> bool:
        game, start = self.game, self.start
        if self._verdict or self._is_trying() or game.ply <= start.ply:
            return False
        # A cell may have played on past the turn, or changed what came before it.
        is_just_over = game.position_at(game.ply - 1).turn == start.position.turn
        return is_just_over and game.position_at(start.ply) == start.position

    def delay(self) -> int | None:
        return DELAY_IN_DEMO if self._demo else 0 if self._awaits_verdict() else None

    def on_advance(self, _action: Advance) -> None:
        if self._demo:
            self.play(self.game, self._demo.pop(0))
        elif self._awaits_verdict():
            self._verdict = self.judge()

    def on_retry(self, _action: Plain) -> None:
        self.begin(self.start)

    def on_show_me(self, _action: Plain) -> None:
        self.begin(self.start)
        self._demo, self._shown = list(self.answer()), True

    def _can_undo(self) -> bool:
        passed = self._verdict and self._verdict["passed"]
        return self.game.ply > self.start.ply and not self._shown and not passed

    def on_undo(self, _action: Plain) -> None:
        if self._can_undo():
            self.undo()

    def undo(self) -> None:
        self.game.undo()

    def turn_view(self, common: Common) -> OneTurnView:
        game, seat, verdict = self.game, self.start.to_move, self._verdict
        moves = game.legal_moves() if self._is_trying() else []
        return {
            **common,
            "table": table_view(game, game.ply, seat, moves, viewer=seat),
            "trees": trees_view(game.position),
            "canUndo": self._can_undo(),
            "begun": game.ply != self.start.ply,
            "pointer": self._demo[0] if self._demo else None,
            "shown": self._shown,
            "solved": bool(verdict and verdict["passed"]) and not self._shown,
            "verdict": verdict,
        }
