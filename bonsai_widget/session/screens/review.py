"""A game's costliest turns: go back, try again with the answer hidden, then see the better one."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from ...bots.analysis.reliability import is_fitted
from ...engine.game import Game
from ...locales import Text
from ...study.output.figures import chance
from ...study.review import Review, TurnReview, judge_turn, turn_starts
from ..actions import AT_A_TABLE, action
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import ChosenTurn, Common, Retry, ReviewView, TurnLoss
from ..thinking import think
from ..views.charts import review_charts
from ..views.comparison import comparison_view
from ..views.log import tell
from ..views.table import table_view, trees_view
from .screen import Screen
from .trial import Trial

#: A turn that costs less than this is as good as the best, as far as the bot can tell.
NEARLY_BEST = 1.5
_LEAST_CHANCE_SHOWN = 0.01


class ReviewScreen(Screen):
    """The review of a game. Turns are tried on a copy, so the game itself stays as it is."""

    name = "review"
    yields_to_game = True

    def __init__(self, game: Game, seat: int, review: Review | None = None) -> None:
        super().__init__(game)
        self._reviewed = game.copy()
        self._trial = Trial(self._reviewed, why_over=lambda: Text("error.not-trying"))
        self._seat = seat
        self._starts = turn_starts(game, seat)
        self._turns: list[TurnReview] = list(review.turns) if review else []
        self._costliest: list[TurnReview] = []
        self._chosen = 0
        self._retried: TurnReview | None = None
        #: The turn that is being shown.
        self._shown: Literal["best", "played", "both"] | None = None
        self._conclude()

    def parts(self) -> Sequence[object]:
        return (self._trial,)

    def turn_on_show(self) -> object:
        return self._trial, self._trial.game.position.turn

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
        self._chosen, self._retried, self._shown = number, None, None
        game = self._reviewed.copy(self._costliest[number].ply)
        self._trial = Trial(game, is_final=lambda: not self._trial.is_open)

    def _awaits_verdict(self) -> bool:
        return not (self._shown or self._retried) and self._trial.has_just_ended

    def delay(self) -> int | None:
        return 0 if not self._is_judged() or self._awaits_verdict() else self._trial.delay

    @action(who=AT_A_TABLE, made_on="view", sender="page")
    def on_advance(self) -> None:
        if not self._is_judged():
            self._turns.append(think(judge_turn, self._reviewed, self._starts[len(self._turns)]))
            self._conclude()
            self.on_charts(self._seat)
        elif self._awaits_verdict():
            self._retried = think(judge_turn, self._trial.game, self._costliest[self._chosen].ply)
        else:
            self._trial.advance()

    @action(who=AT_A_TABLE, changes_view=False, sender="panel")
    def on_charts(self, seat: int) -> None:
        if self._costliest:
            self.charts = partial(review_charts, self._review())

    @action(who=AT_A_TABLE)
    def on_choose_turn(self, number: int) -> None:
        self._go_back(index(number, len(self._costliest), "number"))

    @action(who=AT_A_TABLE)
    def on_reveal(self, turn: Literal["best", "played", "both"]) -> None:
        """Draw both turns side by side, or play one of them move by move."""
        if self._costliest:
            self._go_back(self._chosen)
            chosen, self._shown = self._costliest[self._chosen], turn
            if turn == "both":
                self._trial = Trial(self._trial.game, why_over=lambda: Text("error.not-trying"))
            else:
                self._trial.show(chosen.played if turn == "played" else chosen.best)

    def view(self, common: Common) -> ReviewView:
        game = self._trial.game
        moves = game.legal_moves() if self._trial.is_open else []
        return {
            **common,
            "screen": "review",
            "table": table_view(game, game.ply, self._seat, moves, self._seat),
            "trees": trees_view(game.position),
            "canUndo": self._trial.can_undo,
            "judged": len(self._turns),
            "count": len(self._starts),
            "rough": not is_fitted(game.position_at(0)),
            "costliest": list(map(_loss, self._costliest)),
            "chosen": self._chosen_turn() if self._costliest else None,
        }

    def _chosen_turn(self) -> ChosenTurn:
        turn, retried = self._costliest[self._chosen], self._retried
        before = self._reviewed.position_at(turn.ply)
        same_pot = before.player.pot == self._trial.game.position.players[self._seat].pot
        made = self._trial.game.moves[turn.ply :] if same_pot else []
        return {
            "number": self._chosen,
            "kind": said(Text(f"mistake.{turn.kind}")) if turn.kind else None,
            "played": tell(before, turn.played),
            "best": tell(before, turn.best) if self._shown == "best" else None,
            "shown": self._shown,
            "comparison": comparison_view(before, turn) if self._shown == "both" else None,
            "pointer": self._trial.pointer,
            "placed": [move.cell for move in made if move.cell and move.kind],
            "retried": self._retry(retried, turn) if retried else None,
        }

    def _retry(self, retried: TurnReview, turn: TurnReview) -> Retry:
        same = self._trial.game.position == self._reviewed.position_at(turn.ply + len(turn.played))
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
