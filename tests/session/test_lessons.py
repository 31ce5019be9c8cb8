"""The lessons screen, through a bare session."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.lessons import LESSONS, aims
from bonsai_widget.session.screens.lessons import LessonScreen
from bonsai_widget.session.views.assets import assets
from tests.session.page import BoardPage, Page

STEPS = [(n, k, step) for n, lesson in enumerate(LESSONS) for k, step in enumerate(lesson.steps)]


def solve(page, step):
    if step.question:
        page.send("answer", choice=step.question.answer, stamp=page.view["stamp"])
    page.play(*step.solution)


def test_show_me_passes_every_step_but_only_the_learner_solves_one():
    page = Page(screen=LessonScreen())
    for lesson, number, step in STEPS:
        page.send("open-step", lesson=lesson, step=number)
        assert page.view["solved"] == (page.view["kind"] == "reading")
        page.send("show-me")
        page.wait()
        assert (page.view["verdict"]["passed"], page.view["solved"]) == (True, False)
        page.send("undo")
        assert page.view["verdict"]["passed"]
        page.send("open-step", lesson=lesson, step=number)
        solve(page, step)
        assert (page.view["solved"], page.view["shown"]) == (True, False), (lesson, number)


def test_the_coached_game_is_resumed_until_it_is_over():
    page = Page(screen=LessonScreen())
    page.send("first-game")
    game = page.game
    assert page.view["advice"]
    assert game.seats[1].bot == "easy"
    page.play("meditate 4")
    page.send("go", to="lessons")
    assert page.view["coaching"]
    page.send("first-game")
    assert (page.game, page.view["coached"]) == (game, True)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    page.send("go", to="lessons")
    page.send("first-game")
    assert page.game.ply == 0


def test_going_to_the_saved_place_is_not_the_learners_doing_and_happens_once():
    page = Page(screen=LessonScreen())
    page.send("open-step", lesson=0, step=2, resumed=True)
    view = page.view
    assert (view["at"], view["kind"]) == ([0, 2], "reading")
    assert [view[name] for name in ("touched", "solved", "resumable")] == [False] * 3
    page.send("open-step", lesson=3, step=0, resumed=True)
    assert page.view["at"] == [0, 2]


def test_an_answer_counts_only_for_the_question_on_show():
    steps = [bonsai.Step(text, choices=[1, 2], answer=2) for text in ("A?", "B?")]
    page = Page(screen=LessonScreen([bonsai.Lesson("Quiz", steps)]))
    stamp = page.view["stamp"]
    assert "error" in page.attempt("answer", choice=2, stamp=stamp)
    page.send("answer", choice=0, stamp=stamp)
    assert (page.view["chosen"], page.view["verdict"]["passed"]) == (0, False)
    page.send("open-step", lesson=0, step=1)
    page.send("answer", choice=1, stamp=stamp)
    assert page.view["verdict"] is None


def test_an_aims_goal_is_drawn_with_the_learners_progress():
    step = bonsai.Step(
        "Reach out.",
        tree="wood 0,1; wood 0,2; wood 1,2",
        hand="leaf",
        placing=True,
        test=aims.meet("blue-small"),
        solution="place leaf 2,2",
    )
    page = Page(screen=LessonScreen([bonsai.Lesson("Mine", step)]))
    assert page.table["lines"]
    page.play(*step.solution)
    assert [(goal["goal"], goal["have"]) for goal in page.table["goals"]] == [("blue-small", 1)]


@pytest.mark.parametrize(
    ("asked", "given"), [(None, None), ("Fruit", [3]), ("４", [3]), (["end", 12], [10, 11])]
)
def test_learn_opens_the_whole_course_on_the_lessons_named(asked, given):
    view = BoardPage(bonsai.learn(asked)).view
    assert (view["given"], view["at"]) == (given, [given[0] if given else 0, 0])
    assert [lesson["id"] for lesson in view["contents"]] == assets()["lessons"]


def test_a_teachers_lessons_are_a_course_that_resumes():
    own = bonsai.Lesson("Mine", bonsai.Step("Read."), id="mine")
    for asked, ids in [(own, ["mine"]), ([own, "fruit"], ["mine", "fruit"])]:
        view = BoardPage(bonsai.learn(asked)).view
        assert [lesson["id"] for lesson in view["contents"]] == ids
        assert (view["given"], view["resumable"]) == (None, True)


def test_a_lesson_names_the_seats_as_its_texts_do():
    page = Page(screen=LessonScreen())
    page.send("open-step", lesson=0, step=1)
    assert [player["name"]["zh"] for player in page.table["players"]] == ["你", "对手"]


def test_undo_in_a_lesson_goes_back_past_the_rivals_pass():
    step = bonsai.Step(
        "Place it.", hand="wood", rival="", test=aims.place(1), solution="cultivate; place wood 0,1"
    )
    page = Page(screen=LessonScreen([bonsai.Lesson("Mine", [step])]))
    page.play("cultivate", "done")
    assert page.game.position.turn == 2
    page.send("undo")
    assert "place wood 0,1" in page.offered()
