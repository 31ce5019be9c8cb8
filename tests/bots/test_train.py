import numpy as np
import pytest

from bonsai_widget.bots import train
from bonsai_widget.bots.network import Network
from bonsai_widget.bots.training.learner import Learner, targets
from bonsai_widget.bots.training.run import Run


def trained(folder, games, *more):
    train.main(["--folder", str(folder), "--games", str(games), "--mix", "solo=1", *more])
    return Network.load(folder / "weights.npz").layers


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    half = trained(tmp_path / "broken", 20)
    resumed, unbroken = trained(tmp_path / "broken", 40), trained(tmp_path / "whole", 40)
    assert all(map(np.array_equal, resumed, unbroken))
    assert not np.array_equal(half[0], resumed[0])
    with pytest.raises(SystemExit):
        trained(tmp_path / "broken", 60, "--seed", "1")


def test_learning_brings_predictions_nearer_their_targets():
    run = Run(0)
    run.round({"spring": 1, "emperor": 1, "players2": 0.3}, rate=0.001, noise=1, memory=15)
    assert len(run.memory) == 15
    learner = Learner(1)
    rows, wanted = targets(run.memory, learner.average)

    def error():
        return np.abs(learner.network.activations(rows)[-1][:, 0] - wanted).mean()

    before = error()
    for _ in range(200):
        learner.step(rows, wanted, 0.003)
    assert error() < before / 2


@pytest.mark.parametrize("mix", ["chess=1", "solo", "solo=0", "solo=-1"])
def test_a_bad_mix_names_the_modes(mix, capsys):
    with pytest.raises(SystemExit):
        train.main(["--mix", mix])
    assert "solo, autumn" in capsys.readouterr().err
