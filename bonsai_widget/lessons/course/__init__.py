"""The built-in lessons: their steps, joined to their texts under `course.` in the catalogues."""

from typing import Any

from ...locales import Text, catalogue
from ..lesson import Lesson
from ..step import Step
from .steps import STEPS

#: The lesson that teaches each detail of the table. Earlier lessons hide it.
_TAUGHT_IN = {
    "wood": "wood",
    "flower": "flowers",
    "fruit": "fruit",
    "limit": "tools",
    "seishi": "cultivating",
    "parchment": "end",
}


def _lesson(id: str) -> Lesson:
    place = list(STEPS).index
    untaught = [detail for detail, at in _TAUGHT_IN.items() if place(at) > place(id)]
    steps = [_step(f"course.{id}.{n}", one, untaught) for n, one in enumerate(STEPS[id], 1)]
    return Lesson(Text(f"course.{id}"), steps, id)


def _step(key: str, keywords: dict[str, Any], untaught: list[str]) -> Step:
    """A step that says `KEY.yes` after a pass, and `KEY.hint.place-leaf` after such a miss."""
    entries, start = catalogue("en", "lessons"), f"{key}.hint."
    hints = {
        entry.removeprefix(start).replace("-", " "): Text(entry)
        for entry in entries
        if entry.startswith(start)
    }
    keywords = keywords | {"hide": [*untaught, *keywords.get("hide", "").split()]}
    return Step(
        Text(key),
        **keywords,
        success=Text(f"{key}.yes") if f"{key}.yes" in entries else None,
        failure=Text(f"{key}.hint") if f"{key}.hint" in entries else None,
        hints={"done": Text("verdict.done-early")} | hints if "test" in keywords else None,
    )


LESSONS = tuple(map(_lesson, STEPS))
