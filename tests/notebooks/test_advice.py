"""What notebook 4 says of slots, cards, renouncing and its own game is true of the shipped rows."""

import re
from statistics import fmean

import pytest

import bonsai_widget as bonsai
from bonsai_widget.study.intervals import mean
from bonsai_widget.study.thumb.gains import gains
from bonsai_widget.study.thumb.rules import RULES
from bonsai_widget.study.thumb.takeaway import wording
from bonsai_widget.study.worth import recorded_rows, rules_of_thumb, worth
from notebooks._source.source import FOLDER

TEXT = (FOLDER / "_source/4-scores.md").read_text(encoding="utf-8")
TURNS, GOALS = recorded_rows("turn"), recorded_rows("goal")
#: By the cards left.
QUARTERS = [range(22, 29), range(15, 22), range(8, 15), range(1, 8)]
WHOLE = range(29)


def at(stage, by, source="forecasts"):
    return worth([turn for turn in TURNS if turn["cards_left"] in stage], by, source)


def gain(stage, missing=range(1, 9)):
    rows = [row for row in GOALS if row["cards_left"] in stage and row["missing"] in missing]
    return mean([row["total_renounce"] - row["total_claim"] for row in rows])


def test_the_rules_of_thumb_are_the_reviews_with_their_gains():
    rules = rules_of_thumb("zh")
    assert {rule["rule"] for rule in rules} == {wording(rule).say("zh") for rule in RULES}
    solo = sorted((one[:3] for one in gains("solo").values()), key=lambda one: -one[0])
    assert [rule["solo"].value for rule in rules] == [one[0] for one in solo]
    assert {rule["rivals"] for rule in rules} == {one[:3] for one in gains("rivals").values()}


def test_slots():
    assert "which give two, are worth most. That holds all through a game" in TEXT
    for slots in (at(stage, "slot") for stage in QUARTERS):
        assert min(slots[3].low, slots[4].low) > slots[2].value > slots[2].low > 0


def test_cards():
    start, *_, end = stages = [at(stage, "card") for stage in QUARTERS]
    assert "The four parchments that count tiles are green at every stage" in TEXT
    assert all(cards[f"parchment-{kind}"].low > 0 for cards in stages for kind in bonsai.Kind)
    assert "The tool's row turns from green to red" in TEXT
    for card in ("tool", "growth-flower", "growth-fruit"):
        assert start[card].value > 0 > end[card].value
    assert "The growth card for wood is red from the start" in TEXT
    assert all(cards["growth-wood"].value < 0 for cards in stages)


@pytest.mark.parametrize("by", ["slot", "card"])
def test_the_play_outs_agree_with_the_forecasts(by):
    assert "The two agree to within a point" in TEXT
    forecast, played = at(WHOLE, by), at(WHOLE, by, "play-outs")
    shown = [name for name in forecast if f'"{by}", {name!r})'.replace("'", '"') in TEXT]
    assert shown
    assert all(abs(forecast[name].value - played[name].value) < 1 for name in shown)


def test_renouncing():
    assert "Early in a game the lines are above, and at its end they are below" in TEXT
    lines = [line.y for line in bonsai.charts.renouncing(GOALS).data]
    start, middle, _, end = (
        [y for y in stage if y is not None] for stage in zip(*lines, strict=True)
    )
    assert min(start + middle) > 0 > max(end)
    assert gain(range(8, 29)).low > 0 > gain(range(4)).high
    assert "Most cross at about 4 to 7 cards left, and there it matters how far off" in TEXT
    assert "One tile short, the bet still pays well, and two tiles short about half as well" in TEXT
    one, two, more = (gain(range(4, 8), missing).value for missing in ([1], [2], range(3, 9)))
    assert 0.35 < two / one < 0.65
    assert two > 0 > more


def test_cultivating():
    assert "The hard player seldom cultivates with fewer than three" in TEXT
    assert fmean(turn["slot"] == 0 for turn in TURNS if turn["hand"] < 3) < 0.15
    assert "The hard player takes most of its cards from slots 3 and 4" in TEXT
    assert fmean(turn["slot"] >= 3 for turn in TURNS if turn["slot"]) > 0.5


def test_the_game_at_the_top():
    (game,) = bonsai.load_games(re.search(r"#game/\w+", TEXT)[0])
    assert "ended two points short of a win" in TEXT
    assert [one.need - one.have for one in game.conditions() if not one.met] == [2]
    assert "Goals stay at zero for half the game and end as the longest bar" in TEXT
    score = game.score()
    assert game.copy(game.ply // 2).score().goal == 0
    assert score.goal > score.parchment > max(score.leaf, score.flower, score.fruit)
    assert "each of the three tallest bars is worth more than the two points" in TEXT
    review = bonsai.review(game, progress=False)
    costs = sorted(turn.cost for turn in review.turns)
    assert costs[4] < 1 < 2 < costs[-3]
    assert review.takeaway
