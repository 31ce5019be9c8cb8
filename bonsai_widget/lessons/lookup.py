"""Reads which lessons a person asks for: their own, or built-in ones by any of their names."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import SupportsIndex

from ..engine.errors import BadOption, quoted
from ..engine.parsing.lists import read_list
from ..engine.parsing.spelling import tidy
from ..locales import LANGUAGES, Text
from .course import LESSONS
from .lesson import Lesson

_CHINESE_DIGITS = "一二三四五六七八九"


def read_course(asked: object) -> tuple[Sequence[Lesson], list[int] | None]:
    """The lessons of a board, and the places of those that it opens on, if any are named."""
    if asked is None:
        return LESSONS, None
    several = isinstance(asked, Iterable) and not isinstance(asked, str)
    items = read_list(asked, "lesson") if several else [asked]
    if not items or not all(isinstance(item, Lesson | str | SupportsIndex) for item in items):
        raise BadOption(Text("error.lessons", got=quoted(asked)))
    if not any(isinstance(item, Lesson) for item in items):
        return LESSONS, list(map(find_lesson, items))
    return [
        item if isinstance(item, Lesson) else LESSONS[find_lesson(item)] for item in items
    ], None


def find_lesson(name: object) -> int:
    """A lesson's place in `LESSONS`, from its number, id, title or words of its title."""
    numbers = range(1, len(LESSONS) + 1)
    if not isinstance(name, str):
        found = [number - 1 for number in numbers if number == name]
    else:
        wanted = _plain(name)
        found = [number - 1 for number in numbers if wanted in _names(number)] or [
            place
            for place, lesson in enumerate(LESSONS)
            if any(wanted in _plain(lesson.say(language)) for language in LANGUAGES)
            if len(wanted) > (3 if wanted.isascii() else 1)
        ]
    if len(found) != 1:
        ids = [lesson.id for lesson in LESSONS]
        raise BadOption(Text("error.lesson", got=quoted(name), n=len(ids), ids=ids))
    return found[0]


@cache
def _names(number: int) -> set[str]:
    """A lesson's names in every language, such as "4", "fruit", "lesson 4" and "4. Fruit"."""
    lesson = LESSONS[number - 1]
    tens, units = divmod(number, 10)
    numerals = (str(number), f"{number:02}", "十" * tens + _CHINESE_DIGITS[units - 1 : units])
    starts = ["", *numerals]
    starts += [Text("lesson.number", n=n).say(language) for n in numerals for language in LANGUAGES]
    titles = ["", lesson.id, *map(lesson.say, LANGUAGES)]
    return {_plain(start + title) for start in starts for title in titles} - {""}


def _plain(text: str) -> str:
    """The text without case, spaces or punctuation. A number keeps its sign and its point."""
    return re.sub(r"(?![-.]\d)\W", "", tidy(text))
