"""What the page is given once: art, words, and the facts printed on the pieces."""

from collections.abc import Sequence
from typing import TypedDict

from ...art.scene import Scene
from ...engine.grid import Cell
from .texts import Said


class KindFacts(TypedDict):
    label: Said
    rule: Said
    worth: Said


class CardFacts(TypedDict):
    family: str
    label: Said
    effect: Said


class GoalFacts(TypedDict):
    colour: str
    need: int
    points: int
    label: Said
    demand: Said


class SlotFacts(TypedDict):
    tiles: Sequence[str]
    choice: bool


class LevelFacts(TypedDict):
    label: Said
    points: int


class ScenarioFacts(TypedDict):
    label: Said
    goals: Sequence[str]
    rule: Said
    #: Whether it has deals that are known to be winnable.
    winnable: bool


class FileLimit(TypedDict):
    bytes: int
    why: Said


class Assets(TypedDict):
    #: Each sprite's markup, by name.
    art: dict[str, str]
    cover: Scene
    glazes: Sequence[str]
    pot: list[Cell]
    lines: dict[str, float]
    words: dict[str, dict[str, str]]
    largest: FileLimit
    kinds: dict[str, KindFacts]
    families: dict[str, Said]
    cards: dict[str, CardFacts]
    goals: dict[str, GoalFacts]
    slots: list[SlotFacts]
    parts: dict[str, Said]
    #: The ids of the built-in lessons.
    lessons: list[str]
    mostPlayers: int
    coloursDrawn: int
    fewestWithoutGoals: int
    longestName: int
    bots: dict[str, Said]
    colours: dict[str, Said]
    defaultLevel: str
    levels: dict[str, LevelFacts]
    scenarios: dict[str, ScenarioFacts]
