"""The lessons, one step at a time."""

from collections.abc import Sequence

from ...bots import Bot
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import CULTIVATE, Move
from ...lessons import LESSONS, Attempt, Lesson, first_game
from ...locales import Text
from ..match import Match
from ..protocol.messages import Advance, OpenStep, Plain
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import Common, LessonView
from ..views.table import table_view, trees_view
from .game import GameScreen
from .screen import DELAY_IN_DEMO, PlayScreen


class LessonScreen(PlayScreen):
    name = "lessons"

    def __init__(self, lessons: Sequence[Lesson] = LESSONS, start: int | None = None) -> None:
        self._lessons = lessons
        self._open(start or 0, 0)
        # Until something is done here, the page may go to where the learner left off.
        self._resumable, self._touched = start is None, False

    def _open(self, lesson: int, step: int) -> None:
        self._at = lesson, step
        self._step = self._lessons[lesson].steps[step]
        self._attempt = Attempt(self._step)
        self._demo: list[Move] = []
        self._resumable, self._touched = False, True
        self.game = self._attempt.game

    def game_changed(self) -> None:
        self._resumable, self._touched = False, True

    def game_to_move_in(self) -> Game:
        if self._demo:
            raise Refused(Text("error.showing"))
        return self.game

    def play(self, game: Game, move: Move) -> None:
        self._attempt.play(move)

    def delay(self) -> int | None:
        return DELAY_IN_DEMO if self._demo else None

    def on_open_step(self, action: OpenStep) -> None:
        lesson = index(action["lesson"], len(self._lessons), "lesson")
        self._open(lesson, index(action["step"], len(self._lessons[lesson].steps), "step"))

    def on_show_me(self, _action: Plain) -> None:
        self._open(*self._at)
        self._demo = list(self._step.solution)

    def on_advance(self, _action: Advance) -> None:
        if self._demo:
            self._attempt.play(self._demo.pop(0))
            if self._attempt.verdict():
                self._demo.clear()

    def _can_undo(self) -> bool:
        verdict = self._attempt.verdict()
        return bool(self.game.ply) and not self._demo and not (verdict and verdict.passed)

    def on_undo(self, _action: Plain) -> None:
        if self._can_undo():
            # Back past the rival's pass, if one has followed.
            plies = reversed(range(self.game.ply))
            self.game.seek(next(ply for ply in plies if not self.game.position_at(ply).seat))

    def on_first_game(self, _action: Plain) -> GameScreen:
        return GameScreen(Match(first_game(Bot("easy", seed=1)), coached=True))

    def _pointer(self) -> Move | None:
        way = self._demo or (self._attempt.way() if self._attempt.pointer() else ())
        # Picking the tile is what starts to cultivate, so the tile is the thing to point at.
        return next((move for move in way if move != CULTIVATE), way[0] if way else None)

    def view(self, common: Common) -> LessonView:
        game, verdict = self.game, self._attempt.verdict()
        table = table_view(game, game.ply, 0, self._attempt.allowed(), viewer=0)
        for player, role in zip(table["players"], ("self", "rival"), strict=False):
            player["name"] = said(Text(f"learner.{role}"))
        return {
            **common,
            "screen": "lessons",
            "table": table,
            "trees": trees_view(game.position),
            "canUndo": self._can_undo(),
            "contents": [
                {"id": lesson.id, "title": said(lesson), "steps": len(lesson.steps)}
                for lesson in self._lessons
            ],
            "at": self._at,
            "resumable": self._resumable,
            "touched": self._touched,
            "text": said(self._step),
            "show": sorted(self._step.show),
            "pointer": self._pointer(),
            "showing": bool(self._demo),
            "verdict": {"passed": verdict.passed, "text": said(verdict), "cells": verdict.cells}
            if verdict
            else None,
        }
