"""Control codes in a name reach a terminal by no route."""

import os
import re

import pytest

import bonsai_widget as bonsai
from bonsai_widget.cli import main

NAME = "a\n\x1b[2J\x9b31m\x07\r\x7f\u202eb"
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


class Raises:
    name = NAME

    def choose(self, game):
        raise ValueError(NAME)


class Illegal:
    name = NAME

    def choose(self, game):
        return self

    def __repr__(self):
        return NAME


def is_clean(*things):
    return not CONTROL.search("".join(f"{thing}{thing!r}" for thing in things))


def test_a_game_and_its_review(tmp_path):
    game = bonsai.Game([NAME, "x"], seed=1)
    assert is_clean(game, game.seats, game.setup, game.to_json(), bonsai.review(game))
    assert "Turn 1, a [2J31mb to move" in str(game)
    game.save(tmp_path / "a.json")
    assert bonsai.load_games(tmp_path)[0].seats[0].name == NAME
    assert is_clean(bonsai.charts.compare({NAME: game}), bonsai.charts.trees(game))


def test_results(tmp_path):
    results = bonsai.simulate([bonsai.Bot("random", name=NAME)], 1, workers=1)
    results.to_csv(path := tmp_path / "a.csv")
    assert is_clean(results, *results.players, *results.labels(), path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("bot", [Raises(), Illegal()], ids=["raises", "illegal"])
def test_a_bots_fault(bot):
    with pytest.raises(bonsai.SimulationError) as caught:
        bonsai.simulate([bot], 1, workers=1)
    assert is_clean(caught.value, caught.value.trace, caught.value.game)


def test_the_command(tmp_path, capsys):
    (path := tmp_path / "bot.py").write_text(f"raise ValueError({NAME!r})", encoding="utf-8")
    typed = os.fsdecode(NAME.encode())  # as it comes from a shell
    for arguments in ([f"{path}:Bot"], [typed], ["easy", "--csv", f"{tmp_path}/{typed}/a.csv"]):
        assert main(["simulate", *arguments])
        assert is_clean(*capsys.readouterr())
