"""Lessons as a teacher writes them."""

import re
from pathlib import Path

import pytest

import bonsai_widget as bonsai
from bonsai_widget import IllegalMove, Lesson, Step
from bonsai_widget.lessons import Attempt, aims

MARKET = "tool growth-leaf master-any helper-leaf"


def leaf_step(text="Place a leaf.", **changes):
    keywords = {
        "hand": "leaf",
        "test": lambda game: game.score().total >= 3,
        "solution": "cultivate; place leaf 0,1",
    }
    return Step(text, **keywords | changes)


def played(step, *moves):
    attempt = Attempt(step)
    for move in moves:
        attempt.play(move)
    return attempt


def test_the_manuals_lesson_runs_and_can_be_solved():
    page = (Path(__file__).parents[2] / "docs" / "writing-lessons.md").read_text(encoding="utf-8")
    code = re.search(r"# Writing a lesson.*?```python\n(.*?)```", page, re.DOTALL)[1]
    names = {}
    exec(code, names)
    reading, question, *others = names["lesson"].steps
    assert (reading.aim, question.question.answer, len(others)) == (None, 1, 2)
    for step in others:
        assert played(step, *step.solution).verdict().passed
    assert "right card" in played(others[1], "meditate 4", "choose wood").verdict().say()


def test_the_keywords_lay_out_the_table():
    step = leaf_step(
        tree=bonsai.Tree.parse("wood -1,1"),
        hand={"leaf": 2, "Fruit": 1},
        cards=["tool", "growth-fruit"],
        claimed="brown-small",
        market=MARKET,
        goals="brown-small, pink-small",
        cards_left=3,
        rival="leaf 0,1",
        test=aims.gain(3),
    )
    game = Attempt(step).game
    assert game.hand() == {"wood": 0, "leaf": 2, "flower": 0, "fruit": 1}
    assert (game.position.player.limit, game.position.player.symbols) == (7, (1, 1, 0, 1, 1))
    assert (game.market, game.cards_left) == (MARKET.split(), 3)
    assert (game.goals, game.score(0).total, game.score(1).total) == (["pink-small"], 5, 3)
    assert step.show == {"hand", "score", "symbols", "cards", "goals", "rivals", "lines"}


def test_texts_stay_as_written_and_fall_back():
    assert leaf_step("<b>{n}</b>").say("zh") == "<b>{n}</b>"
    both = leaf_step({"en": "Leaf", "zh-CN": "树叶"}, failure="{why}", success={"zh": "好"})
    assert (both.say("en"), both.say("zh")) == ("Leaf", "树叶")
    assert played(both, *both.solution).verdict().say("en") == "好"
    assert played(both, "cultivate", "done").verdict().say().endswith("aim. {why}")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"text": " "}, "text must be some text"),
        ({"text": {"fr": "Feuille"}}, "language must be one of"),
        ({"success": 3}, "success must be some text"),
        ({"hand": "leef"}, "Unknown tile kind 'leef'"),
        ({"hand": 3}, "hand must be a list"),
        ({"hand": {"leaf": -1}}, "hand must be a whole number"),
        ({"cards": "hammer"}, "Unknown card 'hammer'"),
        ({"market": "tool"}, "must name 4 cards"),
        ({"goals": "green"}, "Unknown goal 'green'"),
        ({"claimed": "pink-small pink-large"}, "two pink goals"),
        ({"tree": "leaf 5,5"}, "must touch wood"),
        ({"cards_left": 29}, "from 0 to 28"),
        ({"turns": 0}, "turns must be a whole number"),
        ({"level": "gakusei"}, "three goal colours"),
        ({"level": "gakusei", "rival": ""}, "not both"),
        ({"show": "hands"}, "show can't include 'hands'"),
        ({"show": "score"}, 'must include "hand"'),
        ({"actions": "prune"}, "actions can't include 'prune'"),
        ({"test": 3}, "must be a function"),
        ({"test": lambda game: 1 / 0}, "raised ZeroDivisionError"),
        ({"test": lambda game: True}, "before any move"),
        ({"test": aims.gain(4)}, "does not pass.*That adds 3 points"),
        ({"solution": []}, "does not pass"),
        ({"solution": "cultivate; place leaf 3,3"}, "move 2.*must touch wood"),
        ({"solution": "cultivate; done; cultivate; place leaf 0,1"}, "turns is 1"),
        ({"solution": "grow"}, "not a move"),
        ({"solution": "place leaf 0,1"}, "move 1.*give it placing=True"),
        ({"solution": "place leaf 0,1", "actions": "cultivate"}, "give it placing=True"),
        ({"placing": True}, "move 1.*With placing=True"),
        ({"actions": "meditate"}, 'actions must include "cultivate"'),
        ({"solution": "cultivate; place wood 0,1"}, "no wood in your hand"),
        (
            {
                "tree": "wood 0,1",
                "hand": {"leaf": 3},
                "test": aims.gain(9),
                "solution": "cultivate; place leaf 0,2; place leaf 1,1; place leaf -1,1",
            },
            "move 4.*No symbol is left.*placing=True",
        ),
        ({"cards": ["parchment-wood"] * 5}, "parchment.*has 5, and this game has 1"),
        ({"cards": "helper-leaf helper-leaf", "market": MARKET}, "has 3, and this game has 2"),
        ({"test": None}, "both test and solution"),
        ({"solution": None}, "both test and solution"),
        ({"choices": [1, 2], "answer": 1}, "no test or solution"),
        ({"answer": 1}, "has choices"),
        ({"hints": ["x"]}, "hints must be a dict"),
        ({"hints": {"plaice": "x"}}, "'plaice'"),
        ({"hints": {"place moss": "x"}}, "'moss'"),
        ({"hide": "hand"}, "hide can't include 'hand'"),
        ({"highlight": "tree"}, "highlight can't include 'tree'"),
        ({"enlarge": "hammer"}, "Unknown card"),
        ({"enlarge": "tool tool tool tool"}, "at most 3"),
    ],
)
def test_a_mistake_is_named(changes, cause):
    with pytest.raises(ValueError, match=cause):
        leaf_step(**changes)


@pytest.mark.parametrize(
    ("steps", "id", "cause"),
    [([], None, "one Step or more"), (["x"], None, "one Step or more"), (None, 3, "id must be")],
)
def test_a_bad_lesson_is_refused(steps, id, cause):
    with pytest.raises(ValueError, match=cause):
        Lesson("Title", [leaf_step()] if steps is None else steps, id)


def test_a_lessons_id_follows_its_content():
    first, same, other = (Lesson("树", leaf_step(text)) for text in ("A.", "A.", "B."))
    assert first.id == same.id != other.id
    assert first.id == "own-e25f03c582b0"  # as in the first release, under which progress was kept
    assert Lesson("树", [leaf_step()], id="week-1").id == "week-1"


def test_moves_after_the_pass_are_dropped():
    assert leaf_step(solution="cultivate; place leaf 0,1; done").solution[-1] == "place leaf 0,1"


def test_a_refused_move_changes_nothing():
    attempt = played(leaf_step())
    with pytest.raises(IllegalMove, match="leave the cards"):
        attempt.play("meditate 1")
    attempt.play("cultivate")
    with pytest.raises(IllegalMove, match="must touch wood"):
        attempt.play("place leaf 4,4")
    attempt.play("place leaf -1,1")
    with pytest.raises(IllegalMove, match="step is over"):
        attempt.play("done")
    assert attempt.game.moves == ["cultivate", "place leaf -1,1"]


def test_a_test_that_raises_later_ends_the_try_with_its_error():
    step = leaf_step(test=lambda game: game.score().total and game.tree().tiles()[0, 1])
    verdict = played(step, "cultivate", "place leaf -1,1").verdict()
    assert not verdict.passed
    assert "KeyError" in verdict.say()


def test_a_test_cannot_change_the_learners_game():
    def meddle(game):
        total = game.score().total
        game.seek(0)
        return total

    assert played(leaf_step(test=meddle), "cultivate", "place leaf 0,1").game.ply == 2


def test_the_rival_passes_between_the_learners_turns():
    step = leaf_step(
        hand="",
        market=MARKET,
        rival="wood 0,1; wood 0,2; wood 1,2; wood 2,2",
        goals="blue-small",
        turns=2,
        point=True,
        solution="meditate 2; choose leaf; cultivate; place leaf 0,1",
    )
    attempt = played(step, "meditate 2", "choose leaf")
    assert (attempt.game.to_move, attempt.game.goals) == (0, ["blue-small"])
    assert attempt.way() == ("cultivate", "place leaf 0,1")
    attempt.play("cultivate")
    attempt.play("done")
    assert not attempt.verdict().passed


def test_a_step_never_waits_for_a_part_that_is_hidden():
    step = leaf_step(
        tree="wood 0,1; wood 0,2; wood 1,2",
        goals="blue-small",
        show="hand",
        test=lambda game: (-1, 1) in game.tree().tiles(),
        solution="cultivate; place leaf -1,1",
    )
    assert not played(step, "cultivate", "place leaf 2,2").verdict().passed


def test_an_aim_about_a_goal_draws_it():
    branch = {"tree": "wood 0,1; wood 0,2; wood 1,2", "solution": "cultivate; place leaf 2,2"}
    step = leaf_step(**branch, test=aims.both(aims.gain(3), aims.meet("blue-small")))
    assert step.goals == ("blue-small",)
    assert {"goals", "lines"} <= step.show
    branch["solution"] += "; done; claim blue-small"
    step = leaf_step(**branch, test=aims.claim("blue-small"))
    assert played(step, *step.solution).game.claimed() == ["blue-small"]


def test_the_most_exact_hint_for_the_losing_move_is_given():
    step = leaf_step(
        hand="wood leaf flower",
        test=lambda game: game.tree().tiles().get((0, 1)) == "leaf",
        hints={"Place": "Any.", "place  LEAF": "Leaf.", "place wood (0, 1)": "That one."},
        failure="Other.",
    )
    tries = {
        "place wood 0,1; done": "That one.",
        "place wood -1,1; place leaf -2,1; done": "Leaf.",
        "place wood -1,1; done": "Other.",
    }
    for moves, hint in tries.items():
        assert played(step, "cultivate", *moves.split("; ")).verdict().hint.say() == hint


def test_a_step_that_is_only_read_takes_no_moves():
    step = Step("Look.", tree="leaf 0,1", market=MARKET)
    attempt = Attempt(step)
    assert (attempt.verdict().passed, attempt.allowed()) == (True, [])
    assert step.show == {"score", "market"}


def test_a_question_takes_answers_until_the_right_one():
    leaves = {"en": "Leaves", "zh": "树叶"}
    step = Step("?", choices=[7, leaves, "3"], answer="树叶", hints={3: "Three."}, failure="No.")
    attempt = Attempt(step)
    assert (attempt.verdict(), attempt.allowed()) == (None, [])
    with pytest.raises(IllegalMove):
        attempt.play("cultivate")
    verdicts = []
    for number in (0, 2, 1):
        attempt.answer(number)
        verdicts.append(attempt.verdict().say())
    assert verdicts == ["Not quite. No.", "Not quite. Three.", "That's right!"]
    with pytest.raises(IllegalMove, match="step is over"):
        attempt.answer(0)


@pytest.mark.parametrize(
    ("choices", "answer", "cause"),
    [
        ([3, 7], 1, "answer has 1, which is not one of the choices: '3', '7'"),
        ([3, 7], None, "answer has None"),
        ([3, "3"], 3, "different"),
        (["Yes"], "Yes", "2 to 6"),
        (range(7), 1, "2 to 6"),
        (["Yes", " "], "Yes", "some text"),
    ],
)
def test_a_bad_question_is_refused(choices, answer, cause):
    with pytest.raises(ValueError, match=cause):
        Step("?", choices=choices, answer=answer)


def test_only_a_pointing_step_points():
    assert Attempt(leaf_step()).pointer() is None
    assert Attempt(leaf_step(point=True)).pointer() == "cultivate"
