"""Joins a built-in lesson's positions to its texts, and hides what is not yet taught."""

from collections.abc import Mapping
from typing import Any

from ...engine.parsing.lists import read_list
from ...locales import Text, catalogue
from ..lesson import Lesson
from ..step import Step
from .contents import IDS

#: The lesson that teaches each detail of the table. Earlier lessons hide it.
_TAUGHT_IN = {
    "wood": "wood",
    "flower": "flowers",
    "fruit": "fruit",
    "limit": "tools",
    "seishi": "cultivating",
    "parchment": "end",
}


def step(shared: Mapping[str, object] | None = None, **keywords: object) -> dict[str, Any]:
    """A `Step`'s keywords without its texts, over any that several steps share."""
    return {**(shared or {}), **keywords}


def lesson(id: str, *steps: dict[str, Any]) -> Lesson:
    """A built-in lesson. Progress is kept by step number, so a new step goes at the end."""
    untaught = [detail for detail, at in _TAUGHT_IN.items() if IDS.index(at) > IDS.index(id)]
    made = []
    for number, keywords in enumerate(steps, 1):
        key = f"course.{id}.{number}"
        keywords["hide"] = [*untaught, *read_list(keywords.get("hide", ()), "hide")]
        made.append(Step(Text(key), **keywords, **_remarks(key, keywords)))
    return Lesson(Text(f"course.{id}"), made, id)


def _remarks(key: str, keywords: Mapping[str, object]) -> dict[str, Any]:
    """A step's remarks: `KEY.yes` after a pass, and `KEY.hint.place-leaf` after such a miss."""
    entries, start = catalogue("en", "lessons"), f"{key}.hint."
    hints = {
        entry.removeprefix(start).replace("-", " "): Text(entry)
        for entry in entries
        if entry.startswith(start)
    }
    return {
        "success": Text(f"{key}.yes") if f"{key}.yes" in entries else None,
        "failure": Text(f"{key}.hint") if f"{key}.hint" in entries else None,
        "hints": {"done": Text("verdict.done-early")} | hints if "test" in keywords else None,
    }
