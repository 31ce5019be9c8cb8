"""The lessons, one step at a time."""

from collections.abc import Sequence
from typing import ClassVar

from ...bots import Bot
from ...engine.errors import Refused
from ...engine.moves import CULTIVATE, Move
from ...lessons import Attempt, Lesson, coach, first_game
from ...locales import Text
from ..message import Message
from ..view import table_view, trees_view
from ..wording import said
from .screen import PAUSE_IN_DEMO, Host, Picture, Screen
from .table import TableScreen


class LessonScreen(Screen):
    name: ClassVar[str] = "lessons"

    def __init__(self, host: Host, lessons: Sequence[Lesson], start: int | None = None) -> None:
        self.host = host
        self._lessons = lessons
        self._contents = [
            {"id": lesson.id, "title": said(lesson), "steps": len(lesson.steps)}
            for lesson in lessons
        ]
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

    def noticed(self) -> None:
        self._resumable, self._touched = False, True

    def check_open(self) -> None:
        if self._demo:
            raise Refused(Text("error.showing"))

    def play(self, move: Move) -> None:
        self._attempt.play(move)

    def pause(self) -> int | None:
        return PAUSE_IN_DEMO if self._demo else None

    def on_open_step(self, message: Message) -> None:
        lesson = message.index("lesson", len(self._lessons))
        self._open(lesson, message.index("step", len(self._lessons[lesson].steps)))

    def on_show_me(self, _message: Message) -> None:
        self._open(*self._at)
        self._demo = list(self._step.solution)

    def on_step(self, _message: Message) -> None:
        if self._demo:
            self._attempt.play(self._demo.pop(0))
            if self._attempt.verdict():
                self._demo.clear()

    def _can_undo(self) -> bool:
        verdict = self._attempt.verdict()
        return bool(self.game.ply) and not self._demo and not (verdict and verdict.passed)

    def on_undo(self, _message: Message) -> None:
        if self._can_undo():
            # Back past the rival's pass, if one has followed.
            plies = reversed(range(self.game.ply))
            self.game.seek(next(ply for ply in plies if not self.game.position_at(ply).seat))

    def on_first_game(self, _message: Message) -> None:
        self.host.present(TableScreen(self.host, first_game(Bot("easy", seed=1)), coach=coach))

    def _pointer(self) -> Move | None:
        way = self._demo or (self._attempt.way() if self._attempt.pointer() else ())
        # Picking the tile is what starts to cultivate, so the tile is the thing to point at.
        return next((move for move in way if move != CULTIVATE), way[0] if way else None)

    def picture(self) -> Picture:
        game, attempt = self.game, self._attempt
        verdict = attempt.verdict()
        lesson = {
            "contents": self._contents,
            "at": self._at,
            "resumable": self._resumable,
            "touched": self._touched,
            "text": said(self._step),
            "show": sorted(self._step.show),
            "pointer": self._pointer(),
            "showing": bool(self._demo),
            "verdict": verdict
            and {"passed": verdict.passed, "text": said(verdict), "cells": list(verdict.cells)},
        }
        table = table_view(game, game.ply, 0, attempt.allowed())
        for player, role in zip(table["players"], ("self", "rival"), strict=False):
            player["name"] = said(Text(f"learner.{role}"))
        view = {"table": table, "lesson": lesson, "canUndo": self._can_undo()}
        return Picture(view, trees_view(game.position))
