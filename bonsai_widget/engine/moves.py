"""Moves: the small steps that a turn is made of, and their text."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NoReturn

from ..locales import Text
from .errors import BadOption, IllegalMove, quoted
from .goals import GOALS, Goal
from .grid import Cell, Frame
from .parsing.spelling import Name, tidy
from .tiles import KINDS, Kind


class Verb(Name):
    PRUNE = "prune"
    MEDITATE = "meditate"
    CULTIVATE = "cultivate"
    CHOOSE = "choose"
    PLACE = "place"
    DONE = "done"
    CLAIM = "claim"
    RENOUNCE = "renounce"
    DISCARD = "discard"


class Move(str):
    """One move. It equals its text: `Move("Place LEAF (0, 1)") == "place leaf 0,1"`.

    `verb` says which move it is. Of `slot`, `kind`, `cell` and `goal`, a move has those that its
    text names; the others are None.
    """

    __slots__ = ("cell", "goal", "kind", "slot", "verb")

    verb: Verb
    slot: int | None
    kind: Kind | None
    cell: Cell | None
    goal: Goal | None

    def __new__(cls, text: str) -> "Move":
        if isinstance(text, Move):
            return text
        if not isinstance(text, str):
            raise IllegalMove(Text("move.unreadable", got=quoted(text)))
        return _FIXED.get(text) or _read(text)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Move can't be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Move can't be changed")

    def __reduce__(self) -> tuple[Callable[[str], "Move"], tuple[str]]:
        return Move, (str(self),)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


def _make(verb: Verb, **parts: Any) -> Move:
    words = [f"{p[0]},{p[1]}" if isinstance(p, tuple) else str(p) for p in parts.values()]
    move = str.__new__(Move, " ".join([verb, *words]))
    for name, value in (dict.fromkeys(Move.__slots__) | parts | {"verb": verb}).items():
        object.__setattr__(move, name, value)
    return move


CULTIVATE = _make(Verb.CULTIVATE)
DONE = _make(Verb.DONE)
MEDITATE = tuple(_make(Verb.MEDITATE, slot=slot) for slot in (1, 2, 3, 4))
CHOOSE = tuple(_make(Verb.CHOOSE, kind=kind) for kind in KINDS)
DISCARD = tuple(_make(Verb.DISCARD, kind=kind) for kind in KINDS)
CLAIM = {goal: _make(Verb.CLAIM, goal=goal) for goal in GOALS}
RENOUNCE = {goal: _make(Verb.RENOUNCE, goal=goal) for goal in GOALS}

_FIXED: dict[str, Move] = {
    move: move
    for move in (CULTIVATE, DONE, *MEDITATE, *CHOOSE, *DISCARD, *CLAIM.values(), *RENOUNCE.values())
}


@lru_cache(maxsize=4096)
def place(kind: Kind, cell: Cell) -> Move:
    return _make(Verb.PLACE, kind=kind, cell=cell)


class _PlacementsByBit(dict[int, Move]):
    """The moves that place one kind, by the bit length of their cell in one frame."""

    def __init__(self, kind: Kind, frame: Frame) -> None:
        self.kind, self.frame = kind, frame

    def __missing__(self, length: int) -> Move:
        [cell] = self.frame.cells(1 << (length - 1))
        move = self[length] = place(self.kind, cell)
        return move


_placements_by_bit = cache(_PlacementsByBit)


def placements(kind: Kind, frame: Frame, cells: int) -> tuple[Move, ...]:
    """A move for each cell of a mask, in the order of `Frame.cells`."""
    by_bit = _placements_by_bit(kind, frame)
    found = []
    while length := cells.bit_length():
        found.append(by_bit[length])
        cells ^= 1 << (length - 1)
    found.reverse()
    return tuple(found)


@lru_cache(maxsize=256)
def prune(cell: Cell) -> Move:
    return _make(Verb.PRUNE, cell=cell)


# A phone's keyboard may end a move with a full stop.
_FULL_STOPS = ".\u3002 "
_NUMBER = r"((?:[-+] ?)?[0-9]{1,9})"
_CELL = re.compile(rf"(\( ?)?{_NUMBER}(?: ?, ?| ){_NUMBER}(?(1) ?\))")
_WORD_AND_REST = re.compile(r"([a-z]*) ?(.*)")


def _split(text: str) -> tuple[str, str]:
    found = _WORD_AND_REST.fullmatch(text)
    return (found[1], found[2]) if found else ("", text)


def read_cell(text: str) -> Cell | None:
    """The cell of a text like "-1,2". None if it has no such form."""
    found = _CELL.fullmatch(text)
    return (int(found[2].replace(" ", "")), int(found[3].replace(" ", ""))) if found else None


def read_tile(text: str) -> tuple[Kind, Cell] | None:
    """The kind and cell of a text like "leaf -1,2". None if it has no such form."""
    word, rest = _split(tidy(text))
    cell = read_cell(rest)
    return (Kind.read(word), cell) if word and cell else None


def _read(text: str) -> Move:
    word, rest = _split(tidy(text).rstrip(_FULL_STOPS))
    if word not in tuple(Verb):
        raise IllegalMove(Text("move.unreadable", got=quoted(text)))
    try:
        move = _read_rest(Verb(word), rest)
    except BadOption as error:
        raise IllegalMove(error.reason) from None
    if move is None:
        raise IllegalMove(Text("move.malformed", got=quoted(text), form=Text(f"form.{word}")))
    return move


def _read_rest(verb: Verb, rest: str) -> Move | None:
    if verb is Verb.PLACE:
        tile = read_tile(rest)
        return place(*tile) if tile else None
    if verb is Verb.PRUNE:
        cell = read_cell(rest)
        return prune(cell) if cell else None
    if rest and verb in (Verb.CHOOSE, Verb.DISCARD):
        rest = Kind.read(rest)
    elif rest and verb in (Verb.CLAIM, Verb.RENOUNCE):
        rest = Goal.read(rest)
    return _FIXED.get(f"{verb} {rest}".strip())
