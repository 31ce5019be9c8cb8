"""What a step holds once its arguments are read. An `Attempt` needs nothing else."""

from ..engine.errors import BadOption
from ..engine.game import Game
from ..engine.moves import CULTIVATE, DONE, Move, Verb
from ..engine.position import Position
from ..engine.setup import Setup
from .aims import Aim
from .question import Question
from .translations import Translations


class Task:
    """What a step asks: an aim to reach by moves, a question, or neither if it is only read."""

    setup: Setup
    position: Position
    aim: Aim | None
    question: Question | None
    solution: tuple[Move, ...]
    turns: int
    #: The kinds of move that are not offered.
    withheld: frozenset[Verb]
    point: bool
    success: Translations | None
    failure: Translations | None
    #: Hints, keyed by the first words of the losing move, or by a wrong choice's number.
    hints: dict[str | int, Translations]

    def offered(self, game: Game) -> list[Move]:
        if game.to_move or game.position.turn >= self.turns * len(game.seats):
            return []
        return [move for move in game.legal_moves() if move.verb not in self.withheld]

    def passes(self, game: Game) -> bool:
        try:
            return self.aim is not None and self.aim.shortfall(game) is None
        except BadOption:  # a teacher's test raised; the verdict reports that to the learner
            return False


def advance(game: Game, move: Move) -> None:
    """Play a move, and then the rival's turn if it has come: nothing placed, nothing claimed."""
    game.play(move)
    while game.to_move and not game.is_over:
        legal = game.legal_moves()
        game.play(next(m for m in legal if m in (CULTIVATE, DONE) or m.verb is Verb.RENOUNCE))


def learners_plies(game: Game) -> list[int]:
    return [ply for ply in range(game.ply) if not game.position_at(ply).seat]
