"""Teaching the game: the lessons as data, what checks them, the coach and the sandbox."""

from . import aims
from .attempt import Attempt
from .coach import coach, first_game
from .course import LESSONS
from .lesson import Lesson
from .sandbox import Sandbox
from .step import Step

__all__ = ["LESSONS", "Attempt", "Lesson", "Sandbox", "Step", "aims", "coach", "first_game"]
