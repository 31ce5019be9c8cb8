"""The teacher's page: who has joined a class, how far each is, and the results."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from ...engine.errors import Refused
from ...engine.game import Game
from ...locales import Text
from ...session.actions import action
from ...session.protocol.texts import said
from ...session.protocol.together import LearnerRow, LearnersGame, LearnersLessons
from ...session.protocol.views import ClassView, Common
from ...session.screens.screen import Screen
from ..classroom import Classroom, Learner, learners_id
from ..stored_match import StoredMatch
from .class_lessons import place_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class TeacherScreen(Screen):
    name = "class"

    def __init__(self, room: Classroom, present: Counter[str]) -> None:
        super().__init__(Game())
        self.room, self._present = room, present
        #: Each file's match, held so that it isn't read again, or why it can't be opened.
        self._matches: dict[str, StoredMatch | Text] = {}
        self._rows: list[LearnerRow] = []
        #: Each learner's row and all that it was made from, by the learner's key.
        self._made: dict[str, tuple[object, LearnerRow]] = {}
        self._joinable = room.entry["joinable"]

    def fragment(self) -> str:
        return f"class/{self.room.id}"

    def topics(self) -> set[str]:
        return {self.room.id, *(match.file for match in self._open_matches())}

    def _open_matches(self) -> list[StoredMatch]:
        found = (self._match_of(learner) for learner in self.room.entry["learners"])
        return [match for match in found if isinstance(match, StoredMatch)]

    def _match_of(self, learner: Learner) -> StoredMatch | Text | None:
        if not (file := learner["file"]):
            return None
        known = self._matches.get(file)
        if not known or (isinstance(known, StoredMatch) and known.is_deleted):
            try:
                known = self._matches[file] = self.room.match_of(learner) or Text("stored.damaged")
            except Refused:
                known = self._matches[file] = Text("stored.damaged")
            self.room.give_way()
        return known

    def catch_up(self) -> bool:
        before, entry = (self._rows, self._joinable), self.room.entry
        self._rows, self._joinable = list(map(self._row, entry["learners"])), entry["joinable"]
        return before != (self._rows, self._joinable)

    def _row(self, learner: Learner) -> LearnerRow:
        key, match = self.room.id + learner["secret"], self._match_of(learner)
        source = (
            learner,
            key in self._present,
            match,
            isinstance(match, StoredMatch) and match.game.position,
        )
        if (made := self._made.get(key)) is None or made[0] != source:
            made = self._made[key] = source, self._new_row(learner, key, match)
        return made[1]

    def _new_row(self, learner: Learner, key: str, match: StoredMatch | Text | None) -> LearnerRow:
        return {
            "id": learners_id(learner),
            "name": learner["name"],
            "connected": key in self._present,
            "link": f"seat/{key}",
            "game": _how_far(match) if isinstance(match, StoredMatch) else None,
            "lessons": self._lessons_done(learner) if self.room.lessons else None,
            "fault": said(match) if isinstance(match, Text) else None,
        }

    def _lessons_done(self, learner: Learner) -> LearnersLessons:
        lessons = self.room.lessons
        return {
            "done": len(learner["done"]),
            "steps": sum(len(lesson.steps) for lesson in lessons),
            "at": said(lessons[place_of(self.room, learner)[0]]),
        }

    def view(self, common: Common) -> ClassView:
        room = self.room
        return {
            **common,
            "screen": "class",
            "title": room.title,
            "invitation": f"join/{room.id}{room.entry['invitation']}",
            "language": room.language,
            "joinable": self._joinable,
            "path": str(room.path),
            "learners": self._rows,
        }

    @action()
    def on_allow_joining(self, allowed: bool) -> None:
        self.room.allow_joining(allowed)

    @action()
    def on_rename_learner(self, id: str, name: str) -> None:
        self.room.rename(id, name)

    @action()
    def on_remove_learner(self, id: str) -> None:
        self.room.remove(id)

    @action(changes_view=False, sender="panel")
    def on_charts(self, seat: int) -> None:
        records = [match.game.to_json() for match in self._open_matches()]
        self.charts = partial(_charts, records) if records else None


def _how_far(match: StoredMatch) -> LearnersGame:
    game, seat = match.game, next(iter(match.people), 0)
    cards = len(game.position_at(0).deck)
    return {
        "round": game.position.round,
        "drawn": cards - len(game.position.deck),
        "cards": cards,
        "result": {"points": game.score(seat).total, "won": game.winner == seat}
        if game.is_over
        else None,
    }


def _charts(records: list[str], language: str) -> "list[Figure]":
    from ...study import charts  # plotly takes a while to load

    return [charts.compare(records, language=language)]
