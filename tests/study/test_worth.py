"""The fit, the charts of it, and the command that makes the rows."""

import random

import pytest

from bonsai_widget import Card, charts
from bonsai_widget.study.worth import record, recorded_rows, worth

TURNS, GOALS = recorded_rows("turn"), recorded_rows("goal")
SLOTS = {1: 0, 2: 2, 3: 5, 4: 6}
CARDS = {"tool": -3, "growth-wood": 0, "master-any": 1, "parchment-leaf": 4}


def invented(seed, noise=0.0):
    """Turns of a known worth. Parchments lie in slot 4 more often, and in the better games."""
    rand = random.Random(seed)
    for game in range(30):
        errors = {slot: rand.gauss(0, noise) for slot in SLOTS}  # shared by a game's turns
        for _ in range(6):
            cards = rand.choices(list(CARDS), k=4)
            if rand.random() < game / 30:
                cards[3] = "parchment-leaf"
            row = {"seed": game}
            for slot, card in enumerate(cards, 1):
                points = 3 * game + SLOTS[slot] + CARDS[card] + errors[slot]
                row |= {f"offered_{slot}": card, f"points_{slot}": points, f"total_{slot}": -points}
            yield row


def test_the_fit_tells_a_cards_worth_from_its_slots_and_its_games():
    turns = list(invented(1))
    assert {n: one.value for n, one in worth(turns, "slot").items()} == pytest.approx(SLOTS)
    offered = [CARDS[turn[f"offered_{slot}"]] for turn in turns for slot in SLOTS]
    average = sum(offered) / len(offered)
    found = {card: one.value + average for card, one in worth(turns, "card").items()}
    assert found == pytest.approx(CARDS, abs=1e-9)
    assert worth(turns, "family", "play-outs")["tool"].value == pytest.approx(3 + average)


def test_the_intervals_hold_though_a_games_turns_err_alike():
    found = [worth(invented(seed, noise=3), "slot")[3] for seed in range(100)]
    assert 88 <= sum(one.low < SLOTS[3] < one.high for one in found) <= 99


def test_the_charts_draw_the_rows_figures():
    late = worth([turn for turn in TURNS if turn["cards_left"] <= 7], "card", "play-outs")
    grid = charts.worth(TURNS, "card", "play-outs")
    row = grid.layout.yaxis.ticktext.index(str(Card.GROWTH_WOOD.label))
    assert grid.data[0].z[row][-1] == round(late["growth-wood"].value, 2)
    early = worth([turn for turn in TURNS if turn["cards_left"] >= 22], "slot")
    drawn = [line.y[0] for line in charts.worth(TURNS, "slot").data]
    assert drawn == [round(early[slot].value, 2) for slot in (2, 3, 4)]
    brown = [row for row in GOALS if row["colour"] == "brown" and row["cards_left"] <= 3]
    gain = sum(row["total_renounce"] - row["total_claim"] for row in brown) / len(brown)
    assert charts.renouncing(GOALS).data[0].y[-1] == pytest.approx(gain, abs=0.006)


def test_a_few_rows_give_a_chart_with_no_misleading_point():
    for figure in (charts.worth(TURNS[:1]), charts.renouncing(GOALS[:1])):
        assert {y for line in figure.data for y in line.y} == {None}
    assert "NaN" not in charts.worth(TURNS[:1], "card").to_json()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: worth([]), "recorded_rows"),
        (lambda: worth(7), "recorded_rows"),
        (lambda: charts.worth(GOALS), r'recorded_rows\("turn"\)'),
        (lambda: charts.renouncing(TURNS), r'recorded_rows\("goal"\)'),
        (lambda: charts.worth(TURNS, "colour"), "by must be one of"),
        (lambda: worth(TURNS, source="luck"), "source must be one of"),
        (lambda: recorded_rows("game"), "per must be one of"),
    ],
)
def test_bad_input_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.thorough
def test_the_command_makes_the_shipped_rows_and_resumes(tmp_path, monkeypatch):
    """It fails once a bot or the forecasts have changed: then make the rows again."""
    arguments = ["--games=1", f"--folder={tmp_path}", f"--checkpoints={tmp_path / 'kept'}"]
    for _ in range(2):
        record.main(arguments)
        for per, rows in (("turn", TURNS), ("goal", GOALS)):
            assert recorded_rows(per, tmp_path) == [row for row in rows if row["seed"] == 1]
        monkeypatch.delattr(record, "Bot", raising=False)
