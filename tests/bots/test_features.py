import numpy as np
import pytest

from bonsai_widget import Game, Goal, Tree
from bonsai_widget.bots import network
from bonsai_widget.bots.aims import aims, tiles_short
from bonsai_widget.bots.features import TABLE_SIZE, Outlook, blind
from bonsai_widget.bots.layout import ROW
from bonsai_widget.bots.survey import survey_placements
from bonsai_widget.engine.moves import DONE
from bonsai_widget.engine.turn import after
from tests.engine.staging import RIGHT, RIGHT_DOWN, pole, staged
from tests.random_games import MODES, playing


def test_a_row_holds_what_the_layout_names():
    game = staged(pole(5, leaves=3, fruit=1), "leaf flower flower", "tool", scenario="winter")
    row = dict(zip(ROW, Outlook(game.position).sight(game.position).row, strict=True))
    expected = {"winter": 1, "deck": 28, "limit": 7, "flower held": 2, "room in hand": 4}
    expected |= {"first wood": 5, "first brown largest": 8, "first green nearest": 7}
    assert {name: row[name] for name in expected} == expected


@pytest.mark.parametrize("mode", ["emperor", "summer", "3-players"])
def test_the_short_cut_for_placements_sees_what_playing_them_shows(mode):
    game, compared = Game(seed=2, **MODES[mode]), 0
    for move in playing(game, 2, "grower"):
        if move.verb != "place" or game.position.turns_left:
            continue
        outlook, position = Outlook(game.position), blind(game.position)
        end = after(after(position, move), DONE)
        goals = aims(position, position.seat)[position.player.pot]
        grown = survey_placements(position.player.tree, (move,), goals, position.mode.withers)
        table = outlook.sight(after(position, DONE)).row[:TABLE_SIZE]
        (sight,) = outlook.sights_after(position, table, move.kind, grown.values())
        assert sight.row[TABLE_SIZE:] == outlook.sight(end).row[TABLE_SIZE:]
        assert sight.points == outlook.sight(end).points
        compared += 1
    assert compared > 10


@pytest.mark.parametrize(
    ("tree", "goal", "short"),
    [
        ("", "blue-small", 4),
        ("", "blue-medium", 7),
        (RIGHT, "blue-medium", 3),
        (RIGHT_DOWN, "blue-large", 3),
        (pole(5), "brown-large", 7),
    ],
)
def test_tiles_short_of_a_goal(tree, goal, short):
    assert tiles_short(Tree.parse(tree), Goal(goal)) == short


def test_the_emperors_plan_follows_the_goals_already_claimed():
    game = staged(claims="green-medium@0", scenario="emperor")
    assert [len(goals) for goals in aims(game.position, 0)] == [1, 3]
    assert aims(game.position, 0)[0] == ("orange-medium",)


def test_the_weights_are_small_and_hold_only_numbers():
    files = list(network.WEIGHTS.iterdir())
    assert 0 < sum(file.stat().st_size for file in files) < 1_000_000
    for file in files:
        layers = network.Network.load(file).layers
        encoder = network.LEDGER if file.stem == "blueprints" else network.TREES
        assert len(layers[0]) == encoder.inputs
        assert all(np.isfinite(layer).all() for layer in layers)


@pytest.mark.parametrize("count", [1, 17, 300])
def test_judging_in_tiles_gives_the_plain_product(count):
    rows = np.random.default_rng(0).integers(0, 4, (count, len(ROW)), np.uint8)
    sights = [network.Sight(row.tobytes(), 0) for row in rows]
    trained = network.trained("general")
    assert trained.judge(sights) == pytest.approx(trained.predict(rows), abs=0.01)
