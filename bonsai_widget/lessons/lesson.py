"""A lesson: a title and a few steps."""

from collections.abc import Iterable
from hashlib import sha256

from ..engine.errors import BadOption, quoted
from ..engine.lists import read_list
from ..locales import Text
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
            content = [self.say(), *map(_content, self.steps)]
            id = "own-" + sha256(ascii(content).encode()).hexdigest()[:12]
        if not (isinstance(id, str) and id.isprintable() and 0 < len(id.strip()) <= _LONGEST_ID):
            raise BadOption(Text("teacher.id", got=quoted(id), n=_LONGEST_ID))
        self.id = id.strip()

    def say(self, language: str = "en") -> str:
        return self.title.say(language)

    def __repr__(self) -> str:
        return f"<Lesson {quoted(self.say())}, steps: {len(self.steps)}>"


def _content(step: Step) -> tuple[object, ...]:
    """Learners' progress is kept under a hash of this, so it must stay as it is."""
    choices = step.question.choices if step.question else ()
    return step.say(), step.solution, *(choice.say() for choice in choices)
