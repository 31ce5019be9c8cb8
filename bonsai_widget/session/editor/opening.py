"""A draft from a game, a position's text or a tree."""

from dataclasses import replace
from typing import Any

from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.position import Phase
from ...engine.positions import text as position_text
from ...engine.positions.keywords import arrange
from ...engine.tree import Tree
from ...files.any_game import Bytes, form_of, read_game
from ...files.links.deals import Deal
from ...files.links.games import read_game_link
from ...locales import Text
from .draft import NO_MARKET, Draft
from .edits import name_players, plant
from .tiles import read_free_tree


def open_any(given: object) -> Draft:
    """The draft for `bonsai.sandbox`'s argument, which unlike a pasted text may be a path."""
    if given is None:
        return Draft()
    if isinstance(given, Bytes) or form_of(given) in ("game", "path"):
        return of_game(read_game(given))
    if not isinstance(given, Tree | str):
        raise BadOption(Text("editor.wants", got=quoted(given)))
    found = read_text(given) if isinstance(given, str) else given
    return plant(Draft(), 0, 0, found) if isinstance(found, Tree) else found


def of_game(game: Game, ply: int | None = None) -> Draft:
    position = game.position if ply is None else game.position_at(ply)
    return replace(Draft.of(game.setup, position), source=game)


def read_text(text: str) -> Draft | Tree:
    """A saved game, a link, a position or a tree, as it was pasted. Raises `Refused`."""
    match form_of(text, pasted=True):
        case "json":
            return of_game(Game.from_json(text))
        case "link":
            return _of_link(text)
        case "position":
            return position_text.read(text, _of_position)
    return read_free_tree(text)


def _of_link(text: str) -> Draft:
    found = read_game_link(text)
    if isinstance(found, Game):
        return of_game(found)
    if "position" in found.fields:
        draft = of_position_link(found)
        if found.scored is not None or draft.is_undealt:  # a game would deal a market by chance
            return draft
    return of_game(found.game())


def of_position_link(deal: Deal) -> Draft:
    """The table as it was entered, with nothing dealt."""
    story = {"scenario": deal.fields["scenario"]} if "scenario" in deal.fields else {}
    draft = position_text.read(deal.fields["position"], lambda named: _of_position(named | story))
    return replace(name_players(draft, deal.scored or ()), opens_at_score=deal.scored is not None)


def _of_position(named: dict[str, Any]) -> Draft:
    """The draft for a position's keywords, even an impossible one, so that it can be mended."""
    setup = arrange(seed=0, **named)
    position = setup.opening()
    if position.phase is Phase.OVER:  # the tiles that wither stay in the editor
        named["phase"] = Phase.ACTION
        position.players = arrange(seed=0, **named).opening().players
    draft = Draft.of(setup, position)
    if "market" not in named:  # `arrange` has dealt one by chance
        left = draft.deck if "cards_left" in named and not draft.finished else None
        draft = replace(draft, market=NO_MARKET, cards_left=left)
    unchosen = replace(draft, goals=None)
    return unchosen if unchosen.text == draft.text else draft
