"""A learner's lessons, whose progress the teacher sees."""

from ...session.screens.lessons import LessonScreen
from ..classroom import Classroom, Learner


def place_of(room: Classroom, learner: Learner) -> tuple[int, int]:
    """The lesson and the step to go on with. A new release may have fewer."""
    places = {
        f"{at}.{step}": (at, step)
        for at, lesson in enumerate(room.lessons)
        for step in range(len(lesson.steps))
    }
    return places.get(learner["at"], (0, 0))


class ClassLessonScreen(LessonScreen):
    """A step counts as done once it is solved without Show me, or has been read and left."""

    def __init__(self, room: Classroom, learner: Learner) -> None:
        super().__init__(room.lessons)
        self._open(*place_of(room, learner))
        self._room, self._secret = room, learner["secret"]
        self._done = set(learner["done"])
        self._saved = len(self._done), self._at

    def topics(self) -> set[str]:
        return {self._room.id + self._secret}

    def on_open_step(self, lesson: int, step: int, resumed: bool = False) -> None:
        if (lesson, step) > self._at and not resumed:
            self.leave_step()
        super().on_open_step(lesson, step, resumed)

    def leave_step(self) -> None:
        if not self._step.aim and not self._step.question:
            self._done.add(self._place())

    def _place(self) -> str:
        return "{}.{}".format(*self._at)

    def save(self) -> None:
        verdict, step = self._attempt.verdict(), self._step
        if (step.aim or step.question) and verdict and verdict.passed and not self._trial.is_shown:
            self._done.add(self._place())
        if (now := (len(self._done), self._at)) != self._saved:
            self._room.note_progress(self._secret, self._done, self._place())
            self._saved = now
