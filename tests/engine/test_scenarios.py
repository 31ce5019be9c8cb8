"""Scenarios of one's own."""

import json
import pickle
import re
from dataclasses import replace

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, Scenario
from bonsai_widget.bots import LEVELS, hint
from bonsai_widget.bots.levels import SETTINGS, Settings
from bonsai_widget.engine.scenarios import SCENARIOS
from bonsai_widget.locales import LANGUAGES, catalogue
from tests.random_games import random_scenario

GOALS = ["green-large", "orange-small", "blue-small"]
DROUGHT = Scenario("Drought", GOALS, 120, story="No rain.", withers=True, cards={"tool": 1})


def test_it_sets_the_table_and_the_test_of_a_win():
    game = Game(scenario=replace(DROUGHT, hand="fruit fruit", parchments=2), seed=1)
    assert (game.goals, game.hand()["fruit"], sum(game.hand().values())) == (GOALS, 2, 2)
    assert (len(game.setup.deck), game.setup.deck.count("tool")) == (30, 1)
    assert [condition.need for condition in game.conditions()] == [120, 1, 1, 1, 2]
    assert str(game).startswith("Drought.")


def test_conditions_of_one_are_in_the_singular():
    ones = {"large_goals": 1, "parchments": 1, "pots": 2, "split": (1, 1)}
    game = Game(scenario=Scenario("Ones", "pink-large blue-small", 1, **ones))
    assert not [one for one in game.conditions() if re.search(r"\ws\b", one.text.say())]


def test_it_is_a_value_however_it_is_written():
    cards = {"Tool": 1, "master-any": 2}
    same = Scenario(" Drought", " ".join(GOALS), 120, story="No\nrain.", withers=1, cards=cards)
    copies = [same, pickle.loads(pickle.dumps(DROUGHT)), eval(repr(DROUGHT))]
    assert {DROUGHT, *copies, Scenario.read(json.loads(json.dumps(DROUGHT.to_dict())))} == {DROUGHT}
    with pytest.raises(AttributeError):
        DROUGHT.points = 1


def test_a_built_in_one_is_made_the_same_way_and_equals_its_name():
    winter = Scenario("winter", "brown-large green-large blue-large", 120, parchments=4)
    assert winter == Game(scenario="Winter").setup.scenario == "winter"
    assert Game(scenario=winter, seed=1).to_json() == Game(scenario="winter", seed=1).to_json()
    easier = replace(winter, points=100)
    assert easier != "winter"
    assert (easier.label.say("zh"), winter.label.say("zh")) == ("winter", "漫长的冬天")
    assert Game.from_json(Game(scenario=easier).to_json()).conditions()[0].need == 100
    assert all(json.loads(Game(scenario=name).to_json())["version"] == 1 for name in SCENARIOS)


SENSELESS = [
    ("text", {"name": " "}, "name must be plain text"),
    ("text", {"name": "\x1b[2J"}, "name must be plain text"),
    ("text", {"story": "x" * 1001}, "story .* 1000"),
    ("no-goals", {"goals": []}, "at least one goal"),
    ("goal-twice", {"goals": "pink-small pink-small"}, "small pink goal twice"),
    ("large-goals", {"large_goals": 2}, "large_goals is 2.* 1"),
    ("parchments", {"parchments": 7, "cards": {"parchment-wood": 0}}, "deck has 6"),
    ("split-one-pot", {"split": (2, 1)}, "pots=2"),
    ("split", {"pots": 2, "split": (3, 2)}, "add up to 3"),
    ("split", {"pots": 2, "split": (3,)}, "two numbers"),
    ("hand", {"hand": {"wood": 6}}, "at most 5"),
    ("cards", {"cards": ["tool"]}, "must be a dict"),
    ("deck", {"cards": dict.fromkeys(bonsai.Card, 0)}, "make 0"),
    ("deck", {"cards": dict.fromkeys(bonsai.Card, 3)}, "make 75"),
]


@pytest.mark.parametrize(("cause", "changes", "words"), SENSELESS, ids=[c[0] for c in SENSELESS])
def test_one_that_makes_no_sense_is_refused_with_the_cause(cause, changes, words):
    with pytest.raises(ValueError, match=words) as caught:
        replace(DROUGHT, **changes)
    assert caught.value.reason.key == f"design.{cause}"


def test_no_cause_is_left_out():
    causes = {key[7:] for key in catalogue("en", "rules") if key.startswith("design.")}
    assert causes == {cause for cause, _, _ in SENSELESS}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"goals": "green"}, "Unknown goal 'green'"),
        ({"points": -1}, "points must be"),
        ({"pots": 3}, "pots must be"),
        ({"withers": "no"}, "withers must be True or False"),
        ({"cards": {"hammer": 1}}, "Unknown card 'hammer'"),
        ({"cards": {"tool": -1}}, "tool must be a whole number from 0 to 12"),
    ],
)
def test_a_wrong_value_is_named(changes, words):
    with pytest.raises(ValueError, match=words):
        replace(DROUGHT, **changes)


def test_it_travels_through_workers_and_saved_games():
    results = bonsai.simulate("easy", games=4, seed=1, scenario=DROUGHT, workers=2, progress=False)
    for game in results:
        loaded = Game.from_json(game.to_json())
        assert (loaded.setup.scenario, loaded.position) == (DROUGHT, game.position)
        assert loaded.is_over


def test_its_story_is_saved_with_a_game_from_a_position():
    game = Game.from_position(tree="leaf 0,1", scenario=DROUGHT)
    assert Game.from_json(game.to_json()).setup.scenario == DROUGHT
    assert Game.from_position(game.position_text()).setup.scenario == replace(DROUGHT, story="")


@pytest.mark.parametrize("level", [*LEVELS, "hint"])
def test_every_level_plays_random_scenarios_to_the_end(level):
    for seed in range({"hard": 2, "hint": 1}.get(level, 20)):
        game = Game(scenario=random_scenario(seed), seed=seed)
        while not game.is_over:
            if level == "hint":
                found = hint(game)
                assert all(found.reason.say(language) for language in LANGUAGES)
                game.play(found.move)
            else:
                game.play(Bot(level, seed).choose(game))
        assert Game.from_json(game.to_json()).position == game.position


@pytest.mark.parametrize("rule", [{"pots": 2}, {"withers": True}, {"must_flower": True}])
def test_a_changed_rule_is_played_to_win_with_goals_that_it_was_not_trained_on(rule, monkeypatch):
    monkeypatch.setitem(SETTINGS, "hard", Settings(width=2))  # good enough, and much quicker
    scenario = Scenario("Mild", "green-small orange-small", 90, **rule)
    results = bonsai.simulate("hard", 6, seed=1, scenario=scenario, workers=1, progress=False)
    assert sum(game.winner == 0 for game in results) >= 3
