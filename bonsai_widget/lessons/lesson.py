"""A lesson: a title and a few steps."""

import os
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Any

from ..engine.errors import BadOption, Refused, quoted
from ..engine.parsing.lists import read_list
from ..locales import Text
from . import file_format
from .step import Step
from .translations import Translations, Words

_LONGEST_ID = 100


class Lesson:
    """Steps to take in order. `bonsai.learn(lesson)` opens them on the board.

    Args:
        title: A string, or one for each language, as in {"en": ..., "zh": ...}.
        steps: One `Step` or more.
        id: The name under which a learner's progress is kept. Left out, it comes from the title
            and the steps, so that a lesson which is rewritten starts afresh.
    """

    def __init__(self, title: Words, steps: Step | Iterable[Step], id: str | None = None) -> None:
        self.title = Translations(title, "title")
        self.steps: tuple[Step, ...] = (
            (steps,) if isinstance(steps, Step) else tuple(read_list(steps, "steps"))
        )
        if not self.steps or not all(isinstance(step, Step) for step in self.steps):
            raise BadOption(Text("teacher.steps", got=quoted(steps)))
        if id is None:
            id = self._own_id()
        if not (isinstance(id, str) and id.isprintable() and 0 < len(id.strip()) <= _LONGEST_ID):
            raise BadOption(Text("teacher.id", got=quoted(id), n=_LONGEST_ID))
        self.id = id.strip()

    def _own_id(self) -> str:
        content = [self.say(), *map(_content, self.steps)]
        return "own-" + sha256(ascii(content).encode()).hexdigest()[:12]

    def to_dict(self) -> dict[str, Any]:
        """The lesson as data for JSON. Raises `BadOption` if a step's test is a function."""
        steps = []
        for number, step in enumerate(self.steps, 1):
            try:
                steps.append(step.to_dict())
            except BadOption as error:
                raise _in_step(self.title, number, error) from None
        id = {} if self.id == self._own_id() else {"id": self.id}
        return {"title": self.title.to_data(), **id, "steps": steps}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Lesson":
        """The lesson in what `to_dict` gives, once `file_format.check` has passed it."""
        title, steps = Translations(data.get("title", ""), "title"), []
        for number, step in enumerate(data["steps"], 1):
            try:
                steps.append(Step.from_dict(step))
            except Refused as error:
                raise _in_step(title, number, error) from None
        return cls(title.to_data(), steps, data.get("id"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the lesson to a file, which `bonsai.learn` and a board's Open button take."""
        data = file_format.check([self.to_dict()])
        self.from_dict(data[0])  # so that the teacher meets any refusal, and not the class
        file_format.save(data, path)

    def say(self, language: str = "en") -> str:
        return self.title.say(language)

    def __repr__(self) -> str:
        return f"<Lesson {quoted(self.say())}, steps: {len(self.steps)}>"


def _in_step(title: Translations, number: int, error: Refused) -> BadOption:
    return BadOption(Text("lessons.in-step", title=quoted(title.say()), n=number, why=error.reason))


def _content(step: Step) -> tuple[object, ...]:
    """The content whose hash learners' progress is kept under, so its form must not change."""
    choices = step.question.choices if step.question else ()
    return step.say(), step.solution, *(choice.say() for choice in choices)
