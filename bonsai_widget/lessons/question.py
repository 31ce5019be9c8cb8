"""A step's question: a few choices, of which one is right."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.parsing.lists import SEMICOLONS, read_list
from ..engine.parsing.spelling import tidy
from ..locales import LANGUAGES, Text
from .translations import Translations, Words

Choice: TypeAlias = Words | int

MOST_CHOICES = 6


class Question:
    def __init__(self, choices: str | Iterable[Choice], answer: Choice | None) -> None:
        given = read_list(choices, "choices", SEMICOLONS)
        self.choices = tuple(_read_choice(choice, "choices") for choice in given)
        different = min(
            len({choice.say(language) for choice in self.choices}) for language in LANGUAGES
        )
        if different != len(given) or not 2 <= different <= MOST_CHOICES:
            raise BadOption(Text("teacher.choices", got=quoted(choices), n=MOST_CHOICES))
        #: The number of the right choice, from 0.
        self.answer = self.find(answer, "answer")

    def find(self, choice: object, name: str) -> int:
        """The number of a choice that is written out, in any one of its languages."""
        if choice is not None:
            wanted = _read_choice(choice, name).say()
            for spell in (str, tidy):
                for number, one in enumerate(self.choices):
                    if spell(wanted) in (spell(one.say(language)) for language in LANGUAGES):
                        return number
        allowed = [quoted(one.say()) for one in self.choices]
        raise BadOption(Text("teacher.not-a-choice", name=name, got=quoted(choice), all=allowed))


def _read_choice(choice: object, name: str) -> Translations:
    return Translations(choice if isinstance(choice, Mapping | Text) else str(choice), name)
