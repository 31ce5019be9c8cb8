import numpy as np
import pytest

from bonsai_widget import Game, Goal, Tree
from bonsai_widget.bots.emperor.search import BlueprintSearch
from bonsai_widget.bots.value import network
from bonsai_widget.bots.value.features import PREFIX_SIZE, FeatureExtractor, hide_deck
from bonsai_widget.bots.value.layout import LAYOUT, ROW
from bonsai_widget.bots.value.objective import open_goals, tiles_short
from bonsai_widget.bots.value.tree_features import placement_features
from bonsai_widget.engine.moves import DONE
from bonsai_widget.engine.turn import after
from tests.engine.staging import RIGHT, RIGHT_DOWN, pole, staged
from tests.random_games import MODES, playing


def test_a_row_holds_what_the_layout_names():
    game = staged(pole(5, leaves=3, fruit=1), "leaf flower flower", "tool", scenario="winter")
    row = dict(zip(ROW, FeatureExtractor(game.position).features(game.position).row, strict=True))
    expected = {"winter": 1, "deck": 28, "limit": 7, "flower held": 2, "room in hand": 4}
    expected |= {"first wood": 5, "first brown largest": 8, "first green nearest": 7}
    assert {name: row[name] for name in expected} == expected


@pytest.mark.parametrize("mode", ["emperor", "summer", "3-players"])
def test_the_short_cut_for_placements_sees_what_playing_them_shows(mode):
    game, compared = Game(seed=2, **MODES[mode]), 0
    for move in playing(game, 2, "grower"):
        if move.verb != "place" or game.position.turns_left:
            continue
        extractor, position = FeatureExtractor(game.position), hide_deck(game.position)
        end = after(after(position, move), DONE)
        goals = open_goals(position, position.seat)[position.player.pot]
        grown = placement_features(position.player.tree, (move,), goals, position.mode.withers)
        prefix = extractor.features(after(position, DONE)).row[:PREFIX_SIZE]
        (features,) = extractor.features_after(position, prefix, move.kind, grown.values())
        assert features.row[PREFIX_SIZE:] == extractor.features(end).row[PREFIX_SIZE:]
        assert features.points == extractor.features(end).points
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
    assert [len(goals) for goals in open_goals(game.position, 0)] == [1, 3]
    assert open_goals(game.position, 0)[0] == ("orange-medium",)


def test_the_weights_are_small_and_hold_only_numbers():
    files = list(network.WEIGHTS.iterdir())
    assert 0 < sum(file.stat().st_size for file in files) < 1_000_000
    for file in files:
        layout = BlueprintSearch.layout if file.stem == BlueprintSearch.network else LAYOUT
        layers = network.Network.load(file, layout).layers
        assert len(layers[0]) == network.encoder_for(layout).inputs
        assert all(np.isfinite(layer).all() for layer in layers)


@pytest.mark.parametrize("count", [1, 17, 300])
def test_evaluating_in_pieces_gives_the_plain_product(count):
    rows = np.random.default_rng(0).integers(0, 4, (count, len(ROW)), np.uint8)
    batch = [network.Features(row.tobytes(), 0) for row in rows]
    trained = network.trained("general", LAYOUT)
    plain = network.Network(trained.layers, LAYOUT, np.matmul).evaluate_rows(rows)
    assert trained.evaluate(batch) == pytest.approx(plain, abs=0.01)
