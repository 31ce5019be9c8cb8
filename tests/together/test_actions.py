"""Each action is declared once, and is the owner's alone unless it says otherwise."""

import random
import re
from pathlib import Path

import pytest

import bonsai_widget
from bonsai_widget.session.actions import DECLARED, action, find_handler
from bonsai_widget.session.screens.table import SCREENS
from js.page_types import ACTIONS
from tests.session.page import Page
from tests.together.any_action import any_action

#: All that each kind of visitor may do at a table. Adding to these is a decision about secrets.
ANYONE = {"sync", "open-link", "join"}
INVITED = ANYONE | {"not-me", "its-me"}
WATCHER = ANYONE | {"go", "again", "first-game", "open-log", "replay", "review", "export"}
WATCHER |= {"charts", "figures", "make-link", "make-qr", "switch-analysis", "analyse"}
WATCHER |= {"make-standalone"}
GUEST = WATCHER | {"play", "cancel", "undo", "redo", "hint", "peek"}
GUEST |= {"leave", "stand-in", "take-back", "rename"}
GUEST |= {"not-me", "its-me", "answer-device", "settle-newcomer"}


def visitors(server):
    owner, guest = server.table("#play?players=me,friend,friend")
    watcher, invited = server.guest(owner.company["watch"]), server.guest(owner.invitation(2))
    return {"owner": owner, "guest": guest, "watcher": watcher, "invited": invited}


def runs(page, do, monkeypatch):
    """Whether the session calls a handler of the action. Each is replaced by a recorder."""
    calls = []

    def recording(owners, name):
        found = find_handler(owners, name)
        return found and (lambda **_: calls.append(name), found[1])

    monkeypatch.setattr("bonsai_widget.session.session.find_handler", recording)
    page.send(**any_action(do, page.view, random.Random(0)))
    return bool(calls)


@pytest.mark.parametrize(
    ("kind", "allowed"), [("guest", GUEST), ("watcher", WATCHER), ("invited", INVITED)]
)
def test_a_visitor_may_do_only_what_is_listed(server, kind, allowed, monkeypatch):
    page = visitors(server)[kind]
    assert {do for do in ACTIONS if runs(page, do, monkeypatch)} == allowed


def test_the_owner_is_refused_nothing_but_a_guests_leaving(server, monkeypatch):
    page = visitors(server)["owner"]
    for do in ACTIONS.keys() - {"leave"}:
        runs(page, do, monkeypatch)
        assert "refusal" not in page.send(**any_action(do, page.view, random.Random(0)))


def test_a_new_action_is_denied_to_all_but_the_owner(server, monkeypatch):
    pages = visitors(server)
    monkeypatch.setitem(DECLARED, "flip-table", [])

    @action()
    def on_flip_table(self):
        return {"record": "flipped"}

    screen = type(pages["guest"].session.screen)
    monkeypatch.setattr(screen, "on_flip_table", on_flip_table, raising=False)
    assert pages["owner"].send("flip-table")["record"] == "flipped"
    for kind in ("guest", "watcher"):
        assert "Only the host" in pages[kind].send("flip-table")["refusal"]["en"]


@pytest.mark.parametrize("kind", ["guest", "watcher"])
def test_a_visitor_can_go_only_to_the_game_and_the_lessons(server, kind):
    page = visitors(server)[kind]
    assert {to for to in SCREENS if "refusal" not in page.send("go", to=to)} == {"game", "lessons"}


def test_the_handlers_of_one_action_agree_on_its_form():
    for name, handlers in DECLARED.items():
        forms = {str((one.fields, one.made_on, one.sender, one.changes_view)) for one in handlers}
        assert len(forms) == 1, name


def test_no_handler_is_left_undeclared():
    package = Path(bonsai_widget.__file__).parent
    files = [*package.glob("session/**/*.py"), *package.glob("together/**/*.py")]
    sources = "".join(path.read_text(encoding="utf-8") for path in files)
    assert {one.replace("_", "-") for one in re.findall(r"def on_(\w+)", sources)} == set(ACTIONS)


def test_an_unknown_screen_is_an_error():
    page = Page()
    assert "sea" in page.attempt("go", to="sea")["error"]["en"]
    page.session.screen.name = "sea"
    with pytest.raises(KeyError, match="sea"):
        page.session.show(page.session.screen)
