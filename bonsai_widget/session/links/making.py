"""`link`: a link from Python, which a notebook shows with its QR code."""

import os
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING

from ...engine.any_game import AnyGame, read_game
from ...engine.errors import BadOption
from ...engine.game import Game
from ...engine.links.deals import Deal, deal_of, position_of
from ...engine.scenarios import Scenario
from ...engine.seats import Players
from ...engine.setup import read_seed
from ...engine.spelling import read_name
from ...locales import LANGUAGES, Text, read_language
from .qr import qr_code
from .site import read_site
from .writing import ending_for_deal, ending_for_game, ending_for_lessons, with_language

if TYPE_CHECKING:
    from ...lessons import Lesson

_PIXELS_A_MODULE = 5


class LinkText(str):
    """A link as plain text. As a cell's last line, it shows as a link with its QR code."""

    _language = LANGUAGES[0]

    def _repr_html_(self) -> str:
        text = f'<code style="word-break:break-all;user-select:all">{escape(self)}</code>'
        if self.startswith("#"):
            return f"<p>{text}</p><p>{self._say('link.no-site')}</p>"
        way = f'<a href="{escape(self)}" target="_blank">{self._say("link.try")}</a>'
        return f"<p>{text}</p><p>{way}</p>{self._picture()}"

    def _picture(self) -> str:
        if not (code := qr_code(self)):
            return f"<p>{self._say('share.no-qr')}</p>"
        size = code["size"]
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">'
            f'<rect width="{size}" height="{size}" fill="#fff"/>'
            f'<path d="{code["path"]}" shape-rendering="crispEdges"/></svg>'
        )
        # As an image, so that it can be copied to a slide.
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return (
            f'<img src="{source}" width="{size * _PIXELS_A_MODULE}" alt="{self._say("share.qr")}">'
        )

    def _say(self, key: str) -> str:
        return escape(Text(key).say(self._language))


def link(
    target: "AnyGame | Scenario | Lesson | Iterable[Lesson | str | int] | None" = None,
    to: str | None = None,
    *,
    players: Players | None = None,
    seed: int | None = None,
    goals: Iterable[str] | None = None,
    tokonoma: bool | None = None,
    level: str | None = None,
    scenario: Scenario | str | None = None,
    hints: bool = True,
    undo: bool = True,
    language: str | None = None,
    site: str | None = None,
) -> str:
    """A link that opens in a browser, with no notebook. `play` and `learn` open it too.

    With no target, it leads to a new game with the options given, as for `play`. With no seed,
    each visitor gets a deal of their own.

    Args:
        target: A game, its file's path or its text; a `Scenario`; or a `Lesson`, or a list of them.
        to: For a game: "game" (the default) for all its moves, "deal" for its start, or
            "position" for the table as it stands, where `seed` shuffles the cards that are left.
        hints: False for a deal, a position or a scenario with no hints.
        undo: False for one with no undo.
        language: "en" or "zh". Left out, it follows each visitor's browser.
        site: The address of the game's site. Left out, as docs/links.md describes. If none is
            known, the link is only its ending, from the "#" on.
    """
    language = None if language is None else read_language(language)
    if isinstance(target, Scenario) and scenario is None:
        target, scenario = None, target
    options: dict[str, object] = {"players": players, "seed": seed, "goals": goals}
    options |= {"tokonoma": tokonoma, "level": level, "scenario": scenario, "to": to}
    options |= {"hints": None if hints else False, "undo": None if undo else False}
    given = [name for name, value in options.items() if value is not None]

    def refuse_all_but(*allowed: str) -> None:
        if extra := [name for name in given if name not in allowed]:
            raise BadOption(Text("link.unused", names=extra))

    def ending_for(deal: Deal) -> str:
        off = {"hints": deal.hints and bool(hints), "undo": deal.undo and bool(undo)}
        return ending_for_deal(Deal(deal.players, deal.fields, **off))

    if target is None:
        refuse_all_but(*options.keys() - {"to"})
        game = Game(players, seed, goals, tokonoma or False, level, scenario)
        ending = (
            ending_for(_as_asked(game, seed is not None, goals is not None)) if given else "play"
        )
    elif isinstance(target, Game | str | bytes | os.PathLike):
        game = read_game(target)
        kind = read_name("game" if to is None else to, ("game", "deal", "position"), "link-kind")
        if kind == "game":
            refuse_all_but("to")
            ending = ending_for_game(game, kind)
        elif kind == "deal":
            refuse_all_but("to", "hints", "undo")
            ending = ending_for(deal_of(game))
        else:
            refuse_all_but("to", "hints", "undo", "seed")
            deal, shuffle = position_of(game), {} if seed is None else {"seed": read_seed(seed)}
            ending = ending_for(replace(deal, fields={**deal.fields, **shuffle}))
    else:
        from ...lessons.files import named_lessons  # the lessons are slow to load

        refuse_all_but()
        ending = ending_for_lessons(named_lessons(target))
    text = LinkText(f"{read_site(site) or ''}#{with_language(ending, language)}")
    text._language = language or LANGUAGES[0]
    return text


def _as_asked(game: Game, has_seed: bool, has_goals: bool) -> Deal:
    """A game's deal, less what was left to chance."""
    deal = deal_of(game)
    if has_seed:
        return deal
    fields = {key: value for key, value in deal.fields.items() if key != "seed"}
    return replace(deal, fields=fields | ({"goals": [*game.setup.goals]} if has_goals else {}))
