"""A learner's lessons, whose progress the teacher sees."""

from ...session.protocol.views import Common, LessonView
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
    """A class's lessons. A step is done once solved without Show me, or read and left."""

    def __init__(self, room: Classroom, learner: Learner) -> None:
        super().__init__(room.lessons)
        self._open(*place_of(room, learner))
        self._room, self._secret = room, learner["secret"]
        self._done = set(learner["done"])
        self._count_seen = len(self._done)

    def catch_up(self) -> bool:
        """Take in the steps that another of the learner's devices has done."""
        learner, count = self._room.holders.get(self._secret), self._count_seen
        self._done.update(learner["done"] if learner else ())
        self._count_seen = len(self._done)
        return super().catch_up() or count != self._count_seen

    def view(self, common: Common) -> LessonView:
        done = [
            [at for at in range(len(lesson.steps)) if f"{number}.{at}" in self._done]
            for number, lesson in enumerate(self._lessons)
        ]
        return {**super().view(common), "classRecord": done}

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
        if self._at == (len(self._lessons) - 1, len(self._lessons[-1].steps) - 1):
            self.leave_step()  # nothing need follow the last step
        self._room.note_progress(self._secret, self._done, self._place())
