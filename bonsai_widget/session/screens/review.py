"""A game's turns on a graph. Each can be tried again, and compared with the better one."""

from collections.abc import Sequence
from typing import Literal

from ...bots.analysis.reliability import is_fitted
from ...engine.game import Game
from ...locales import Text
from ...study.review import Review, judge_turn, turn_starts
from ...study.thumb.takeaway import broken_rule, wording
from ...study.turn_review import TurnReview
from ..actions import AT_A_TABLE, action
from ..protocol.reading import index
from ..protocol.review import Takeaway
from ..protocol.texts import said
from ..protocol.views import ChosenTurn, Common, Retry, ReviewView
from ..thinking import think
from ..views.comparison import comparison_view
from ..views.log import tell
from ..views.review import loss_view, rules_view, takeaway_view, turn_view
from ..views.table import table_view, trees_view
from .screen import Screen
from .trial import Trial

#: A turn that costs less than this is as good as the best, as far as the bot can tell.
NEARLY_BEST = 1.5


class ReviewScreen(Screen):
    """The review of a game. Turns are tried on a copy, so the game itself stays as it is."""

    name = "review"
    yields_to_game = True

    def __init__(self, game: Game, seat: int, review: Review | None = None) -> None:
        super().__init__(game)
        self._reviewed = game.copy()
        self._seat = seat
        self._starts = turn_starts(game, seat)
        self._turns: list[TurnReview] = list(review.turns) if review else []
        self._listed = [turn_view(game, turn) for turn in self._turns]
        self._takeaway: Takeaway | None = None
        self._conclude()
        self._go_to(None)

    def parts(self) -> Sequence[object]:
        return (self._trial,)

    def turn_on_show(self) -> object:
        return self._trial, self._trial.game.position.turn

    def _is_judged(self) -> bool:
        return len(self._turns) >= len(self._starts)

    def _conclude(self) -> None:
        if self._is_judged():
            self._takeaway = takeaway_view(Review(self._reviewed, self._seat, self._turns))

    def _go_to(self, number: int | None) -> None:
        """Open a turn to try, or with None show the game's end."""
        self._chosen = number
        self._retried: TurnReview | None = None
        #: The turn that is being shown.
        self._shown: Literal["best", "played", "both"] | None = None
        if number is None:
            self._trial = _closed(self._reviewed)
        else:
            game = self._reviewed.copy(self._turns[number].ply)
            self._trial = Trial(game, is_final=lambda: not self._trial.is_open)

    def _awaits_verdict(self) -> bool:
        return not (self._shown or self._retried) and self._trial.has_just_ended

    def delay(self) -> int | None:
        if self._trial.demo:
            return self._trial.delay
        return 0 if self._awaits_verdict() or not self._is_judged() else None

    @action(who=AT_A_TABLE, made_on="view", sender="page")
    def on_advance(self) -> None:
        """The turn on show comes first, since it can be chosen while later ones are judged."""
        if self._trial.demo:
            self._trial.advance()
        elif self._chosen is not None and self._awaits_verdict():
            self._retried = think(judge_turn, self._trial.game, self._turns[self._chosen].ply)
        elif not self._is_judged():
            turn = think(judge_turn, self._reviewed, self._starts[len(self._turns)])
            self._turns.append(turn)
            self._listed.append(turn_view(self._reviewed, turn))
            self._conclude()

    @action(who=AT_A_TABLE)
    def on_choose_turn(self, number: int | None) -> None:
        """Show one of the player's turns, counted from 0, or with None the whole game."""
        self._go_to(None if number is None else index(number, len(self._turns), "number"))

    @action(who=AT_A_TABLE)
    def on_reveal(self, turn: Literal["best", "played", "both"]) -> None:
        """Draw both turns side by side, or play one of them move by move."""
        if self._chosen is not None:
            chosen = self._turns[self._chosen]
            self._go_to(self._chosen)
            self._shown = turn
            if turn == "both":
                self._trial = _closed(self._trial.game)
            else:
                self._trial.show(chosen.played if turn == "played" else chosen.best)

    def view(self, common: Common) -> ReviewView:
        game, start = self._trial.game, self._reviewed.position_at(0)
        moves = game.legal_moves() if self._trial.is_open else []
        return {
            **common,
            "screen": "review",
            "table": table_view(game, game.ply, self._seat, moves, self._seat),
            "trees": trees_view(game.position),
            "canUndo": self._trial.can_undo,
            "turns": list(self._listed),
            "count": len(self._starts),
            "rough": not is_fitted(start),
            "takeaway": self._takeaway,
            "rules": rules_view(start),
            "chosen": None if self._chosen is None else self._chosen_turn(self._chosen),
        }

    def _chosen_turn(self, number: int) -> ChosenTurn:
        turn, retried = self._turns[number], self._retried
        before = self._reviewed.position_at(turn.ply)
        same_pot = before.player.pot == self._trial.game.position.players[self._seat].pot
        made = self._trial.game.moves[turn.ply :] if same_pot else []
        rule = broken_rule(self._reviewed, turn) if turn.size and self._shown == "both" else None
        return {
            "number": number,
            "best": tell(before, turn.best) if self._shown == "best" else None,
            "shown": self._shown,
            "comparison": comparison_view(before, turn) if self._shown == "both" else None,
            "rule": said(wording(rule)) if rule else None,
            "pointer": self._trial.pointer,
            "placed": [move.cell for move in made if move.cell and move.kind],
            "retried": self._retry(retried, turn) if retried else None,
        }

    def _retry(self, retried: TurnReview, turn: TurnReview) -> Retry:
        same = self._trial.game.position == self._reviewed.position_at(turn.ply + len(turn.played))
        is_good = not retried.cost or retried.cost < min(NEARLY_BEST, turn.cost)
        return {**loss_view(retried), "same": same, "good": is_good and not same}


def _closed(game: Game) -> Trial:
    return Trial(game, why_over=lambda: Text("error.not-trying"))
