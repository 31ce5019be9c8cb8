"""A game's costliest turns: go back, try again with the answer hidden, then see the better one."""

from typing import ClassVar

from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...locales import Text
from ...study.review import Review, TurnReview, judge_turn, turn_starts
from ..journal import tell
from ..message import Message
from ..view import table_view, trees_view
from ..wording import Json
from .screen import Host, Picture, Screen

#: A turn that loses fewer points than this is as good as the best, as far as the bot can tell.
NEARLY_BEST = 1.5


class ReviewScreen(Screen):
    """Its game is a copy, so nothing tried here touches the game under review."""

    name: ClassVar[str] = "review"

    def __init__(self, host: Host, game: Game, seat: int, review: Review | None = None) -> None:
        super().__init__(host, game.copy())
        self._reviewed = game.copy()
        self._seat = seat
        self._starts = turn_starts(game, seat)
        self._turns: list[TurnReview] = list(review.turns) if review else []
        self._costliest: list[TurnReview] = []
        self._chosen = 0
        self._retried: TurnReview | None = None
        self._revealed = False
        self._conclude()

    def _review(self) -> Review:
        return Review(self._reviewed, self._seat, self._turns)

    def _is_judged(self) -> bool:
        return len(self._turns) >= len(self._starts)

    def _conclude(self) -> None:
        if self._is_judged():
            self._costliest = [turn for turn in self._review().costliest() if turn.loss]
            if self._costliest:
                self._go_back(0)

    def _go_back(self, number: int) -> None:
        self._chosen, self._retried, self._revealed = number, None, False
        self.game = self._reviewed.copy(self._costliest[number].ply)

    def _is_trying(self) -> bool:
        """Whether the player is in the middle of the turn under review."""
        if not self._costliest or self._revealed:
            return False
        turn = self._reviewed.position_at(self._costliest[self._chosen].ply).turn
        return self.game.position.turn == turn

    def _awaits_verdict(self) -> bool:
        if not self._costliest or self._revealed or self._retried:
            return False
        return not self._is_trying() and self.game.ply > self._costliest[self._chosen].ply

    def pause(self) -> int | None:
        return 0 if not self._is_judged() or self._awaits_verdict() else None

    def on_step(self, message: Message) -> None:
        if not self._is_judged():
            self._turns.append(judge_turn(self._reviewed, self._starts[len(self._turns)]))
            self._conclude()
            if self._is_judged():
                self.on_charts(message)
        elif self._awaits_verdict():
            self._retried = judge_turn(self.game, self._costliest[self._chosen].ply)

    def on_charts(self, message: Message) -> None:
        if self._is_judged():
            self.host.chart(lambda: [self._review().chart(language=message.language)])

    def on_choose(self, message: Message) -> None:
        self._go_back(message.index("number", len(self._costliest)))

    def on_reveal(self, _message: Message) -> None:
        if self._costliest:
            self._go_back(self._chosen)
            self._revealed = True
            for move in self._costliest[self._chosen].best:
                self.game.play(move)

    def _can_undo(self) -> bool:
        return self._is_trying() and self.game.ply > self._costliest[self._chosen].ply

    def on_undo(self, _message: Message) -> None:
        if self._can_undo():
            self.game.undo()

    def play(self, move: Move) -> None:
        if not self._is_trying():
            raise Refused(Text("error.not-trying"))
        self.game.play(move)

    def picture(self) -> Picture:
        game = self.game
        moves = game.legal_moves() if self._is_trying() else []
        review = {
            "judged": len(self._turns),
            "count": len(self._starts),
            "costliest": [{"turn": turn.turn, "loss": turn.loss} for turn in self._costliest],
            "chosen": self._detail() if self._costliest else None,
        }
        table = table_view(game, game.ply, self._seat, moves)
        view = {"table": table, "review": review, "canUndo": self._can_undo()}
        return Picture(view, trees_view(game.position))

    def _detail(self) -> Json:
        turn, retried = self._costliest[self._chosen], self._retried
        before = self._reviewed.position_at(turn.ply)
        return {
            "number": self._chosen,
            "played": tell(before, turn.played),
            "best": tell(before, turn.best) if self._revealed else None,
            "retried": retried and {"loss": retried.loss, "good": retried.loss < NEARLY_BEST},
        }
