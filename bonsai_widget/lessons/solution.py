"""Reads a step's solution as a teacher types it, plays it, and says what is wrong with it."""

from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.game import Game
from ..engine.legal import may_place
from ..engine.moves import Move, Verb
from ..engine.parsing.lists import SEMICOLONS, read_list
from ..engine.parsing.spelling import tidy
from ..engine.position import Phase
from ..engine.tiles import Kind
from ..locales import Text
from .aims import Aim
from .task import Task, advance

ACTIONS = (Verb.MEDITATE, Verb.CULTIVATE)


def checked_solution(task: Task, aim: Aim) -> tuple[Move, ...]:
    """The solution, up to the move that passes. Raises `BadOption`."""
    game = Game.from_setup(task.setup)
    why = aim.shortfall(game)
    if why is None:
        raise BadOption(Text("teacher.passed-already"))
    for number, move in enumerate(task.solution, 1):
        try:
            _check_offered(task, game, move)
            advance(game, move)
        except IllegalMove as error:
            reason = _about_placing(task, game, move, error.reason) or error.reason
            raise BadOption(
                Text("teacher.move", n=number, got=quoted(str(move)), why=reason)
            ) from None
        if (why := aim.shortfall(game)) is None:
            return task.solution[:number]
    raise BadOption(Text("teacher.unsolved", why=why))


def _check_offered(task: Task, game: Game, move: Move) -> None:
    """Refuses a move that the rules allow but the step does not."""
    if move in game.legal_moves() and move not in task.offered(game):
        if move.verb in task.withheld:
            raise IllegalMove(Text("teacher.not-in-actions", action=str(move.verb)))
        raise IllegalMove(Text("teacher.more-turns", n=task.turns))


def _about_placing(task: Task, game: Game, move: Move, refusal: Text) -> Text | None:
    """Advice for the teacher, if the move is refused because of the step's `placing`."""
    position = game.position
    if task.position.phase is Phase.PLACE:
        clash = move.verb in ACTIONS and not game.ply
        return Text("teacher.placing-already") if clash else None
    if move.verb is not Verb.PLACE or not move.kind or not position.player.hand[move.kind.order]:
        return None
    if position.phase is Phase.ACTION and not position.turn:
        return Text("teacher.needs-placing")
    if position.phase is Phase.PLACE and not may_place(
        move.kind, position.player.hand, position.symbols
    ):
        return Text("teacher.needs-symbols", why=refusal)
    return None


def read_moves(moves: object, name: str) -> list[Move]:
    return [Move(move) for move in read_list(moves, name, SEMICOLONS)]


def read_move_start(text: object) -> str:
    """A whole move or its first words, as in "place", "place leaf" and "place leaf 0,1"."""
    match tidy(str(text)).split():
        case [verb] if verb in list(Verb):
            return verb
        case [Verb.PLACE, kind]:
            return f"{Verb.PLACE} {Kind.read(kind)}"
    return Move(str(text))
