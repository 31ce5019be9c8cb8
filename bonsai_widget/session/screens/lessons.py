"""The lessons, one step at a time."""

from collections.abc import Sequence
from typing import Literal

from ...bots import Bot
from ...engine.moves import CULTIVATE, Move
from ...lessons import LESSONS, Attempt, Lesson, Step, first_game
from ...locales import Text
from ..actions import AT_A_TABLE, action
from ..match import Match
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import Common, LessonView
from ..views.table import table_view, trees_view
from .game import GameScreen
from .screen import Screen
from .trial import Trial


class LessonScreen(Screen):
    """The lessons' screen. A teacher's own lessons come with their link's `fragment`, if any."""

    name = "lessons"

    def __init__(
        self,
        lessons: Sequence[Lesson] = LESSONS,
        given: Sequence[int] | None = None,
        fragment: str = "",
    ) -> None:
        self._lessons, self._given, self._fragment = lessons, given, fragment
        self._coached: GameScreen | None = None
        self._open(given[0] if given else 0, 0)
        self._resumable, self._touched = True, False

    def _open(self, lesson: int, step: int) -> None:
        self._at = lesson, step
        self._step = self._lessons[lesson].steps[step]
        self._attempt = attempt = Attempt(self._step)
        self._trial = Trial(
            attempt.game,
            play=attempt.play,
            is_skipped=lambda position: position.seat != 0,  # the rival passes at once
            why_over=lambda: Text("verdict.step-over") if attempt.verdict() else None,
            is_final=self._is_passed,
        )
        self._resumable, self._touched = False, True
        self.game = self._attempt.game
        self._seen = None  # a new game is no move in the old one

    def fragment(self) -> str:
        return f"learn/{LESSONS[self._at[0]].id}" if self._lessons is LESSONS else self._fragment

    def game_changed(self) -> None:
        self._resumable, self._touched = False, True

    def parts(self) -> Sequence[object]:
        return (self._trial,)

    def _is_passed(self) -> bool:
        verdict = self._attempt.verdict()
        return bool(verdict and verdict.passed)

    def delay(self) -> int | None:
        return self._trial.delay

    @action(who=AT_A_TABLE)
    def on_open_step(self, lesson: int, step: int, resumed: bool = False) -> None:
        """Open a step. With `resumed`, the page asks by itself, for where the learner left off."""
        lesson = index(lesson, len(self._lessons), "lesson")
        step = index(step, len(self._lessons[lesson].steps), "step")
        if not resumed:
            self._open(lesson, step)
        elif self._resumable:
            self._open(lesson, step)
            self._touched = False

    @action(who=AT_A_TABLE, made_on="turn")
    def on_answer(self, choice: int) -> None:
        count = len(self._step.question.choices) if self._step.question else 0
        self._attempt.answer(index(choice, count, "choice"))
        self.game_changed()

    @action(who=AT_A_TABLE)
    def on_show_me(self) -> None:
        self._open(*self._at)
        self._trial.show(self._step.solution)
        if self._step.question:
            self._attempt.answer(self._step.question.answer)

    @action(who=AT_A_TABLE, made_on="view", sender="page")
    def on_advance(self) -> None:
        self._trial.advance()

    @action()
    def on_first_game(self) -> GameScreen:
        if not self._coached or self._coached.game.is_over:
            self._coached = GameScreen(Match(first_game(Bot("easy", seed=1)), coached=True))
        return self._coached

    def _pointer(self) -> Move | None:
        way = self._trial.demo or (self._attempt.way() if self._attempt.pointer() else ())
        # Picking the tile is what starts to cultivate, so the tile is the thing to point at.
        return next((move for move in way if move != CULTIVATE), way[0] if way else None)

    def view(self, common: Common) -> LessonView:
        game, step, verdict = self.game, self._step, self._attempt.verdict()
        table = table_view(game, game.ply, 0, self._attempt.allowed(), viewer=0)
        for player, role in zip(table["players"], ("self", "rival"), strict=False):
            player["name"] = said(Text(f"learner.{role}"))
        drawn = [state["goal"] for state in table["goals"]]
        learner = game.position.players[0]
        table["goals"] += [
            {"goal": goal, "state": "open", "holder": None, "have": learner.tree.progress(goal)}
            for goal in dict.fromkeys(step.goals)
            if goal not in drawn
        ]
        table["lines"] = "lines" in step.show
        return {
            **common,
            "screen": "lessons",
            "table": table,
            "trees": trees_view(game.position),
            "canUndo": self._trial.can_undo,
            "contents": [
                {"id": lesson.id, "title": said(lesson), "steps": len(lesson.steps)}
                for lesson in self._lessons
            ],
            "at": self._at,
            "given": self._given,
            "classRecord": None,
            "resumable": self._resumable,
            "touched": self._touched,
            "kind": _kind(step),
            "text": said(step),
            "choices": list(map(said, step.question.choices)) if step.question else [],
            "chosen": self._attempt.chosen,
            "show": sorted(step.show),
            "hide": sorted(step.hide),
            "highlight": sorted(step.highlight),
            "enlarge": step.enlarge,
            "pointer": self._pointer(),
            "showing": bool(self._trial.demo),
            "shown": self._trial.is_shown,
            "solved": self._is_passed() and self._touched and not self._trial.is_shown,
            "coaching": self._coached is not None and not self._coached.game.is_over,
            "verdict": {"passed": verdict.passed, "text": said(verdict), "cells": verdict.cells}
            if verdict
            else None,
        }


def _kind(step: Step) -> Literal["guided", "puzzle", "question", "reading"]:
    if step.aim:
        return "guided" if step.point else "puzzle"
    return "question" if step.question else "reading"
