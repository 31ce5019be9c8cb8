"""Joining a built-in lesson's positions to its texts."""

from collections.abc import Mapping
from typing import Any

from ...locales import Text, catalogue
from ..lesson import Lesson
from ..step import Step


def step(shared: Mapping[str, object] | None = None, **keywords: object) -> dict[str, Any]:
    """A `Step`'s keywords without its texts, over any that several steps share."""
    return {**(shared or {}), **keywords}


def lesson(id: str, *steps: dict[str, Any]) -> Lesson:
    """Step N says `course.ID.N`, then `.yes` after a pass and `.hint`, if any, after a miss."""
    made = []
    for number, keywords in enumerate(steps, 1):
        key = f"course.{id}.{number}"
        hint = Text(f"{key}.hint") if f"{key}.hint" in catalogue("en") else None
        made.append(Step(Text(key), success=Text(f"{key}.yes"), failure=hint, **keywords))
    return Lesson(Text(f"course.{id}"), made, id)
