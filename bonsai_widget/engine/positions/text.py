"""A position as one line of text: its keywords, with bars between them."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from ...locales import Text
from ..errors import BadOption, quoted
from ..options import FLAGS
from ..parsing.spelling import read_name, tidy
from ..setup import Setup
from .faults import check
from .keywords import AREA_KEYWORDS, arrange

_T = TypeVar("_T")

VERSION = 1
LONGEST = 20_000

_GAME_FIELDS = (
    *("level", "scenario", *FLAGS, "practice", "round", "turns_left", "phase", "slot"),
    *("symbols", "owes_flower", "market", "goals", "cards_left", "discards"),
)
_RULES = (
    *("goals", "points", "large_goals", "parchments", "must_flower", "withers"),
    *("pots", "split", "hand", "cards"),
)
_FLAGS = {*FLAGS, "practice", "owes_flower", "second_active", "must_flower", "withers"}
#: The lists that are written even when empty, since leaving one out asks for the usual one.
_NEVER_LEFT_OUT = {"symbols", "goals", "cards_left"}
_EMPTY = "none"

_BAR = re.compile("[|\uff5c]")
_HEADING = re.compile(r"bonsai[- ]position ?([0-9]{1,9})$")
_END = re.compile(r"end(?![a-z])")
# A mail program breaks lines, and may start each with ">".
_LINE_BREAK = re.compile(r"[\r\n]+(?:>+ ?)*")
_AFTER_HYPHEN = re.compile(r"(?<=\w-) +(?=[a-z])")
_NOT_IN_A_NAME = re.compile("[%|\uff5c>]")


def write(keywords: Mapping[str, Any]) -> str:
    """The text for what `keywords.keywords` gives."""
    fields = [f"bonsai-position {VERSION}"]
    for key, value in keywords.items():
        if key == "scenario" and isinstance(value, dict):
            name = _NOT_IN_A_NAME.sub(lambda found: quote(found[0]), value["name"])
            fields.append(f"scenario {name}")
            fields += [f"rule {_field(rule, value[rule])}" for rule in _RULES if rule in value]
        elif key == "areas":
            fields += _areas(value, keywords["to_move"])
        elif key in _GAME_FIELDS and (value or (value == [] and key in _NEVER_LEFT_OUT)):
            fields.append(_field(key, value))
    return " | ".join([*fields, "end"])


def _areas(areas: list[dict[str, Any]], to_move: int) -> Iterator[str]:
    for seat, area in enumerate(areas):
        yield f"player {seat + 1}" + (" to-move" if seat == to_move else "")
        yield from (_field(key, value) for key, value in area.items() if value)


def _field(key: str, value: object) -> str:
    if isinstance(value, dict):
        value = [word for pair in value.items() for word in pair]
    if isinstance(value, list):
        value = " ".join(map(str, value)) or _EMPTY
    return key.replace("_", "-") + ("" if value is True else f" {value}")


def has_heading(text: str) -> bool:
    return bool(re.search(r"bonsai\W*position\W*[0-9]+ ?(\||$)", tidy(text[:LONGEST], LONGEST)))


def read(text: object, make: Callable[[dict[str, Any]], _T]) -> _T:
    """What `make` makes of the keywords in a pasted text. Raises `BadOption`.

    Lines may have been broken between words, or anywhere, so both ways of joining them are tried.
    """
    if not isinstance(text, str):
        raise BadOption(Text("position.not-one", got=quoted(text)))
    if len(text) > LONGEST:
        raise BadOption(Text("position.too-long", n=LONGEST))
    spaced, joined = (_LINE_BREAK.sub(joint, text) for joint in (" ", ""))
    try:
        return make(_keywords(spaced))
    except BadOption:
        if joined != spaced:
            with suppress(BadOption):
                return make(_keywords(joined))
        raise


def _keywords(line: str) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    rules: dict[str, Any] = {}
    areas: list[dict[str, Any]] = []
    for field in _fields(line):
        word, _, rest = _AFTER_HYPHEN.sub("", tidy(field, LONGEST)).partition(" ")
        key = read_name(word, (*_GAME_FIELDS, "rule", "player", *AREA_KEYWORDS), "keyword")
        if key == "player":
            if rest.replace("to move", "to-move") == f"{len(areas) + 1} to-move":
                _put(keywords, "to_move", len(areas))
            elif rest != str(len(areas) + 1):
                raise BadOption(Text("position.player-order", n=len(areas) + 1, got=quoted(rest)))
            areas.append({})
        elif key == "rule":
            word, _, rest = rest.partition(" ")
            rule = read_name(word, _RULES, "keyword")
            _put(rules, rule, _read_rule(rule, rest))
        elif key == "scenario":
            _put(keywords, key, unquote(" ".join(field.split()[1:])))
        elif key in _GAME_FIELDS:
            _put(keywords, key, _read_value(key, rest))
        elif areas:
            _put(areas[-1], key, _read_value(key, rest))
        else:
            raise BadOption(Text("position.no-player", got=quoted(word)))
    if rules:
        keywords["scenario"] = rules | {"name": keywords.get("scenario", "")}
    return keywords | {"areas": areas or [{}]}


def _fields(line: str) -> list[str]:
    """What lies between the heading and the end. Any words round a pasted text are ignored."""
    fields = _BAR.split(line)
    tidied = [tidy(field, LONGEST) for field in fields]
    for start, field in enumerate(tidied, 1):
        if heading := _HEADING.search(_AFTER_HYPHEN.sub("", field)):
            if not 1 <= int(heading[1]) <= VERSION:
                raise BadOption(Text("position.newer", got=heading[1], known=VERSION))
            for stop in range(start, len(fields)):
                if _END.match(tidied[stop]):
                    return [fields[index] for index in range(start, stop) if tidied[index]]
            raise BadOption(Text("position.cut"))
    raise BadOption(Text("position.not-one", got=quoted(line.strip())))


def _put(values: dict[str, Any], key: str, value: object) -> None:
    if key in values:
        raise BadOption(Text("position.field-twice", name=key.replace("_", "-")))
    values[key] = value


def _read_value(key: str, text: str) -> object:
    if key in _FLAGS:
        return text or True  # a flag is its word alone: anything after it is refused later
    if re.fullmatch("-?[0-9]{1,9}", text):
        return int(text)
    return "" if text == _EMPTY else text


def _read_rule(rule: str, text: str) -> object:
    words = [_read_value("", word) for word in text.split()]
    if rule == "split":
        return words
    if rule == "cards" and len(words) % 2 == 0:
        return dict(zip(words[::2], words[1::2], strict=True))
    return _read_value(rule, text)


def set_up_position(text: object, keywords: dict[str, Any]) -> Setup:
    """The set-up for a position's text, which keywords override. Raises `BadOption`."""
    if text is None:
        return check(arrange(**keywords))
    return read(text, lambda named: set_up_position(None, named | keywords))
