"""What a standalone page holds. tests/browser/test_standalone.py opens one."""

import json
import re
import zlib
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import bonsai_widget as bonsai
from bonsai_widget.session.match import Match
from bonsai_widget.session.screens.replay import ReplayScreen
from bonsai_widget.session.standalone.page import MOST_MOVES
from tests.positions import finished, reseated
from tests.session.page import BoardPage, Page


def recorded_views(html):
    packed = re.search(r'id="recording">([^<]*)', html)[1]
    recording = json.loads(zlib.decompress(b64decode(packed)))

    def whole(value):
        if not isinstance(value, list):
            return value
        node = recording["pool"][value[0]]
        if isinstance(node, list):
            return [whole(one) for one in node]
        return {key: whole(one) for key, one in node.items()}

    return [whole([place]) for place in recording["after"]]


def test_it_holds_what_a_replay_shows_at_each_move_in_under_a_megabyte():
    game = finished()
    page = bonsai.standalone(game, notes={3: "A risk."})
    assert len(page.html.encode()) < 1_000_000
    live = Page(screen=ReplayScreen(game.copy(), {3: {"en": "A risk.", "zh": "A risk."}}))
    views = recorded_views(page.html)
    assert len(views) == game.ply + 1
    for ply, view in enumerate(views):
        live.send("replay", to=ply)
        shown = live.view
        for field in ("table", "trees", "log", "latest", "advice", "noted"):
            assert view[field] == shown[field]


def test_the_menu_gives_the_same_file_unless_the_game_is_withheld():
    game, notes = finished().copy(20), {1: "A risk."}
    page = BoardPage(bonsai.replay(game, notes))
    assert page.send("make-standalone")["html"] == bonsai.standalone(game, notes).html
    reply = Page(Match(game, private=True), seats=[0]).send("make-standalone")
    assert reply.keys() & {"html", "refusal"} == {"refusal"}


def test_a_name_is_never_markup_in_the_file_or_the_cell():
    page = bonsai.standalone(reseated(finished().copy(9), ['"></title><blink>', "Jo"]))
    assert "<blink>" not in page.html
    assert re.fullmatch(r"<iframe [^<>]*></iframe>", page._repr_html_())


def test_a_game_that_is_too_long_is_refused_with_the_limit():
    game = bonsai.Game(seed=1)
    while game.ply <= MOST_MOVES:
        game.play("done" if game.ply % 2 else "cultivate")
    with pytest.raises(ValueError, match=str(MOST_MOVES)):
        bonsai.standalone(game)


@pytest.mark.parametrize("thing", [finished(), finished().tree(0)], ids=["game", "tree"])
def test_a_game_and_a_tree_give_their_pictures(thing):
    assert ElementTree.fromstring(thing.svg()).tag.endswith("svg")
    assert thing.svg("zh") != thing.svg() == thing._repr_svg_()
