import csv
from collections import defaultdict

import pytest

import bonsai_widget as bonsai


@pytest.fixture(scope="module")
def results():
    return bonsai.simulate(["random", "easy"], 3, seed=1, workers=1)


@pytest.mark.parametrize("per", ["game", "seat", "turn"])
def test_rows_are_flat_and_each_column_has_one_plain_type(results, per, tmp_path):
    rows = results.rows(per=per)
    assert len({tuple((key, type(value)) for key, value in row.items()) for row in rows}) == 1
    assert {type(value) for value in rows[0].values()} == {int, str, bool}
    results.to_csv(tmp_path / "a.csv", per=per)
    written = list(csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()))
    assert (len(written), list(written[0])) == (len(rows), list(rows[0]))


def test_a_row_for_each_game(results):
    for row, game in zip(results.rows(), results, strict=True):
        assert (row["seed"], row["winner"]) == (game.seed, game.seats[game.winner].name)
        for seat in (0, 1):
            assert row[f"player_{seat}"] == game.seats[seat].name
            assert row[f"total_{seat}"] == game.score(seat).total
            assert row[f"cards_{seat}"].split() == game.cards(seat)


def test_a_row_for_each_turn_has_the_cards_offered_and_taken(results):
    rows = results.rows(per="turn")
    for number, game in enumerate(results):
        replayed, taken, gained = bonsai.Game(2, game.seed), defaultdict(list), [0, 0]
        for row in (row for row in rows if row["game"] == number):
            seat = row["seat"]
            assert (seat, row["round"]) == (replayed.to_move, replayed.round)
            assert [row[f"offered_{n}"] or None for n in (1, 2, 3, 4)] == replayed.market
            for move in row["moves"].split("; "):
                replayed.play(move)
            taken[seat] += [row["taken"]] * (row["action"] == "meditate")
            gained[seat] += row["gain"]
            assert row["score"] == gained[seat] == replayed.score(seat).total
            assert (row["total"], row["won"]) == (game.score(seat).total, game.winner == seat)
        assert replayed.moves == game.moves
        assert taken == {0: game.cards(0), 1: game.cards(1)}


def test_an_unknown_kind_of_row(results):
    with pytest.raises(ValueError, match="game, seat, turn"):
        results.rows(per="move")
