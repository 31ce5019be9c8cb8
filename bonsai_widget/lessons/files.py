"""Several lessons, a teacher's own or built-in ones, to and from data and files."""

import os
from collections.abc import Iterable
from typing import Any, TypeGuard

from ..engine import record
from ..files.any_game import Bytes, form_of
from . import file_format
from .course import LESSONS
from .lesson import Lesson
from .lookup import find_lesson, read_course


def to_data(lessons: Iterable[Lesson]) -> list[Any]:
    """The lessons as data. Raises `Refused` for any that `from_data` would not take."""
    data = [lesson.id if lesson in LESSONS else lesson.to_dict() for lesson in lessons]
    from_data(data)
    return data


def from_data(data: object) -> list[Lesson]:
    """The lessons in data, none of which is run as code. Raises `Refused`."""
    return [
        LESSONS[find_lesson(one)] if isinstance(one, str) else Lesson.from_dict(one)
        for one in file_format.check(data)
    ]


def named_lessons(asked: object) -> list[Lesson]:
    lessons, given = read_course(asked)
    return [lessons[place] for place in given] if given else list(lessons)


def save_lessons(
    lessons: Lesson | Iterable[Lesson | str | int], path: str | os.PathLike[str]
) -> None:
    """Write lessons to one file. Built-in ones may be among them, by their ids or numbers."""
    file_format.save(to_data(named_lessons(lessons)), path)


def is_saved(value: object) -> TypeGuard[str | Bytes | os.PathLike[str]]:
    """Whether a value is meant as a file of lessons, by its path or its contents."""
    return form_of(value) in ("path", "json")


def load_lessons(source: str | Bytes | os.PathLike[str]) -> list[Lesson]:
    """The lessons in a file, given by its path or its contents. A bad one raises `ValueError`."""
    if isinstance(source, Bytes):
        return from_data(file_format.read(bytes(source)))
    contents = record.read_file(source) if form_of(source) in ("path", "name") else str(source)
    return from_data(file_format.read(contents))
