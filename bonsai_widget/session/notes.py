"""A user's notes on the turns of a game."""

from collections.abc import Mapping
from typing import TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..locales import LANGUAGES, Text
from .protocol.texts import Said

#: By turn number from 1: a text, or a text for each language.
Notes: TypeAlias = Mapping[int, str | Mapping[str, str]]


def read_notes(notes: Notes | None, game: Game) -> dict[int, Said]:
    turns = range(1, game.position.turn + 1)
    if notes and not isinstance(notes, Mapping):
        raise BadOption(Text("error.notes", got=quoted(notes)))
    for turn in notes or ():
        if turn not in turns:
            raise BadOption(Text("error.note-turn", got=quoted(turn), n=len(turns)))
    return {turn: _said(note) for turn, note in (notes or {}).items()}


def _said(note: str | Mapping[str, str]) -> Said:
    texts = note if isinstance(note, Mapping) else {LANGUAGES[0]: note}
    first = next(iter(texts.values()), "")
    return {language: str(texts.get(language, first)) for language in LANGUAGES}
