"""A game's costliest turns: go back, try again with the answer hidden, then see the better one."""

from functools import partial
from typing import Literal

from ...bots.analysis.reliability import is_fitted
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...locales import Text
from ...study.output.figures import chance
from ...study.review import Review, TurnReview, judge_turn, turn_starts
from ..protocol.messages import Advance, ChooseTurn, Plain, Reveal
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import ChosenTurn, Common, Retry, ReviewView, TurnLoss
from ..thinking import think
from ..views.charts import review_charts
from ..views.comparison import comparison_view
from ..views.log import tell
from ..views.table import table_view, trees_view
from .screen import DELAY_IN_DEMO, PlayScreen

#: A turn that costs less than this is as good as the best, as far as the bot can tell.
NEARLY_BEST = 1.5
_LEAST_CHANCE_SHOWN = 0.01


class ReviewScreen(PlayScreen):
    """Turns are tried on a copy, so nothing here touches the game under review."""

    name = "review"
    yields_to_game = True

    def __init__(self, game: Game, seat: int, review: Review | None = None) -> None:
        super().__init__(game)
        self._reviewed = self._trial = game.copy()
        self._seat = seat
        self._starts = turn_starts(game, seat)
        self._turns: list[TurnReview] = list(review.turns) if review else []
        self._costliest: list[TurnReview] = []
        self._chosen = 0
        self._retried: TurnReview | None = None
        #: The turn that is being shown, and its moves that are yet to be made.
        self._shown: Literal["best", "played", "both"] | None = None
        self._demo: list[Move] = []
        self._conclude()

    def turn_on_show(self) -> object:
        return self._trial, self._trial.position.turn

    def _review(self) -> Review:
        return Review(self._reviewed, self._seat, self._turns)

    def _is_judged(self) -> bool:
        return len(self._turns) >= len(self._starts)

    def _conclude(self) -> None:
        if self._is_judged():
            self._costliest = [turn for turn in self._review().costliest() if turn.is_mistake]
            if self._costliest:
                self._go_back(0)

    def _go_back(self, number: int) -> None:
        self._chosen, self._retried, self._shown, self._demo = number, None, None, []
        self._trial = self._reviewed.copy(self._costliest[number].ply)

    def _is_trying(self) -> bool:
        """Whether the player is in the middle of the turn under review."""
        if not self._costliest or self._shown:
            return False
        turn = self._reviewed.position_at(self._costliest[self._chosen].ply).turn
        return self._trial.position.turn == turn

    def _awaits_verdict(self) -> bool:
        return bool(self._costliest) and not (self._shown or self._retried or self._is_trying())

    def delay(self) -> int | None:
        if self._demo:
            return DELAY_IN_DEMO
        return 0 if not self._is_judged() or self._awaits_verdict() else None

    def on_advance(self, _action: Advance) -> None:
        if not self._is_judged():
            self._turns.append(think(judge_turn, self._reviewed, self._starts[len(self._turns)]))
            self._conclude()
            self.on_charts()
        elif self._demo:
            self._trial.play(self._demo.pop(0))
        elif self._awaits_verdict():
            self._retried = think(judge_turn, self._trial, self._costliest[self._chosen].ply)

    def on_charts(self, _action: object = None) -> None:
        if self._costliest:
            self.charts = partial(review_charts, self._review())

    def on_choose_turn(self, action: ChooseTurn) -> None:
        self._go_back(index(action["number"], len(self._costliest), "number"))

    def on_reveal(self, action: Reveal) -> None:
        """Draw both turns side by side, or play one of them move by move."""
        if self._costliest:
            self._go_back(self._chosen)
            turn, self._shown = self._costliest[self._chosen], action["turn"]
            if self._shown != "both":
                self._demo = list(turn.played if self._shown == "played" else turn.best)

    def _can_undo(self) -> bool:
        return self._is_trying() and self._trial.ply > self._costliest[self._chosen].ply

    def on_undo(self, _action: Plain) -> None:
        if self._can_undo():
            self._trial.undo()

    def game_to_move_in(self) -> Game:
        if not self._is_trying():
            raise Refused(Text("error.showing" if self._demo else "error.not-trying"))
        return self._trial

    def view(self, common: Common) -> ReviewView:
        game = self._trial
        moves = game.legal_moves() if self._is_trying() or self._demo else []
        return {
            **common,
            "screen": "review",
            "table": table_view(game, game.ply, self._seat, moves, self._seat),
            "trees": trees_view(game.position),
            "canUndo": self._can_undo(),
            "judged": len(self._turns),
            "count": len(self._starts),
            "rough": not is_fitted(game.position_at(0)),
            "costliest": list(map(_loss, self._costliest)),
            "chosen": self._chosen_turn() if self._costliest else None,
        }

    def _chosen_turn(self) -> ChosenTurn:
        turn, retried = self._costliest[self._chosen], self._retried
        before = self._reviewed.position_at(turn.ply)
        same_pot = before.player.pot == self._trial.position.players[self._seat].pot
        made = self._trial.moves[turn.ply :] if same_pot else []
        return {
            "number": self._chosen,
            "kind": said(Text(f"mistake.{turn.kind}")) if turn.kind else None,
            "played": tell(before, turn.played),
            "best": tell(before, turn.best) if self._shown == "best" else None,
            "shown": self._shown,
            "comparison": comparison_view(before, turn) if self._shown == "both" else None,
            "pointer": self._demo[0] if self._demo else None,
            "placed": [move.cell for move in made if move.cell and move.kind],
            "retried": self._retry(retried, turn) if retried else None,
        }

    def _retry(self, retried: TurnReview, turn: TurnReview) -> Retry:
        same = self._trial.position == self._reviewed.position_at(turn.ply + len(turn.played))
        good = not same and retried.cost < min(NEARLY_BEST, turn.cost)
        return {**_loss(retried), "same": same, "good": good}


def _loss(turn: TurnReview) -> TurnLoss:
    lost = turn.win_chance_lost
    return {
        "turn": turn.turn,
        "loss": turn.loss,
        "chanceLost": chance(lost) if lost >= _LEAST_CHANCE_SHOWN else None,
        "missedWin": turn.missed_win,
    }
