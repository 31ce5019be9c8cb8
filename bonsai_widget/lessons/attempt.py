"""A learner's try at a step, and the verdict on it."""

from dataclasses import dataclass

from ..engine.errors import BadOption, IllegalMove
from ..engine.game import Game
from ..engine.grid import Cell
from ..engine.moves import DONE, Move, Verb
from ..engine.position import Position
from ..locales import Text
from .aims import Aim
from .search import losing_move, way_to_pass
from .task import Task, advance, learners_plies
from .translations import Translations

_NOT_OFFERED = {
    Verb.MEDITATE: "verdict.no-meditate",
    Verb.CULTIVATE: "verdict.no-cultivate",
    Verb.DONE: "verdict.no-done",
}


@dataclass(frozen=True, slots=True)
class StepVerdict:
    passed: bool
    reason: Text | Translations
    #: The step's hint, after a miss.
    hint: Translations | None = None
    #: The cells that show why a try missed.
    cells: tuple[Cell, ...] = ()

    def say(self, language: str = "en") -> str:
        reason = self.reason.say(language)
        if self.hint is None:
            return reason
        return Text("verdict.and-hint", why=reason, hint=self.hint.say(language)).say(language)


class Attempt:
    """One try at a step. The learner is seat 0 of `game`, and a rival passes at once."""

    def __init__(self, step: Task) -> None:
        self.step = step
        self.game = Game.from_setup(step.setup)
        #: The number of the learner's latest answer to the step's question.
        self.chosen: int | None = None
        self._judged: tuple[Position | None, StepVerdict | None] = None, None

    def allowed(self) -> list[Move]:
        """The legal moves that the step offers now. Empty once there is a verdict."""
        return [] if self.verdict() else self.step.offered(self.game)

    def play(self, move: Move | str) -> None:
        """Play the learner's move. Raises `IllegalMove`, changing nothing."""
        move = Move(move)
        with self.game.lock:
            if self.verdict():
                raise IllegalMove(Text("verdict.step-over"))
            if move.verb in self.step.withheld:
                raise IllegalMove(Text(_NOT_OFFERED.get(move.verb, "verdict.not-offered")))
            advance(self.game, move)

    def answer(self, number: int) -> None:
        """Pick one of the question's choices. After a wrong one, another may be picked."""
        if (verdict := self.verdict()) and verdict.passed:
            raise IllegalMove(Text("verdict.step-over"))
        self.chosen = number

    def played(self) -> list[Move]:
        """The learner's moves so far."""
        return [self.game.move_at(ply) for ply in learners_plies(self.game)]

    def verdict(self) -> StepVerdict | None:
        """How the try ended. None while the learner still has something to do."""
        step = self.step
        if step.question:
            if self.chosen == step.question.answer:
                return StepVerdict(True, step.success or Text("verdict.right"))
            if self.chosen is None:
                return None
            return StepVerdict(
                False, Text("verdict.wrong"), step.hints.get(self.chosen, step.failure)
            )
        if step.aim is None:
            return StepVerdict(True, step.success or Text("verdict.read"))
        with self.game.lock:
            if self._judged[0] is not self.game.position:
                self._judged = self.game.position, self._judge(step.aim)
            return self._judged[1]

    def pointer(self) -> Move | None:
        """The next move to point at, in a step that points the way."""
        return next(iter(self.way()), None) if self.step.point else None

    def way(self) -> tuple[Move, ...]:
        """Moves that pass from here. Empty if the search finds none."""
        with self.game.lock:
            if self.verdict():
                return ()
            played, solution = tuple(self.played()), self.step.solution
            if played == solution[: len(played)]:
                return solution[len(played) :]
            return way_to_pass(self.step, self.game)

    def _judge(self, aim: Aim) -> StepVerdict | None:
        step, game = self.step, self.game
        if game.to_move and not game.is_over:
            return None  # a listener of the game is asking in the middle of the rival's turn
        try:
            shortfall = aim.shortfall(game)
        except BadOption as error:
            return StepVerdict(False, error.reason)
        if shortfall is None:
            return StepVerdict(True, step.success or Text("verdict.passed"))
        offered = step.offered(game)
        if offered and (offered != [DONE] or self._done_helps()):
            return None
        return StepVerdict(False, shortfall, self._hint(), tuple(dict.fromkeys(aim.marks(game))))

    def _done_helps(self) -> bool:
        game = self.game.copy()
        advance(game, DONE)
        return self.step.passes(game) or bool(self.step.offered(game))

    def _hint(self) -> Translations | None:
        """The hint that best fits the move that lost the step."""
        hints = self.step.hints
        words = (losing_move(self.step, self.game) or "").split() if hints else []
        starts = (" ".join(words[:count]) for count in range(len(words), 0, -1))
        return next((hints[start] for start in starts if start in hints), self.step.failure)
