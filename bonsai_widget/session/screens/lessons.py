"""The lessons, one step at a time."""

from collections.abc import Sequence
from typing import Literal

from ...bots import Bot
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import CULTIVATE, Move
from ...lessons import LESSONS, Attempt, Lesson, Step, first_game
from ...locales import Text
from ..match import Match
from ..protocol.messages import Advance, Answer, OpenStep, Plain
from ..protocol.reading import index
from ..protocol.texts import said
from ..protocol.views import Common, LessonView
from ..views.table import table_view, trees_view
from .game import GameScreen
from .screen import DELAY_IN_DEMO, PlayScreen


class LessonScreen(PlayScreen):
    """A teacher's own lessons come with the `ending` of their link, if they have one."""

    name = "lessons"

    def __init__(
        self,
        lessons: Sequence[Lesson] = LESSONS,
        given: Sequence[int] | None = None,
        ending: str = "",
    ) -> None:
        self._lessons, self._given, self._ending = lessons, given, ending
        self._coached: GameScreen | None = None
        self._open(given[0] if given else 0, 0)
        self._resumable, self._touched = True, False

    def _open(self, lesson: int, step: int) -> None:
        self._at = lesson, step
        self._step = self._lessons[lesson].steps[step]
        self._attempt = Attempt(self._step)
        self._demo: list[Move] = []
        self._shown = False
        self._resumable, self._touched = False, True
        self.game = self._attempt.game
        self._seen = None  # a new game is no move in the old one

    def ending(self) -> str:
        return f"learn/{LESSONS[self._at[0]].id}" if self._lessons is LESSONS else self._ending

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
        step = index(action["step"], len(self._lessons[lesson].steps), "step")
        if not action.get("resumed"):
            self._open(lesson, step)
        elif self._resumable:
            self._open(lesson, step)
            self._touched = False

    def on_answer(self, action: Answer) -> None:
        count = len(self._step.question.choices) if self._step.question else 0
        self._attempt.answer(index(action["choice"], count, "choice"))
        self.game_changed()

    def on_show_me(self, _action: Plain) -> None:
        self._open(*self._at)
        self._demo = list(self._step.solution)
        self._shown = True
        if self._step.question:
            self._attempt.answer(self._step.question.answer)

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
        if not self._coached or self._coached.game.is_over:
            self._coached = GameScreen(Match(first_game(Bot("easy", seed=1)), coached=True))
        return self._coached

    def _pointer(self) -> Move | None:
        way = self._demo or (self._attempt.way() if self._attempt.pointer() else ())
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
            "canUndo": self._can_undo(),
            "contents": [
                {"id": lesson.id, "title": said(lesson), "steps": len(lesson.steps)}
                for lesson in self._lessons
            ],
            "at": self._at,
            "given": self._given,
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
            "showing": bool(self._demo),
            "shown": self._shown,
            "solved": bool(verdict and verdict.passed) and self._touched and not self._shown,
            "coaching": self._coached is not None and not self._coached.game.is_over,
            "verdict": {"passed": verdict.passed, "text": said(verdict), "cells": verdict.cells}
            if verdict
            else None,
        }


def _kind(step: Step) -> Literal["guided", "puzzle", "question", "reading"]:
    if step.aim:
        return "guided" if step.point else "puzzle"
    return "question" if step.question else "reading"
