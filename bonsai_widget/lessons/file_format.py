"""Lessons as data, in a file or a link, and the limits that keep a stranger's quick to open."""

import json
import os
from typing import Any

from ..engine import record
from ..engine.errors import BadRecord
from ..engine.parsing.lists import SEMICOLONS
from ..engine.parsing.text import json_escaped
from ..engine.writing import write_file
from ..locales import Text
from .solution import read_moves

VERSION = 1

#: Limits on all the lessons together, since opening them plays each step's solution.
MOST_STEPS = 100
MOST_MOVES = 1000
MOST_TREE_TILES = 5000
LONGEST_TEXT = 3000


def save(lessons: list[Any], path: str | os.PathLike[str]) -> None:
    """Write lessons, each as a built-in one's id or as what `Lesson.to_dict` gives."""
    data = {"format": record.LESSONS_FORMAT, "version": VERSION, "lessons": lessons}
    text = json_escaped(json.dumps(data, ensure_ascii=False, indent=2))
    write_file(path, record.within_limit(f"{text}\n"))


def read(contents: str | bytes) -> object:
    """The lessons in a file, yet to be checked. Raises `BadRecord`."""
    data = record.decode(contents)
    if not isinstance(data, dict) or data.get("format") != record.LESSONS_FORMAT:
        raise BadRecord(Text("lessons.foreign"))
    record.read_version(data, VERSION)
    return data.get("lessons")


def check(lessons: object) -> list[Any]:
    """The lessons, if they have the right shape and are within the limits. Raises `Refused`."""
    if not isinstance(lessons, list) or not lessons:
        raise BadRecord(Text("lessons.foreign"))
    steps: list[dict[str, Any]] = []
    for lesson in lessons:
        match lesson:
            case {"steps": list(own)} if all(isinstance(step, dict) for step in own):
                steps += own
            case str():
                pass
            case _:
                raise BadRecord(Text("lessons.foreign"))
    if max(len(steps), len(lessons)) > MOST_STEPS:
        raise BadRecord(Text("lessons.many-steps", n=MOST_STEPS))
    if _longest_text(lessons) > LONGEST_TEXT:
        raise BadRecord(Text("lessons.long-text", n=LONGEST_TEXT))
    trees = [step.get(key, "") for step in steps for key in ("tree", "rival")]
    if not all(isinstance(tree, str) for tree in trees):
        raise BadRecord(Text("lessons.foreign"))
    if sum(len(SEMICOLONS.split(tree)) for tree in trees if tree) > MOST_TREE_TILES:
        raise BadRecord(Text("lessons.many-tiles", n=MOST_TREE_TILES))
    if sum(len(read_moves(step.get("solution", ()), "solution")) for step in steps) > MOST_MOVES:
        raise BadRecord(Text("lessons.many-moves", n=MOST_MOVES))
    return lessons


def _longest_text(data: object) -> int:
    longest, waiting = 0, [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            longest = max(longest, len(value))
        elif isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
    return longest
