"""A draft from a game, a position's text or a tree."""

import os
import re
from contextlib import suppress
from dataclasses import replace

from ...engine import position_text
from ...engine.any_game import read_game
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.links.games import game_of_link
from ...engine.links.text import looks_like_link
from ...engine.position import Phase
from ...engine.position_keywords import arrange
from ...engine.spelling import tidy
from ...engine.tree import Tree
from ...locales import Text
from .draft import NO_MARKET, Draft
from .edits import plant
from .tiles import read_free_tree

# A position's text that has lost its heading still has bars, and is told what it lacks.
_POSITION = re.compile(r"\||bonsai\W*position")


def open_any(given: object) -> Draft:
    """For `bonsai.sandbox`. Only here may a text be a file's path: never one from the page."""
    if given is None:
        return Draft()
    if isinstance(given, Game | bytes | os.PathLike) or _is_path(given):
        return of_game(read_game(given))
    if not isinstance(given, Tree | str):
        raise BadOption(Text("editor.wants", got=quoted(given)))
    found = read_text(given) if isinstance(given, str) else given
    return plant(Draft(), 0, 0, found) if isinstance(found, Tree) else found


def _is_path(given: object) -> bool:
    if not isinstance(given, str):
        return False
    # Not `Path.is_file`, which raises on a long text.
    return given.lower().endswith(".json") or os.path.isfile(given)  # noqa: PTH113


def of_game(game: Game, ply: int | None = None) -> Draft:
    position = game.position if ply is None else game.position_at(ply)
    return replace(Draft.of(game.setup, position), source=game)


def read_text(text: str) -> Draft | Tree:
    """A saved game, a link, a position or a tree, as it was pasted. Raises `Refused`."""
    if text.lstrip("\ufeff \t\r\n").startswith("{"):
        return of_game(Game.from_json(text))
    if not _POSITION.search(tidy(text[: position_text.LONGEST], position_text.LONGEST)):
        if looks_like_link(text):
            return of_game(game_of_link(text))
        return read_free_tree(text)
    first, *others = position_text.readings(text)
    try:
        return _read_position(first)
    except BadOption:
        for line in others:
            with suppress(BadOption):
                return _read_position(line)
        raise


def _read_position(line: str) -> Draft:
    """An impossible position is read too, so that it can be put right."""
    named = position_text.read(line)
    setup = arrange(seed=0, **named)
    position = setup.opening()
    if position.phase is Phase.OVER:  # the tiles that wither stay in the editor
        named["phase"] = Phase.ACTION
        position.players = arrange(seed=0, **named).opening().players
    draft = Draft.of(setup, position)
    if not named.keys() & {"market", "cards_left"}:
        draft = replace(draft, market=NO_MARKET, cards_left=None)
    unchosen = replace(draft, goals=None)
    return unchosen if unchosen.text == draft.text else draft
