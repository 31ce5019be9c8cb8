"""The puzzles. The page keeps the progress, so it says which one comes next."""

from functools import cache
from itertools import groupby

from ...bots.search.turn import Moves
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.moves import Move, Verb
from ...engine.position import Phase, Position
from ...engine.scoring import final_score
from ...locales import Text
from ...study.puzzles.misses import counted_from, explain
from ...study.puzzles.puzzle import GRADES, Puzzle, Theme, shipped
from ..actions import action
from ..protocol.reading import BadMessage
from ..protocol.texts import said
from ..protocol.views import Common, PuzzleSet, PuzzleView, VerdictView
from ..thinking import think
from .one_turn import OneTurnScreen
from .trial import Trial

_AT_THE_TREE = ("score", "hand", "symbols", "cards")


class PuzzleScreen(OneTurnScreen):
    """The puzzles, opened on the first of a theme and a grade. Raises `BadOption`."""

    name = "puzzles"

    def __init__(self, theme: object = None, grade: object = None) -> None:
        self._theme = None if theme is None else Theme.read(theme)
        self._is_given = theme is not None or grade is not None
        themed = [one for one in shipped().values() if self._theme in (None, one.theme)]
        first = next((one for one in themed if grade in (None, one.grade)), None)
        if not first:
            grades = [one for one in GRADES if any(puzzle.grade == one for puzzle in themed)]
            what = Text("noun.grade")
            raise BadOption(Text("option.unknown", what=what, got=quoted(grade), allowed=grades))
        self._open(first)
        self._resumable = True

    def _open(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.begin(puzzle.game())

    def begin(self, start: Game) -> None:
        super().begin(start)
        self._resumable = False

    def game_changed(self) -> None:
        super().game_changed()
        self._resumable = False

    @action()
    def on_open_puzzle(self, id: str, theme: str | None, resumed: bool = False) -> None:
        """Open a puzzle, and keep to `theme`. With `resumed`, the page asks by itself."""
        if id not in shipped():
            raise BadMessage("id", id)
        if self._resumable or not resumed:
            self._theme = None if theme is None else Theme.read(theme)
            self._open(shipped()[id])

    def new_trial(self) -> Trial:
        return Trial(self.game, play=self._play, is_skipped=_is_discard, is_final=self.is_passed)

    def _play(self, move: Move) -> None:
        self.game.play(move)
        while _is_discard(self.game.position):
            self.game.play(self.game.legal_moves()[0])

    def answer(self) -> Moves:
        return self._puzzle.solution

    def judge(self) -> VerdictView:
        puzzle, start = self._puzzle, self.start.position
        if puzzle.is_reached(self.game.position, start.seat):
            text = Text(f"moral.{puzzle.theme}")
            return {"passed": True, "text": said(text), "cells": []}
        result, slip, tip, cell = think(explain, puzzle, start, self.trial.played)
        text = Text("miss.both", a=result, b=Text("miss.both", a=slip, b=tip) if tip else slip)
        # In a hot summer, marks stand for the tiles that wither.
        cells = [cell] if cell and not start.mode.withers else []
        return {"passed": False, "text": said(text), "cells": cells}

    def _aim(self) -> Text:
        start = self.start.position
        if self._puzzle.theme is Theme.WIN:
            return Text("aim.win")
        case = "placing" if self._is_placing() else "last" if start.is_last_turn else "turn"
        if start.mode.withers:
            case = "summer"
        aim = Text(f"aim.{case}", n=self._puzzle.best - counted_from(start))
        return Text("aim.spring", aim=aim) if start.mode.must_flower else aim

    def _is_placing(self) -> bool:
        return self.start.position.phase is Phase.PLACE

    def _parts(self) -> list[str]:
        """The parts of the table to draw. A puzzle about the tree alone leaves the others out."""
        to_win = self._puzzle.theme is Theme.WIN
        claims = any(move.verb is Verb.CLAIM for move in self._puzzle.solution)
        goals = not self._is_placing() or claims or to_win
        parts = {
            "market": not self._is_placing(),
            "goals": goals,
            "lines": goals,
            "conditions": to_win,
        }
        return [*_AT_THE_TREE, *(part for part, is_shown in parts.items() if is_shown)]

    def view(self, common: Common) -> PuzzleView:
        puzzle, start, view = self._puzzle, self.start.position, self.turn_view(common)
        for seat, player in enumerate(view["table"]["players"]):
            player["name"] = said(Text("learner.self" if seat == start.seat else "learner.rival"))
        base = counted_from(start)
        have = final_score(self.game.position, start.seat).total - base
        return {
            **view,
            "screen": "puzzles",
            "sets": _sets(),
            "id": puzzle.id,
            "theme": self._theme,
            "given": self._is_given,
            "resumable": self._resumable,
            "aim": said(self._aim()),
            "tally": None if puzzle.theme is Theme.WIN else (have, puzzle.best - base),
            "show": self._parts(),
        }


def _is_discard(position: Position) -> bool:
    """Whether a discard is due. It is made for the player, as tiles in hand score nothing."""
    return position.phase is Phase.DISCARD


@cache
def _sets() -> list[PuzzleSet]:
    groups = groupby(shipped().values(), key=lambda puzzle: (puzzle.theme, puzzle.grade))
    return [
        {"theme": theme, "grade": grade, "ids": [puzzle.id for puzzle in group]}
        for (theme, grade), group in groups
    ]
