from types import SimpleNamespace

import pytest

from bonsai_widget.hosts.server import spare_time


@pytest.fixture
def remains_after(monkeypatch):
    """Lets so many seconds pass, with a share of them spent at work."""
    now = {"time": 0.0, "work": 0.0}
    clocks = SimpleNamespace(monotonic=lambda: now["time"], thread_time=lambda: now["work"])
    monkeypatch.setattr(spare_time, "time", clocks)
    spare = spare_time.SpareTime(0.25)

    def go_on(seconds, share):
        now["time"] += seconds
        now["work"] += seconds * share
        return spare.remains()

    return go_on


def test_there_is_spare_time_below_the_share_and_none_above_it(remains_after):
    assert all(remains_after(1, 0.2) for _ in range(10))
    assert not any(remains_after(1, 0.5) for _ in range(10))


def test_a_quiet_hour_allows_no_long_rush_and_a_busy_one_is_soon_forgotten(remains_after):
    assert remains_after(3600, 0)
    assert not remains_after(0.2, 1)
    assert not remains_after(3600, 1)
    assert remains_after(0.5, 0)
