"""The function `link`, which makes a link from Python, and how that link shows in a notebook."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING

from ...bots import LEVELS
from ...engine.errors import BadOption
from ...engine.game import Game
from ...engine.options import given
from ...engine.parsing.spelling import read_name, tidy
from ...engine.scenarios import Scenario
from ...engine.seats import Players
from ...engine.setup import read_seed
from ...files.any_game import AnyGame, form_of, read_game
from ...files.links.deals import FRIEND, ME, Deal, deal_of, position_of, usual_aids
from ...locales import LANGUAGES, Text, read_language
from .qr import qr_code
from .site import read_site
from .writing import fragment_for_deal, fragment_for_game, fragment_for_lessons, with_option

if TYPE_CHECKING:
    from ...lessons import Lesson

_PIXELS_A_MODULE = 5


def link(
    target: "AnyGame | Scenario | Lesson | int | Iterable[Lesson | str | int] | None" = None,
    to: str | None = None,
    *,
    players: Players | None = None,
    seed: int | None = None,
    goals: Iterable[str] | None = None,
    tokonoma: bool | None = None,
    level: str | None = None,
    scenario: Scenario | str | None = None,
    hints: bool | None = None,
    undo: bool | None = None,
    ask_name: bool = False,
    language: str | None = None,
    site: str | None = None,
) -> str:
    """A link that opens in a browser, with no notebook. `play` and `learn` open it too.

    With no target, it leads to a new game with the options given, as for `play`. With no seed,
    each visitor gets a deal of their own.

    Args:
        target: A game, its file's path or its text; a `Scenario`; or lessons, as for `learn`:
            a `Lesson`, a built-in one's name, or a list of them.
        to: For a game: "game" (the default) for all its moves, "deal" for its start, or
            "position" for the table as it stands, where `seed` shuffles the cards that are left.
        players: As for `play`, or in the words of a fragment: ["me", "hard"], ["me", "friend"].
        hints: False for a deal, a position or a scenario with no hints.
        undo: False for one with no undo.
        ask_name: True for one that asks for the player's name first, so that the game carries it.
        language: "en" or "zh". Left out, it follows each visitor's browser.
        site: The address of the game's site. Left out, as docs/links.md describes. If none is
            known, the link is only its fragment, from the "#" on.
    """
    language = None if language is None else read_language(language)
    if isinstance(target, Scenario) and scenario is None:
        target, scenario = None, target
    options = given(seed=seed, goals=goals, tokonoma=tokonoma, level=level, scenario=scenario)
    aids = {aid: bool(on) for aid, on in given(hints=hints, undo=undo).items()}
    asked = [*given(players=players, **options, to=to, **aids, ask_name=ask_name or None)]

    def refuse_all_but(*allowed: str) -> None:
        if extra := [name for name in asked if name not in allowed]:
            raise BadOption(Text("link.unused", names=extra))

    def fragment_for(deal: Deal) -> str:
        allowed = {"hints": deal.hints, "undo": deal.undo} | aids
        fragment = fragment_for_deal(replace(deal, hints=allowed["hints"], undo=allowed["undo"]))
        return with_option(fragment, "name", "ask" if ask_name else None)

    if target is None:
        refuse_all_but("players", *options, *aids, "ask_name")
        game = Game(players, **options)
        fragment = (
            fragment_for(_as_asked(game, seed is not None, goals is not None)) if asked else "play"
        )
    elif form_of(target) not in ("name", None):
        game = read_game(target)
        kind = read_name("game" if to is None else to, ("game", "deal", "position"), "link-kind")
        if kind == "game":
            refuse_all_but("to")
            fragment = fragment_for_game(game, kind)
        elif kind == "deal":
            refuse_all_but("to", "hints", "undo", "ask_name")
            fragment = fragment_for(deal_of(game))
        else:
            refuse_all_but("to", "hints", "undo", "seed", "ask_name")
            deal, shuffle = position_of(game), {} if seed is None else {"seed": read_seed(seed)}
            fragment = fragment_for(replace(deal, fields={**deal.fields, **shuffle}))
    else:
        from ...lessons.files import named_lessons  # the lessons are slow to load

        refuse_all_but()
        fragment = fragment_for_lessons(named_lessons(target))
    text = LinkText(f"{read_site(site) or ''}#{with_option(fragment, 'language', language)}")
    text.language = language or LANGUAGES[0]
    return text


def _as_asked(game: Game, has_seed: bool, has_goals: bool) -> Deal:
    """A game's deal, less what was left to chance."""
    deal = deal_of(game)
    fields = dict(deal.fields)
    if not has_seed:
        del fields["seed"]
        fields |= {"goals": [*game.setup.goals]} if has_goals else {}
    # A deal holds no names, so "hard" can only mean that bot.
    words = [tidy(seat.name or "") for seat in game.seats]
    players = [
        word if player == ME and word in (FRIEND, *LEVELS) else player
        for player, word in zip(deal.players, words, strict=True)
    ]
    usual = usual_aids(players)
    return Deal(tuple(players), fields, usual["hints"], usual["undo"])


class LinkText(str):
    """A link as plain text. As a cell's last line, it shows as a link with its QR code."""

    language = LANGUAGES[0]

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
        # The code is an image, so that it can be copied to a slide.
        source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return (
            f'<img src="{source}" width="{size * _PIXELS_A_MODULE}" alt="{self._say("share.qr")}">'
        )

    def _say(self, key: str) -> str:
        return escape(Text(key).say(self.language))
