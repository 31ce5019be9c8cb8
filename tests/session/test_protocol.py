"""Messages of every form, and the page's types."""

import subprocess
import sys
from typing import Any, TypedDict, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonsai_widget import Game
from js import page_types
from tests.session.page import Page


def test_the_pages_types_are_fresh():
    for path, text in page_types.files().items():
        assert path.read_text(encoding="utf-8") == text, "make bundle"


@pytest.mark.parametrize("loose", [Any, dict[str, Any], object, dict])
def test_the_protocol_can_hold_no_loose_type(loose):
    with pytest.raises(TypeError, match="can't hold"):
        page_types.declarations([TypedDict("Loose", {"field": loose})])


@pytest.mark.parametrize(
    ("do", "fields", "cause"),
    [
        ("dance", {}, "dance"),
        ("__init__", {}, "__init__"),
        ("replay", {}, '"to"'),
        ("replay", {"to": True}, '"to"'),
        ("replay", {"to": -1}, '"to"'),
        ("go", {"to": "sea"}, "sea"),
    ],
)
def test_an_unknown_or_malformed_action_is_an_error_that_names_it(do, fields, cause):
    assert cause in Page(Game(seed=1)).attempt(do, **fields)["error"]["en"]


def test_an_action_for_another_screen_does_nothing():
    page = Page()
    view = page.view
    reply = page.send("play", move="cultivate", stamp=view["stamp"])
    assert reply.keys() == {"to", "revision", "outdated"}
    assert page.view == view


def test_a_screen_that_fails_to_draw_gives_an_error_and_the_last_view():
    page = Page(Game(seed=1))
    view = page.session.view()
    page.session.screen.view = lambda _: 1 / 0
    reply, given = page.session.receive({"id": "1", "language": "en", "action": {"do": "undo"}})
    assert "ZeroDivisionError" in reply["error"]["en"]
    assert (given, reply["revision"]) == (view, view["revision"])


_WORDS = "game setup lessons editor cultivate done wood easy emperor best 7 \ud800"
_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.integers()
    | st.floats()
    | st.text(max_size=9)
    | st.sampled_from([*_WORDS.split(), "meditate 3", "place wood 0,1", "x" * 100_000]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "bot"]), inner)
    ),
    max_leaves=6,
)
_ACTIONS = st.one_of(
    st.fixed_dictionaries(
        {name: _VALUES | st.from_type(hint) for name, hint in get_type_hints(action.form).items()}
        | {"do": st.just(do)}
    )
    for do, action in page_types.ACTIONS.items()
)
_MESSAGES = _VALUES | st.fixed_dictionaries(
    {"id": _VALUES, "language": st.just("en"), "action": _ACTIONS}
)


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(["setup", "game", "lessons", "editor", "puzzles"]),
    st.lists(_MESSAGES, max_size=12),
)
def test_any_message_gets_a_short_reply_and_breaks_nothing(screen, messages):
    page = Page(Game(seed=1))
    page.send("go", to=screen)
    for message in messages:
        if isinstance(message, dict) and "action" in message:
            message["action"] |= {name: page.view[name] for name in ("stamp", "revision")}
        reply = page.post(message)
        assert "went wrong" not in str(reply.get("error"))
        assert len(str([reply["to"], reply.get("refusal"), reply.get("error")]).encode()) < 3000


FIRST_BOARD = """
import sys
from bonsai_widget.session.session import Session
from bonsai_widget.session.views.assets import assets

session, seats = Session(), [{"name": "", "bot": ""}, {"name": "", "bot": "hard"}]
options = {"seed": "1", "goals": None, "tokonoma": False, "level": None, "scenario": None}
options |= {"hints": True, "undo": True}
assets(), session.view()
for action in [{"do": "start", "seats": seats, **options}, {"do": "go", "to": "lessons"}]:
    reply, view = session.receive({"id": "1", "language": "en", "action": action})
    assert view["table"]["moves"]
print(*sys.modules)
"""


def test_a_first_board_loads_no_widget_numpy_or_plotly():
    loaded = set(
        subprocess.check_output([sys.executable, "-c", FIRST_BOARD], encoding="utf-8").split()
    )
    assert "bonsai_widget.session.match" in loaded
    assert loaded & {"anywidget", "ipywidgets", "traitlets", "numpy", "plotly"} == set()
