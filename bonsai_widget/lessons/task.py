"""What a step holds once its arguments are read. An `Attempt` needs nothing else."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.moves import CULTIVATE, DONE, Move, Verb
from ..engine.parsing.lists import SEMICOLONS, read_list
from ..engine.parsing.spelling import tidy
from ..engine.position import Position
from ..engine.setup import Setup
from ..locales import LANGUAGES, Text
from .aims import Aim
from .translations import Translations, Words

Choice: TypeAlias = Words | int

MOST_CHOICES = 6


class Question:
    def __init__(self, choices: str | Iterable[Choice], answer: Choice | None) -> None:
        given = read_list(choices, "choices", SEMICOLONS)
        self.choices = tuple(_read_choice(choice, "choices") for choice in given)
        different = min(
            len({choice.say(language) for choice in self.choices}) for language in LANGUAGES
        )
        if different != len(given) or not 2 <= different <= MOST_CHOICES:
            raise BadOption(Text("teacher.choices", got=quoted(choices), n=MOST_CHOICES))
        #: The number of the right choice, from 0.
        self.answer = self.find(answer, "answer")

    def find(self, choice: object, name: str) -> int:
        """The number of a choice that is written out, in any one of its languages."""
        if choice is not None:
            wanted = _read_choice(choice, name).say()
            for spell in (str, tidy):
                for number, one in enumerate(self.choices):
                    if spell(wanted) in (spell(one.say(language)) for language in LANGUAGES):
                        return number
        allowed = [quoted(one.say()) for one in self.choices]
        raise BadOption(Text("teacher.not-a-choice", name=name, got=quoted(choice), all=allowed))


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


def _read_choice(choice: object, name: str) -> Translations:
    return Translations(choice if isinstance(choice, Mapping | Text) else str(choice), name)
