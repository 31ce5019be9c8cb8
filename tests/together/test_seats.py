"""A seat follows its person: to another device, away from the table, and back."""

import json
import time

import pytest

import bonsai_widget as bonsai
from bonsai_widget.hosts.updates import Updates
from bonsai_widget.together import table
from bonsai_widget.together.keys import fingerprint
from tests.together.hosting import Hosting


def names(page):
    return [player["name"]["en"] for player in page.table["players"]]


def wait(monkeypatch, seconds):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + seconds)


def a_class(server, link="#play?level=seito"):
    teacher = server.owner()
    teacher.start_class(link)
    return teacher, teacher.view["invitation"]


@pytest.mark.parametrize("who", ["holder", "owner"])
def test_a_second_browser_carries_on_with_consent_and_is_remembered(server, who):
    owner = server.owner().open("#play?players=me,friend,friend")
    invitation = owner.invitation()
    mei, jo = server.guest(invitation).join("Mei"), server.guest(owner.invitation(2)).join("Jo")
    second = server.guest(invitation)
    assert (second.view["taken"]["name"]["en"], second.view["taken"]["state"]) == ("Mei", "ask")
    code = second.its_me().view["taken"]["code"]
    assert mei.view["fragment"][-32:] not in json.dumps(second.view)

    jo.send("answer-device", code=code, allowed=True)
    assert (jo.view["news"]["asking"], second.view["taken"]["state"]) == (None, "waiting")
    page = {"holder": mei, "owner": owner}[who]
    assert page.view["news"]["asking"]["code"] == code
    page.send("answer-device", code=code, allowed=True)
    assert (second.company["own"], mei.view["news"]["newcomer"]) == ([1], False)
    assert Hosting(server.folder).guest(invitation, second.device).company["own"] == [1]


def test_a_device_that_is_turned_away_cannot_ask_again_and_a_closed_page_asks_no_more(server):
    owner = server.owner().open("#play?players=me,friend")
    invitation = owner.invitation()
    mei, stranger = server.guest(invitation).join("Mei"), server.guest(invitation).its_me()
    mei.send("answer-device", code=stranger.view["taken"]["code"], allowed=False)
    assert stranger.view["taken"]["state"] == "refused"
    assert stranger.its_me().view["taken"]["state"] == "refused"
    assert mei.view["news"]["asking"] is None
    server.guest(invitation).its_me().session.leave()
    assert mei.view["news"]["asking"] is None


def test_a_seats_link_asks_the_newcomer_and_tells_the_holder_who_can_shut_it_out(server):
    owner, mei = server.table()
    link = mei.view["fragment"]
    curious, other = server.guest(link), server.guest(link)
    assert (other.view["taken"]["state"], mei.view["news"]["newcomer"]) == ("claim", False)
    curious.send("not-me")
    assert curious.company["own"] == []

    other.its_me()
    assert [page.view["news"]["newcomer"] for page in (mei, other)] == [True, False]
    other.send("settle-newcomer", welcome=False)
    mei.send("settle-newcomer", welcome=False)
    assert "no longer works" in other.why_closed
    assert other.view["seats"] == []
    owner.play("cultivate", "done")
    mei.play("cultivate")


def test_the_next_pupil_joins_as_somebody_else_and_the_first_comes_back_by_name(server):
    teacher, invitation = a_class(server)
    ana = server.guest(invitation).join("Ana")
    ana.play("cultivate")
    assert ana.view["news"]["learner"] is None
    page = server.guest(invitation, ana.device)
    assert (page.table["ply"], page.view["news"]["learner"]["en"]) == (1, "Ana")
    page.send("not-me")
    assert (page.join("Bo").table["ply"], names(page)) == (0, ["Bo"])
    page.send("not-me")
    assert page.join("ana").table["ply"] == 1
    rows = teacher.view["learners"]
    assert ([row["name"] for row in rows], len({row["id"] for row in rows})) == (["Ana", "Bo"], 2)


def test_a_learner_in_a_second_browser_is_asked_and_a_namesake_is_told_apart(server):
    teacher, invitation = a_class(server)
    server.guest(invitation).join("Ana").play("cultivate")
    same, namesake = (server.guest(invitation).join("Ana") for _ in range(2))
    assert len(teacher.view["learners"]) == 1
    namesake.send("not-me")
    teacher.send("answer-device", code=same.its_me().view["taken"]["code"], allowed=True)
    assert (same.table["ply"], names(namesake)) == (1, ["Ana (2)"])


def test_a_shared_computer_that_is_refused_for_one_learner_can_ask_for_another(server):
    teacher, invitation = a_class(server)
    for name in ("Ana", "Bo"):
        server.guest(invitation).join(name)
    shared = server.guest(invitation).join("Ana").its_me()
    teacher.send("answer-device", code=shared.view["taken"]["code"], allowed=False)
    server.guest(invitation, shared.device).join("Bo").its_me()
    assert teacher.view["news"]["asking"]["name"]["en"] == "Bo"


def test_the_next_learner_on_a_device_does_not_inherit_a_removed_ones_progress(server):
    teacher, invitation = a_class(server, "#learn")
    ana = server.guest(invitation).join("Ana")
    ana.send("open-step", lesson=1, step=0)
    teacher.send("remove-learner", id=teacher.view["learners"][0]["id"])
    room = teacher.session.screen.room
    secret = room.join(fingerprint(ana.device), "Bo", "en")
    assert Hosting(server.folder).registry.find(room.id).holders[secret]["at"] == "0.0"


def test_the_bare_address_lists_this_browsers_seats_only(server):
    owner, mei = server.table()
    owner.play("cultivate", "done")
    learner = server.guest(a_class(server)[1], mei.device).join("Mei")
    again = Hosting(server.folder)
    seats = {(one["fragment"], one["state"]) for one in again.guest("", mei.device).view["seats"]}
    assert seats == {(mei.view["fragment"], "your-turn"), (learner.view["fragment"], "class")}
    assert again.guest("").view["seats"] == []


def test_a_guest_leaves_the_seat_to_the_computer_and_takes_it_back_after_a_restart(server):
    owner, mei = server.table()
    mei.send("leave")
    owner.play("cultivate", "done")
    server.let_bots_move()
    assert (owner.company["mover"], owner.company["seats"][1]["standsInFor"]["en"]) == (0, "Mei")
    back = Hosting(server.folder).guest(mei.view["fragment"], mei.device)
    assert (back.company["own"], back.company["mayTakeBack"]) == ([], True)
    back.send("take-back")
    assert (back.company["own"], names(back)[1]) == ([1], "Mei")


@pytest.mark.parametrize(
    ("is_gone", "seconds"), [(True, table.PATIENCE_IF_GONE), (False, table.PATIENCE_IF_CONNECTED)]
)
def test_the_others_can_let_the_computer_play_for_a_host_who_stays_away(
    server, monkeypatch, is_gone, seconds
):
    owner, mei = server.table()
    watcher = server.guest(owner.company["watch"])
    if is_gone:
        owner.session.leave()
    wait(monkeypatch, seconds - 30)
    mei.send("stand-in", stamp=mei.view["stamp"])
    assert mei.company["seats"][0]["holder"] == "owner"
    wait(monkeypatch, 60)
    assert [page.company["mayStandIn"] for page in (owner, mei, watcher)] == [False, True, False]
    mei.send("stand-in", stamp=mei.view["stamp"])
    server.let_bots_move()
    assert (mei.company["mover"], mei.view["record"], mei.company["watch"]) == (1, None, None)
    assert mei.table["players"][0]["score"]["parchment"] is None
    owner.send("take-back")
    assert owner.company["own"] == [0]


def test_names_are_corrected_told_apart_and_not_inherited(server):
    owner, mei = server.table()
    mei.send("rename", seat=0, name="Thief")
    mei.send("rename", seat=1, name="Mai")
    assert names(owner) == ["Player 1", "Mai"]
    owner.send("rename", seat=0, name="mai")
    owner.send("give-seat", seat=1, player="friend")
    assert names(server.guest(owner.invitation()).join()) == ["mai (2)", "Player 2"]

    teacher, invitation = a_class(server)
    learner = server.guest(invitation).join("Anna")
    teacher.send("rename-learner", id=teacher.view["learners"][0]["id"], name="Ana")
    assert (teacher.view["learners"][0]["name"], names(learner)) == ("Ana", ["Ana"])


def test_a_friend_in_the_lessons_is_told_of_their_turn(server):
    owner, mei = server.table()
    mei.send("go", to="lessons")
    assert not mei.view["news"]["yourTurn"]
    assert owner.session.screen.match.file in mei.session.topics()
    owner.play("cultivate", "done")
    assert mei.view["news"]["yourTurn"]


def test_a_double_click_makes_one_class(server):
    teacher = server.owner()
    form = {"link": "#learn", "seed": "", "hints": False, "undo": True}
    form["revision"] = teacher.view["revision"]
    for _ in range(2):
        teacher.send("start-class", **form)
    assert len(teacher.send("list-classes")["classes"]["kept"]) == 1


def test_a_class_whose_last_step_is_read_is_finished_and_a_reload_returns_to_the_lesson(server):
    lesson = bonsai.Lesson("Two pages", [bonsai.Step("One."), bonsai.Step("Two.")])
    teacher, invitation = a_class(server, "".join(bonsai.link(lesson)))
    learner = server.guest(invitation).join("Ana")
    entry = next((server.folder / ".bonsai/classes").glob("*.json"))
    before = entry.read_bytes()
    learner.send("open-step", lesson=0, step=1)
    assert (learner.view["classRecord"], entry.read_bytes()) == ([[0, 1]], before)
    assert teacher.view["learners"][0]["lessons"]["done"] == 2

    def reloaded():
        return Hosting(server.folder).guest(learner.view["fragment"], learner.device).view

    learner.send("first-game")
    assert reloaded()["screen"] == "game"
    learner.send("go", to="lessons")
    assert (reloaded()["at"], reloaded()["classRecord"]) == ([0, 1], [[0, 1]])


def test_a_move_sends_the_teacher_one_row(server):
    teacher, invitation = a_class(server)
    learners, updates = [server.guest(invitation).join(name) for name in "ABC"], Updates()
    assert len(json.loads(updates.text(teacher.session.view()))["rows"]["changed"]) == 3
    learners[1].play("cultivate", "done")
    rows = json.loads(updates.text(teacher.session.view()))["rows"]
    assert (rows["count"], list(rows["changed"])) == (3, ["1"])
