"""What a step holds once its arguments are read. An `Attempt` needs nothing else."""

from ..engine.moves import Move, Verb
from ..engine.position import Position
from ..engine.setup import Setup
from .aims import Aim
from .translations import Translations


class Task:
    setup: Setup
    position: Position
    aim: Aim
    solution: tuple[Move, ...]
    turns: int
    #: The kinds of move that are not offered.
    withheld: frozenset[Verb]
    point: bool
    success: Translations | None
    failure: Translations | None
