from math import isnan

import numpy as np
import pytest

import bonsai_widget as bonsai
from bonsai_widget.study import intervals


def test_intervals_match_the_textbook():
    assert intervals.rate([1] * 81 + [0] * 182) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert intervals.rate([0] * 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    for n, t in {5: 2.776, 6: 2.571, 11: 2.228, 101: 1.984}.items():
        value, _, high = intervals.mean(range(n))
        assert (high - value) / np.std(range(n), ddof=1) * n**0.5 == pytest.approx(t, abs=2e-3)


@pytest.mark.parametrize("values", [[3], [26, 39], [76, 76], [1, 50, 99, 7], [76] * 50])
def test_too_few_or_equal_values_give_a_mean_and_no_interval(values):
    found = intervals.mean(values)
    assert isnan(found.low)
    assert isnan(found.high)
    assert f"{found:.1f}" == f"{np.mean(values):.1f}"


def test_ends_that_round_alike_are_not_shown():
    assert f"{intervals.mean([76] * 999 + [77]):.1f}" == "76.0"


def test_only_a_scores_interval_stops_at_zero():
    assert intervals.mean([0, 0, 0, 0, 9]).low < 0 == intervals.mean_score([0, 0, 0, 0, 9]).low


@pytest.mark.parametrize("games", [2, 3, 5])
def test_no_table_or_chart_has_an_impossible_interval(games):
    for seed in range(5):
        results = bonsai.simulate(["random", "random"], games, seed, workers=1)
        for part in ("total", "goal", "fruit"):
            assert all(isnan(low) or 0 <= low < high for _, low, high in results.means(part))
        assert "[-" not in str(results)
    marks = bonsai.charts.distribution(results).select_traces({"type": "scatter"})
    assert [bool(mark.error_x.array) for mark in marks] == [games >= 5] * 2
