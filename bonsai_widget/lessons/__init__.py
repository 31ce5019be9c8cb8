"""Teaching the game: the lessons as data, what checks them, and the coach."""

from . import aims
from .attempt import Attempt
from .coach import coach, first_game
from .course import LESSONS
from .files import load_lessons, save_lessons
from .lesson import Lesson
from .step import Step

__all__ = [
    "LESSONS",
    "Attempt",
    "Lesson",
    "Step",
    "aims",
    "coach",
    "first_game",
    "load_lessons",
    "save_lessons",
]
