import csv
from collections import defaultdict
from operator import itemgetter

import pytest

import bonsai_widget as bonsai
from tests.short_games import short_game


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


def test_a_turns_row_has_the_hand_and_symbols_from_before_the_turn(results):
    game, replayed = results.replay(0), results.replay(0).copy(0)
    for row in game.rows(per="turn"):
        seat = replayed.to_move
        assert {kind: row[f"hand_{kind}"] for kind in bonsai.Kind} == replayed.hand(seat)
        assert {key: row[f"symbols_{key}"] for key in replayed.symbols()} == replayed.symbols(seat)
        assert row["hand_limit"] == replayed.hand_limit(seat)
        for move in row["moves"].split("; "):
            replayed.play(move)
    assert replayed.is_over


def loaded(games, folder):
    for name, game in games.items():
        game.save(folder / f"{name}.json")
    return bonsai.load_games(folder)


@pytest.mark.parametrize("per", ["game", "seat", "turn"])
def test_real_games_give_a_simulations_rows_with_their_names(results, per, tmp_path):
    games = loaded(dict(zip("abc", results, strict=True)), tmp_path)
    order = itemgetter("game", per)
    simulated, real = sorted(results.rows(per), key=order), games.rows(per)
    assert [{key: row[key] for key in simulated[0]} for row in real] == simulated
    assert {(row["game"], row["name"]) for row in real} == set(enumerate(games.names))
    assert games[0].rows(per) == [row for row in real if row["name"] == "a.json"]
    assert results.replay(0).rows(per) == [row | {"name": ""} for row in games[0].rows(per)]


@pytest.fixture
def mixed(results, tmp_path):
    """A solo game, a table of two, an unfinished one of three, and one with a server's seed."""
    three = bonsai.Game(["=1+1", None, bonsai.Bot("easy")], seed=2**128)
    three.play("meditate 2")
    games = {"a": short_game(1, "小梅"), "b": results.replay(0), "c": three}
    return loaded(games, tmp_path)


def test_rows_say_how_real_games_differ(mixed):
    columns = itemgetter("players", "level", "finished", "player", "bot", "seed")
    assert [columns(row) for row in mixed.rows("seat") if row["game"] != 1] == [
        (1, "Short", True, "小梅", "", "1"),
        (3, "", False, "=1+1", "", str(2**128)),
        (3, "", False, "Player 2", "", str(2**128)),
        (3, "", False, "Computer", "easy", str(2**128)),
    ]
    assert [(row["total_2"], row["bot_2"]) for row in mixed.rows()] == [
        (None, ""),
        (None, ""),
        (0, "easy"),
    ]
    assert mixed.rows("turn")[-1]["moves"] == "meditate 2"
    assert bonsai.Game().rows("turn") == []


@pytest.mark.parametrize("per", ["game", "seat", "turn"])
def test_real_games_as_a_file_for_a_spreadsheet(mixed, per, tmp_path):
    mixed.to_csv(tmp_path / "a.csv", per)
    text = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff")
    written = list(csv.DictReader(text[1:].splitlines()))
    assert [list(row) for row in written] == [list(row) for row in mixed.rows(per)]
    assert {"小梅", "'=1+1"} < {row.get("player_0") or row["player"] for row in written}


def test_an_unknown_kind_of_row_of_real_games(mixed, tmp_path):
    for call in (mixed.rows, mixed[0].rows, lambda per: mixed.to_csv(tmp_path / "a.csv", per)):
        with pytest.raises(ValueError, match="game, seat, turn"):
            call("move")
    assert not (tmp_path / "a.csv").exists()
