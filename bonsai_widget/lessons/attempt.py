"""A learner's try at a step, and the verdict on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..engine.errors import BadOption, IllegalMove
from ..engine.game import Game
from ..engine.grid import Cell
from ..engine.moves import CULTIVATE, DONE, Move, Verb
from ..engine.position import Position
from ..locales import Text
from .task import Task
from .translations import Translations

# Once a learner leaves the solution, we search for another. This limit keeps a click quick.
_SEARCH_LIMIT = 1500

_NOT_OFFERED = {
    Verb.MEDITATE: "verdict.no-meditate",
    Verb.CULTIVATE: "verdict.no-cultivate",
    Verb.DONE: "verdict.no-done",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    passed: bool
    reason: Text | Translations
    #: After a miss, the step's hint.
    hint: Translations | None = None
    #: After a miss, the cells that show why.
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
        self._judged: tuple[Position | None, Verdict | None] = None, None

    def allowed(self) -> list[Move]:
        """The legal moves that the step offers now. Empty once there is a verdict."""
        return [] if self.verdict() else self._offered(self.game)

    def play(self, move: Move | str) -> None:
        """Play the learner's move. Raises `IllegalMove`, changing nothing."""
        move = Move(move)
        with self.game.lock:
            if self.verdict():
                raise IllegalMove(Text("verdict.step-over"))
            if move.verb in self.step.withheld:
                raise IllegalMove(Text(_NOT_OFFERED.get(move.verb, "verdict.not-offered")))
            _advance(self.game, move)

    def played(self) -> list[Move]:
        """The learner's moves so far."""
        game = self.game
        return [move for ply, move in enumerate(game.moves) if not game.position_at(ply).seat]

    def verdict(self) -> Verdict | None:
        """How the try ended. None while the learner still has something to do."""
        with self.game.lock:
            if self._judged[0] is not self.game.position:
                self._judged = self.game.position, self._judge()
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
            game = self.game.copy()
        hints = [move for move in solution if move not in played]
        for moves in islice(self._continuations(game, hints), _SEARCH_LIMIT):
            if self._passes(game):
                return moves
        return ()

    def _continuations(self, game: Game, hints: list[Move]) -> Iterator[tuple[Move, ...]]:
        """Plays each run of moves on `game` and yields it, those most like the hints first."""
        ply = game.ply
        likeness = [(hint.verb, hint.kind) for hint in hints]

        def rank(move: Move) -> tuple[int, bool]:
            like = move.verb, move.kind
            return likeness.index(like) if like in likeness else len(hints), move not in hints

        for move in sorted(self._offered(game), key=rank):
            _advance(game, move)
            yield (move,)
            for rest in self._continuations(game, hints):
                yield (move, *rest)
            game.seek(ply)

    def _offered(self, game: Game) -> list[Move]:
        if game.to_move or game.position.turn >= self.step.turns * len(game.seats):
            return []
        return [move for move in game.legal_moves() if move.verb not in self.step.withheld]

    def _passes(self, game: Game) -> bool:
        try:
            return self.step.aim.shortfall(game) is None
        except BadOption:  # a teacher's test raised; `_judge` reports that to the learner
            return False

    def _judge(self) -> Verdict | None:
        step, game = self.step, self.game
        if game.to_move and not game.is_over:
            return None  # a listener of the game is asking in the middle of the rival's turn
        try:
            shortfall = step.aim.shortfall(game)
        except BadOption as error:
            return Verdict(False, error.reason)
        if shortfall is None:
            return Verdict(True, step.success or Text("verdict.passed"))
        offered = self._offered(game)
        if offered and (offered != [DONE] or self._done_helps()):
            return None
        return Verdict(False, shortfall, step.failure, tuple(dict.fromkeys(step.aim.marks(game))))

    def _done_helps(self) -> bool:
        game = self.game.copy()
        _advance(game, DONE)
        return self._passes(game) or bool(self._offered(game))


def _advance(game: Game, move: Move) -> None:
    """Play a move, and then the rival's turn if it has come: nothing placed, nothing claimed."""
    game.play(move)
    while game.to_move and not game.is_over:
        legal = game.legal_moves()
        game.play(next(m for m in legal if m in (CULTIVATE, DONE) or m.verb is Verb.RENOUNCE))
