"""What is said of claiming and renouncing, when one goal is due or several."""

import re

import pytest

from bonsai_widget.engine.goals import Goal
from tests.positions import first, several_goals_due
from tests.session.page import Page


def due(game):
    return [move.goal for move in game.legal_moves() if move.verb == "claim"]


def choices(game):
    return Page(game).table["moves"]["goalChoices"]


def test_the_goals_that_are_due_come_with_the_most_points_first():
    game = several_goals_due()
    points = [Goal.read(choice["goal"]).points for choice in choices(game)]
    assert points == sorted((goal.points for goal in due(game)), reverse=True)
    assert points != [goal.points for goal in due(game)]


@pytest.mark.parametrize("last_turn", [False, True])
def test_a_goal_that_is_met_is_no_chance_and_no_loss(last_turn):
    def wanted(game):
        colours = [goal.colour for goal in due(game)]
        return len(colours) > len(set(colours)) and game.position.is_last_turn == last_turn

    game = first(wanted, "4-players")
    for choice in choices(game):
        goal = Goal.read(choice["goal"])
        best = max(one.points for one in due(game) if one.colour is goal.colour)
        assert choice["lesser"] == (goal.points < best)
        named = re.findall(r"(\d+)-point goal", choice["claim"]["en"] + choice["renounce"]["en"])
        assert all(int(points) > best for points in named)
        larger = [one for one in game.position.goals if one.colour is goal.colour]
        if goal.points == best < max(one.points for one in larger) and not last_turn:
            assert named
        if choice["lesser"]:
            assert choice["claim"]["en"] == f"Score only {goal.points}, not {best}."
        if choice["lesser"] or last_turn:
            assert "chance" not in choice["renounce"]["en"]
