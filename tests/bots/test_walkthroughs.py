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


def test_the_command_finds_the_emperors_record_again(tmp_path):
    record = Game.load(FOLDER / "emperor.json")
    walkthroughs.main(["emperor", str(tmp_path / "won.json"), "--seed", str(record.seed)])
    assert Game.load(tmp_path / "won.json").moves == record.moves
