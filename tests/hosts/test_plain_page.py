"""What the site and the server share."""

import json
import re

import pytest

from bonsai_widget import Game
from bonsai_widget.hosts.plain_page import FILES, page_html
from bonsai_widget.hosts.updates import Updates
from bonsai_widget.session.walkthroughs import recorded
from tests.session.page import Page


def test_the_updates_add_up_to_each_view_and_repeat_nothing_large():
    page, updates, large = Page(Game(seed=1)), Updates(), {}
    sent = []
    for move in ("cultivate", "place wood 0,1", "done"):
        page.play(move)
        sent.append(json.loads(updates.text(page.session.view())))
        large |= {name: part for name, part in sent[-1].items() if name != "view"}
        assert large | sent[-1]["view"] == page.view
    assert ["trees" in update for update in sent] == [True, True, False]


def test_a_reply_that_changes_nothing_comes_alone():
    page, updates = Page(Game(seed=1)), Updates()
    updates.text(page.session.view())
    reply = page.send("sync")
    assert json.loads(updates.text(page.session.view(), reply)) == {"reply": reply}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_figures_are_the_screens_own_charts(language):
    page = Page(recorded("autumn"))
    assert page.send("figures")["figures"]["texts"] == []
    page.send("charts", seat=0)
    reply = page.post({"id": "1", "language": language, "action": {"do": "figures"}})
    charts = page.session.screen.charts(language)
    assert reply["figures"]["texts"] == [chart.to_json() for chart in charts]
    assert len(charts) == 4


def test_the_page_names_only_files_that_lie_beside_its_bundle():
    named = re.findall(r'<(?:link|script)[^>]* (?:href|src)="([^"]+)"', page_html("a.js", "in/"))
    assert "in/a.js" in named
    assert set(named) <= {f"in/{name}" for name in ("a.js", *FILES)}
    assert all(make() for make in FILES.values())
