"""What the notebooks say of slots, cards and renouncing is true of the shipped rows."""

from statistics import fmean

import pytest

from bonsai_widget.study.intervals import mean
from bonsai_widget.study.worth import recorded_rows, worth
from notebooks._source.source import FOLDER

TURNS, GOALS = recorded_rows("turn"), recorded_rows("goal")
#: By the cards left.
QUARTERS = [range(22, 29), range(15, 22), range(8, 15), range(1, 8)]
FIRST_HALF, WHOLE = range(15, 29), range(29)


def says(words, notebook="4-scores"):
    return words in (FOLDER / f"_source/{notebook}.md").read_text(encoding="utf-8")


def at(stage, by, source="forecasts"):
    return worth([turn for turn in TURNS if turn["cards_left"] in stage], by, source)


def goals(stage, missing=range(1, 5)):
    return [row for row in GOALS if row["cards_left"] in stage and row["missing"] in missing]


def gain(rows):
    return mean([row["total_renounce"] - row["total_claim"] for row in rows])


def test_the_rows():
    assert says("played 120 solo games")
    assert {turn["seed"] for turn in TURNS} == set(range(1, 121))
    assert says("over 2,000 of its turns")
    assert len(TURNS) > 2000
    assert goals(WHOLE) == GOALS
    assert all(any(turn["cards_left"] in stage for stage in QUARTERS) for turn in TURNS)


def test_slots():
    assert says("5 or 6 points more than slot 1, all through the game, and slot 2 about 3 more")
    for stage in QUARTERS:
        slots = at(stage, "slot")
        assert {round(slots[3].value), round(slots[4].value)} <= {5, 6}
        assert slots[2].value == pytest.approx(3, abs=0.5)
    assert says("slot 3 or 4 in nine of ten meditations")
    assert round(fmean(turn["slot"] > 2 for turn in TURNS if turn["slot"]), 1) == 0.9
    assert says("Favour slots 3 and 4", "3-solo")
    played = at(WHOLE, "slot", "play-outs")
    assert min(played[3].low, played[4].low) > played[2].value


def test_families():
    start, *_, end = stages = [at(stage, "family") for stage in QUARTERS]
    assert says("Timing matters most for a tool")
    assert max(start, key=lambda name: abs(start[name].value - end[name].value)) == "tool"
    assert says("about a point better than the average card at the start")
    assert says("about 4 points worse at the end")
    assert round(start["tool"].value) == 1
    assert round(end["tool"].value) == -4
    assert says("Take a tool in the first half, or not at all")
    assert [stage["tool"].high < 0 for stage in stages] == [False, False, True, True]
    assert says("Parchments and masters gain as the deck runs down")
    assert all(end[name].low > start[name].high for name in ("parchment", "master"))
    assert says("Growth cards look poor here")
    assert all(stage["growth"].value < 0 for stage in stages)


def test_parchments_that_count_tiles():
    assert says("Each beats the average card at every stage")
    assert says("a parchment that counts tiles at any time", "5-bots")
    for cards in (*(at(stage, "card") for stage in QUARTERS), at(WHOLE, "card", "play-outs")):
        for kind in ("wood", "leaf", "flower", "fruit"):
            assert cards[f"parchment-{kind}"].low > 0


def test_growth_cards():
    assert says("beats the average card by a point or two, and in the last quarter it falls below")
    assert says("a growth card for flowers or fruit early on", "5-bots")
    early, late = at(FIRST_HALF, "card"), at(QUARTERS[-1], "card")
    for card in ("growth-flower", "growth-fruit"):
        assert early[card].low > 0
        assert round(early[card].value) in (1, 2)
        assert late[card].high < 0
        assert at(FIRST_HALF, "card", "play-outs")[card].value > 0
    assert says("about 3 points below the average card")
    assert round(at(WHOLE, "card")["growth-wood"].value) == -3


@pytest.mark.parametrize("by", ["slot", "card"])
def test_the_play_outs_agree_with_the_forecasts(by):
    assert says("The two agree to within a point")
    forecast, played = at(WHOLE, by), at(WHOLE, by, "play-outs")
    shown = [name for name in forecast if says(f'("{by}", {name!r})'.replace("'", '"'))]
    assert shown
    assert all(abs(forecast[name].value - played[name].value) < 1 for name in shown)


def test_renouncing():
    early, middle, late = range(8, 29), range(4, 8), range(4)
    near, far = (1, 2), (3, 4)
    assert says("That gains about 4 points, and the large goal comes in over nine play-outs of ten")
    assert says("renouncing pays while there is time to grow", "5-bots")
    assert round(gain(goals(early)).value) == 4
    assert min(gain(goals(early, missing)).low for missing in (near, far)) > 0
    assert fmean(row["got_large"] for row in goals(early)) > 0.9
    assert says("With 4 to 7, renounce only if you are one or two tiles short")
    assert gain(goals(middle, near)).low > 0 > gain(goals(middle, far)).high
    assert says("With 3 or fewer, claim.** Renouncing then loses 5 or 6 points")
    assert -6 <= gain(goals(late)).value <= -5
    assert max(gain(goals(late, missing)).high for missing in (near, far)) < 0


def test_hard_meets_a_goal_at_a_bad_time_less_often_than_normal():
    assert says("The hard player meets a goal at a bad time less often")
    late = [row["player"] for row in goals(range(4))]
    assert late.count("hard") < late.count("normal")
