"""Fitting the forecasts, on a few games."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bonsai_widget.bots import fit_forecasts
from bonsai_widget.bots.analysis.heads import FILE, Ends, fitted, gain_inputs
from bonsai_widget.bots.training import forecast_games
from bonsai_widget.bots.training.forecast_fit import fit


@pytest.mark.parametrize("mode", ["solo", "players2"])
def test_a_fitted_forecast_gives_the_final_scores_of_its_own_games(mode, monkeypatch):
    for size, seats in {"_BY_QUICK": 2, "_BY_HARD": 2, "_WITH_RIVALS": 2}.items():
        monkeypatch.setattr(forecast_games, size, seats)
    batch = forecast_games.play_batch(mode, "1")
    rows, notes = batch["rows"], batch["notes"].astype(float)
    head = fit(mode, rows, notes)

    points, scores, cards_left, _, final, _, by_hard = notes[notes[:, -1] > 0].T
    forecast = head.forecast(mode, Ends(rows[-len(by_hard) :], points, scores, cards_left))
    assert len(final) > 5
    assert abs(forecast.points - final).mean() < 2


def test_fitting_one_mode_again_keeps_the_forecasts_of_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr(fit_forecasts, "local_pool", ThreadPoolExecutor)
    for size in ("_BY_QUICK", "_BY_HARD"):
        monkeypatch.setattr(forecast_games, size, 1)
    fit_forecasts.main(["--modes", "autumn", "--batches", "1", "--folder", str(tmp_path)])
    with np.load(FILE) as shipped, np.load(tmp_path / FILE.name) as made:
        assert made.files == shipped.files
        changed = [name for name in made if not np.array_equal(made[name], shipped[name])]
    assert {name.split("-")[0] for name in changed} == {"autumn"}


@pytest.mark.parametrize("mode", ["solo", "autumn", "winter", "spring", "summer", "blueprints"])
def test_the_shipped_forecasts_expect_more_of_hard_than_of_the_quick_search(mode):
    """Fitted to too few of its games, this gain was noise, and close games looked lost."""
    inputs = gain_inputs(Ends(None, None, None, np.arange(1, 29)))
    gains = inputs @ fitted(mode).points[-inputs.shape[1] :]
    assert 0 < gains.min() <= gains.max() < 8
