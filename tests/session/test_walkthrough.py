"""The way from a scenario's set-up to its walk-through, and back."""

import pytest

from bonsai_widget.engine.scenarios import SCENARIOS
from tests.positions import late
from tests.session.page import Page


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_opens_at_the_start_with_its_notes_and_is_not_kept(scenario):
    page = Page()
    page.send("walkthrough", scenario=scenario)
    view = page.view
    assert (view["table"]["scenario"], view["table"]["ply"]) == (scenario, 0)
    assert view["fromSetup"]
    assert view["noted"]
    assert view["kept"] is None
    page.send("go", to="setup")
    assert (page.view["screen"], page.view["hasGame"]) == ("setup", False)


def test_the_game_in_play_waits_behind_it():
    game = late()
    page = Page(game)
    page.send("go", to="setup")
    page.send("walkthrough", scenario="winter")
    page.send("go", to="setup")
    page.send("go", to="game")
    assert page.game is game
    assert not page.view["fromSetup"]


def test_an_unknown_scenario_is_refused():
    page = Page()
    assert "autumn" in page.attempt("walkthrough", scenario="../x")["refusal"]["en"]
    assert page.view["screen"] == "setup"
