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
    page = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    code = re.search(r"## Writing a lesson.*?```python\n(.*?)```", page, re.DOTALL)[1]
    names = {}
    exec(code, names)
    assert len(names["lesson"].steps) == 2
    for step in names["lesson"].steps:
        assert played(step, *step.solution).verdict().passed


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
        ({"test": aims.gain(4)}, "does not pass.*That makes 3 points"),
        ({"solution": []}, "does not pass"),
        ({"solution": "cultivate; place leaf 3,3"}, "move 2.*must touch wood"),
        ({"solution": "cultivate; done; cultivate; place leaf 0,1"}, "turns is 1"),
        ({"solution": "grow"}, "not a move"),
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


def test_only_a_pointing_step_points():
    assert Attempt(leaf_step()).pointer() is None
    assert Attempt(leaf_step(point=True)).pointer() == "cultivate"
