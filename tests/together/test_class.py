"""A class: one invitation, a game or lessons for each learner, and the teacher's page."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.lessons import LESSONS
from bonsai_widget.together import classroom
from tests.together.hosting import Hosting


def class_on(server, link, *names, **options):
    teacher = server.owner()
    teacher.start_class(link, **options)
    return teacher, *(server.guest(teacher.view["invitation"]).join(name) for name in names)


@pytest.mark.parametrize(
    ("link", "form", "without"),
    [
        ("#play?level=seito&undo=off", {"hints": False, "undo": True}, {"hints", "undo"}),
        ("#play?level=seito&hints=off", {"hints": True, "undo": True}, {"hints"}),
        ("#play?level=seito&hints=on&undo=on", {"hints": False, "undo": False}, set()),
        ("#play?level=seito&name=ask", {"hints": True, "undo": False}, {"undo"}),
        (
            str(bonsai.link(bonsai.Game(level="seito", seed=1), "position", undo=False)),
            {"hints": True, "undo": True},
            {"undo"},
        ),
    ],
)
def test_the_form_fills_in_only_what_the_link_leaves_open(server, link, form, without):
    _, ana = class_on(server, link, "Ana", **form)
    assert set(ana.view["without"]) == without


def test_a_class_keeps_its_links_rules_and_language(server):
    link = "#play?level=yusha&seed=7&goals=pink,blue,green&tokonoma=on&language=zh"
    teacher, ana = class_on(server, link, "Ana", seed="8")
    asked = bonsai.Game(["Ana"], 7, ["pink", "blue", "green"], True, "yusha")
    assert (ana.game.setup, teacher.view["language"]) == (asked.setup, "zh")
    teacher, bo = class_on(server, "#learn/fruit?language=zh", "Bo")
    assert (bo.view["screen"], teacher.view["language"]) == ("lessons", "zh")


def test_each_learner_plays_the_same_deal_and_the_teacher_has_the_results(server):
    teacher, ana, bo = class_on(server, "#play?players=me,random", "Ana", "Ana")
    bo.send("not-me")
    _ = server.guest(teacher.view["invitation"]).join()
    assert ana.game.setup.deck == bo.game.setup.deck
    assert (ana.game.seed > 2**64, ana.view["seed"], ana.view["without"]) == (True, None, ["hints"])
    server.play_out(ana)
    bo.play("cultivate")
    bo.session.leave()

    rows = teacher.view["learners"]
    assert [(row["name"], row["connected"]) for row in rows] == [
        ("Ana", True),
        ("Ana (2)", False),
        ("Learner 3", True),
    ]
    result = {"points": ana.game.score(0).total, "won": ana.game.winner == 0}
    assert [row["game"]["result"] for row in rows] == [result, None, None]
    games = bonsai.load_games(teacher.view["path"])
    assert {game.seats[0].name: game.ply for game in games} == {
        "Ana": ana.game.ply,
        "Ana (2)": 1,
        "Learner 3": 0,
    }
    assert not games.skipped
    teacher.send("charts", seat=0)
    (chart,) = teacher.send("figures")["figures"]["texts"]
    # It may be on a projector while others still play.
    assert str(ana.game.seed)[:12] not in chart.replace("\\u003cbr\\u003e", "")

    teacher.open(f"{teacher.view['fragment']}/{rows[1]['id']}")
    assert (teacher.table["ply"], teacher.offered()) == (1, set())
    bo.play("done")
    assert (teacher.table["mover"], teacher.table["seat"]) == (1, 0)


def test_a_class_can_play_a_scenario_with_the_teachers_seed_and_aids(server):
    _, ana = class_on(server, "#play?scenario=autumn", "Ana", seed="7", hints=True, undo=False)
    assert ana.game.position == bonsai.Game(scenario="autumn", seed=7).position
    assert ana.view["without"] == ["undo"]


def test_the_teacher_sees_progress_in_lessons_and_it_outlasts_a_restart(server):
    teacher, ana = class_on(server, f"#learn/{LESSONS[0].id}", "Ana")
    ana.send("show-me")
    ana.wait()
    assert teacher.view["learners"][0]["lessons"]["done"] == 0
    ana.send("open-step", lesson=0, step=0)
    ana.play(*LESSONS[0].steps[0].solution)
    ana.send("open-step", lesson=0, step=1)

    server = Hosting(server.folder)
    teacher = server.owner(teacher.view["fragment"])
    progress = teacher.view["learners"][0]["lessons"]
    assert (progress["done"], progress["steps"]) == (1, len(LESSONS[0].steps))
    ana = server.guest(teacher.view["invitation"], ana.device)
    assert ana.view["at"] == [0, 1]
    ana.send("first-game")
    assert ana.view["coached"]
    assert [game.seats[0].name for game in bonsai.load_games(teacher.view["path"])] == ["Ana"]


@pytest.mark.parametrize(
    ("link", "cause"),
    [("#play?players=me,me", "exactly one person"), ("#editor", "needs a link to a deal")],
)
def test_a_link_that_is_no_task_says_so(server, link, cause):
    assert cause in server.owner().start_class(link)["refusal"]["en"]


def test_the_teacher_decides_who_is_in(server, monkeypatch):
    monkeypatch.setattr(classroom, "MOST_LEARNERS", 2)
    teacher, ana, bo = class_on(server, "#play?level=seito", "Ana", "Bo")
    invitation, path = teacher.view["invitation"], teacher.view["path"]
    assert "is full" in server.guest(invitation).why_closed
    teacher.send("remove-learner", id=teacher.view["learners"][1]["id"])
    assert "no longer works" in bo.why_closed
    teacher.send("allow-joining", allowed=False)
    assert "no new learners" in server.guest(invitation).why_closed
    assert server.guest(invitation, ana.device).view["screen"] == "game"

    (listed,) = teacher.send("list-classes")["classes"]["kept"]
    assert (listed["fragment"], listed["learners"]) == (teacher.view["fragment"], 1)
    teacher.send("delete-class")
    assert "no longer works" in ana.why_closed
    assert teacher.send("list-classes")["classes"]["kept"] == []
    assert [game.seats[0].name for game in bonsai.load_games(path)] == ["Ana"]
