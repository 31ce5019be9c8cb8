from pathlib import Path

import pytest

import bonsai_widget
from bonsai_widget import Game
from bonsai_widget.bots import walkthroughs
from tests.random_games import SCENARIOS

FOLDER = Path(bonsai_widget.__file__).with_name("walkthroughs")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_record_replays_as_a_win_on_its_seeds_deal(scenario):
    record = Game.load(FOLDER / f"{scenario}.json")
    game = Game(scenario=scenario, seed=record.seed)
    assert game.setup.deck == record.setup.deck
    for move in record.moves:
        game.play(move)
    assert game.winner == 0


def test_the_command_saves_the_first_game_that_hard_wins(tmp_path):
    walkthroughs.main(["autumn", str(tmp_path / "won.json"), "--seed", "3"])
    game = Game.load(tmp_path / "won.json")
    assert (game.setup.scenario, game.winner) == ("autumn", 0)
    assert game.seed >= 3
