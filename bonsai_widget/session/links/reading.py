"""The one reader of links: from a stranger's text to a checked value."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import TYPE_CHECKING, Any, TypeAlias

from ...bots import LEVELS
from ...engine.errors import BadLink, Refused, quoted
from ...engine.game import Game
from ...engine.options import FLAGS, OPTIONS
from ...engine.parsing.spelling import read_name
from ...engine.scenarios import SCENARIOS
from ...engine.setup import SEED_DIGITS
from ...files.links.daily import daily_deal, read_day
from ...files.links.deals import FRIEND, ME, Deal
from ...files.links.games import as_bad_link, unpack_game
from ...files.links.packing import unpack
from ...files.links.text import find_link, read_code, readings
from ...locales import LANGUAGES, Text
from ..screens.table import BY_WORD

if TYPE_CHECKING:
    from ...lessons import Lesson

_OF_A_DEAL = ("players", *(name for name in OPTIONS if name != "deck"), "hints", "undo")
_AIDS = {"hints", "undo"}
#: The kinds of code that hold a `Deal`.
_DEALS = ("deal", "position", "scenario")
_ON_OR_OFF = dict.fromkeys(("", "1", "true", "yes", "on"), True)
_ON_OR_OFF |= dict.fromkeys(("0", "false", "no", "off"), False)
# What sites and newsletters add to any link that passes through them.
_TRACKER = re.compile(r"utm_\w+|mc_\w+|fbclid|gclid|igshid|from|isappinstalled")


@dataclass(frozen=True)
class LinkedLessons:
    lessons: "Sequence[Lesson]"
    #: The places of the lessons to open on, if any are named.
    given: Sequence[int] | None = None


@dataclass(frozen=True)
class NamedScreen:
    """A screen that a link only names, such as "puzzles", or one's own "game" or "review"."""

    name: str
    #: The scenario of a walk-through.
    scenario: str = ""


Target: TypeAlias = Deal | Game | LinkedLessons | NamedScreen


@dataclass(frozen=True)
class Link:
    target: Target
    #: What follows the "#", tidied, without the options that follow a "?".
    fragment: str
    language: str | None = None
    #: Whether a deal asks for the player's name first.
    asks_name: bool = False
    #: Which of "hints" and "undo" a deal's link names, and does not leave as usual.
    aids: frozenset[str] = frozenset()


def read_link(given: object) -> Link:
    """The link in a text: a whole address or its fragment, as it was pasted. Raises `BadLink`."""
    text, heading = find_link(given, tuple(BY_WORD))
    kind = heading.kind
    if kind == "my-games":
        raise BadLink(Text("link.bookmark"))
    with as_bad_link():
        if not heading.has_code:
            return _first_that_reads(kind, readings(text, heading.end))
        code, packed, end = read_code(text, heading)
        rest = readings(text, end) if re.compile(r"[\s>]*\?").match(text, end) else [""]
        options = _first_that_reads("deal" if kind in _DEALS else "game", rest)
        target = _unpacked(kind, packed)
        aids = frozenset(_AIDS & target.to_data().keys() if isinstance(target, Deal) else ())
        return replace(options, target=target, fragment=f"{kind}/{code}", aids=aids)


def _unpacked(kind: str, packed: bytes) -> Target:
    if kind != "lessons":
        return unpack_game(kind, packed)
    from ...lessons.files import from_data  # the lessons are slow to load

    return LinkedLessons(from_data(unpack(packed)[0].get("lessons")))


def _first_that_reads(kind: str, rests: list[str]) -> Link:
    for rest in rests[:-1]:
        with suppress(Refused):
            return _read_plain(kind, rest)
    return _read_plain(kind, rests[-1])


def _read_plain(kind: str, rest: str) -> Link:
    path, query = [*re.split("[?&]", rest, maxsplit=1), ""][:2]
    known = {"play": (*_OF_A_DEAL, "name"), "deal": ("name",), "daily": ("name",)}.get(kind, ())
    options = _read_options(query, (*known, "language"))
    asks_name = "name" in options and bool(read_name(options.pop("name"), ("ask",), "link-name"))
    language = options.pop("language", None)
    if language is not None:
        language = read_name(re.split("[-_]", language)[0], LANGUAGES, "language")
    name = path.strip("/")
    if name and not (path.startswith("/") and kind in ("learn", "walkthrough", "daily")):
        raise BadLink(Text("link.not-one", got=quoted(f"#{kind}{rest}")))
    if kind == "learn":
        return _read_lessons(name, language)
    if kind == "daily":
        day = read_day(name) if name else date.today()
        return Link(daily_deal(day), f"{kind}/{day}", language, asks_name, frozenset(_AIDS))
    if kind == "walkthrough":
        scenario = read_name(name, SCENARIOS, "scenario")
        return Link(NamedScreen(kind, scenario), f"{kind}/{scenario}", language)
    if kind != "play":
        return Link(NamedScreen(BY_WORD.get(kind, kind)), kind, language, asks_name)
    if not (options or asks_name):
        return Link(NamedScreen("setup"), "", language)
    return Link(_read_deal(options), kind, language, asks_name, frozenset(_AIDS & options.keys()))


def _read_options(query: str, known: Sequence[str]) -> dict[str, str]:
    options: dict[str, str] = {}
    for field in filter(None, re.split("[&?]", query)):
        word, _, value = field.partition("=")
        if not _TRACKER.fullmatch(word):
            key = read_name(word, known, "link-option")
            if options.setdefault(key, value) != value:
                raise BadLink(Text("link.twice", name=key))
            if not value and key not in (*FLAGS, "goals"):
                raise BadLink(Text("link.cut"))
    return options


def _read_lessons(names: str, language: str | None) -> Link:
    from ...lessons.lookup import read_course  # the lessons are slow to load

    course = LinkedLessons(*read_course(names.split(",") if names else None))
    ids = ",".join(course.lessons[place].id for place in course.given or ())
    return Link(course, f"learn/{ids}".rstrip("/"), language)


def _read_deal(options: dict[str, str]) -> Deal:
    data: dict[str, Any] = dict(options)
    usual = ME if options.keys() & {"level", "scenario"} else f"{ME},{ME}"
    data["players"] = [
        read_name(player, (ME, FRIEND, *LEVELS), "link-player")
        for player in _words(options.get("players", usual))
    ]
    if re.fullmatch(f"[-+]?[0-9]{{1,{SEED_DIGITS}}}", options.get("seed", "")):
        data["seed"] = int(options["seed"])
    if "goals" in options:
        data["goals"] = [] if options["goals"].lower() == "none" else _words(options["goals"])
    for flag in options.keys() & {*FLAGS, *_AIDS}:
        data[flag] = _ON_OR_OFF.get(options[flag].lower(), options[flag])
    return Deal.from_data(data)


def _words(value: str) -> list[str]:
    return re.findall("[^,+;]+", value)
