"""A puzzle, and the file of those that ship: a line of JSON to each."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from ...bots.search.last_turn import outcome
from ...bots.search.turn import Moves
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.parsing.spelling import Name
from ...engine.position import Position
from ...engine.writing import write_file

FILE = Path(__file__).with_name("puzzles.jsonl")
GRADES = (1, 2, 3)


class Theme(Name):
    """What greedy play overlooks."""

    FRUIT = "fruit"
    FLOWERS = "flowers"
    LEAVES = "leaves"
    GOALS = "goals"
    HELPER = "helper"
    CARDS = "cards"
    PRUNING = "pruning"
    SPRING = "spring"
    SUMMER = "summer"
    WIN = "win"


@dataclass(frozen=True)
class Puzzle:
    theme: Theme
    grade: int
    #: The most points that the turn can end on. In the theme `WIN`, any win passes.
    best: int
    #: A shortest way to the best result.
    solution: Moves
    #: The position's text, which leaves out the deck's order.
    position: str

    @cached_property
    def id(self) -> str:
        return position_id(self.position)

    def game(self) -> Game:
        return Game.from_position(self.position, seed=0)

    def is_reached(self, end: Position, seat: int) -> bool:
        won, points = outcome(end, seat)
        return won if self.theme is Theme.WIN else points >= self.best


def position_id(text: str) -> str:
    """The key of a puzzle's progress. It comes from the position, so reordering keeps it."""
    return sha256(text.encode()).hexdigest()[:10]


def read_puzzles(path: Path) -> list[Puzzle]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        Puzzle(**row | {"theme": Theme(row["theme"]), "solution": (*map(Move, row["solution"]),)})
        for row in rows
    ]


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    """Write the puzzles by grade and theme, and within those the shortest first."""
    themes = list(Theme)
    ordered = sorted(puzzles, key=lambda p: (p.grade, themes.index(p.theme), len(p.solution), p.id))
    write_file(path, "".join(json.dumps(asdict(one)) + "\n" for one in ordered))


@cache
def shipped() -> dict[str, Puzzle]:
    """The puzzles that come with the package, by id, in the file's order."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(FILE)}
