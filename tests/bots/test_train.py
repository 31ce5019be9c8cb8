import numpy as np
import pytest

from bonsai_widget.bots import train
from bonsai_widget.bots.training.learner import Learner, targets
from bonsai_widget.bots.training.recipes import SHIPPED, Recipe
from bonsai_widget.bots.training.run import Run
from bonsai_widget.bots.value.layout import LAYOUT
from bonsai_widget.bots.value.network import WEIGHTS
from bonsai_widget.bots.value.outputs import EACH_GOAL, GOAL, final_tallies


def layers_in(file):
    with np.load(file) as arrays:
        return list(arrays.values())


def trained(folder, games, *more):
    usual = ["--mix", "solo=1", "--round", "10", "--workers", "1"]
    train.main(["--folder", str(folder), "--games", str(games), *usual, *more])
    return layers_in(folder / "weights.npz")


def test_a_resumed_run_on_one_core_equals_an_unbroken_one_on_two(tmp_path):
    half = trained(tmp_path / "broken", 20)
    resumed = trained(tmp_path / "broken", 30)
    unbroken = trained(tmp_path / "whole", 30, "--workers", "2")
    assert all(map(np.array_equal, resumed, unbroken))
    assert not np.array_equal(half[0], resumed[0])
    with pytest.raises(SystemExit):
        trained(tmp_path / "broken", 60, "--seed", "1")


def test_a_run_that_is_out_of_time_is_saved_after_its_round(tmp_path):
    trained(tmp_path, 1000, "--minutes", "0", "--round", "2")
    assert Run.load(tmp_path / "checkpoint.npz", LAYOUT).games == 2


def test_learning_brings_predictions_nearer_their_targets():
    run = Run(0, LAYOUT)
    run.round(Recipe({"spring": 1, "emperor": 1, "players2": 0.3}, noise=1, memory=15, round=20))
    assert len(run.memory) == 15
    learner = Learner(1, LAYOUT, weight_of_parts=1)
    wanted = targets(run.memory, learner.average)

    def errors():
        outputs = learner.network.outputs(wanted.rows)
        off = np.abs(final_tallies(outputs, wanted.tallies) - wanted.final_tallies)
        of_value = np.abs(outputs[:, 0] - wanted.values).mean()
        return np.array([of_value, off[:, :GOAL].mean(), off[:, EACH_GOAL].mean()])

    before = errors()
    for seed in range(200):
        learner.learn(wanted, 0.003, seed)
    assert (errors() < before * [0.5, 0.85, 0.85]).all()


def test_a_run_remembers_the_later_half_of_its_games():
    run = Run(0, LAYOUT)
    recipe = Recipe({"solo": 1}, replays=1, round=2)
    run.round(recipe)
    run.games, run.memory = 9998, run.memory * 4000
    [*_, (_, last)] = run.round(recipe)
    assert len(run.memory) == 5000
    assert run.memory[-1] is last.episodes[0]


def test_with_no_options_it_follows_the_recipe_of_the_general_network(tmp_path):
    short = ["--games", "12", "--round", "6", "--workers", "1"]
    train.main(["--folder", str(tmp_path), *short])
    run = Run(0, LAYOUT)
    for _ in range(2):
        run.round(SHIPPED["general"]._replace(round=6))
    made = Run.load(tmp_path / "checkpoint.npz", LAYOUT)
    assert all(map(np.array_equal, made.learner.arrays(), run.learner.arrays()))


@pytest.mark.parametrize("mix", ["chess=1", "solo", "solo=0", "solo=-1"])
def test_a_bad_mix_names_the_modes(mix, capsys):
    with pytest.raises(SystemExit):
        train.main(["--mix", mix])
    assert "solo, autumn" in capsys.readouterr().err


def test_one_command_trains_every_network_that_ships(tmp_path):
    train.main(["--shipped", "--folder", str(tmp_path), "--games", "4", "--round", "2"])
    made = {file.name: layers_in(file) for file in (tmp_path / "weights").iterdir()}
    assert made.keys() == {file.name for file in WEIGHTS.iterdir()}
    for name, layers in made.items():
        shipped = layers_in(WEIGHTS / name)
        assert [layer.shape for layer in layers] == [layer.shape for layer in shipped]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mix blueprints=1,solo=1", "can't be mixed"),
        ("--mix blueprints=1", "can't learn this --mix"),
        ("--shipped --mix solo=1", "its own --mix"),
        ("--round 0", "above 0"),
    ],
)
def test_settings_that_do_not_fit_leave_the_checkpoint_as_it_was(
    arguments, cause, tmp_path, capsys
):
    trained(tmp_path, 1, "--round", "1")
    before = (tmp_path / "checkpoint.npz").read_bytes()
    with pytest.raises(SystemExit):
        train.main(["--folder", str(tmp_path), *arguments.split()])
    assert cause in capsys.readouterr().err
    assert (tmp_path / "checkpoint.npz").read_bytes() == before
