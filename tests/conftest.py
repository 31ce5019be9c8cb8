"""The browser, for every test that needs one, and chance that repeats."""

import os
import random

import pytest

_NO_BROWSER = "NO CHROMIUM: the browser tests did not run. `make test` gets one."
_FIRST_HALF = {"browser", "site"}


@pytest.fixture(autouse=True)
def _repeatable_chance(monkeypatch):
    """Deals and bots that are given no seed are the same in each run."""
    chance = random.Random(0)
    monkeypatch.setattr(random.SystemRandom, "random", chance.random)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", chance.getrandbits)


@pytest.fixture(scope="session")
def browser():
    if not os.environ.get("CI"):
        pytest.importorskip("playwright", reason=_NO_BROWSER)
    from playwright.sync_api import sync_playwright

    from tests.tools import chromium

    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(_NO_BROWSER)
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        # Each Python takes minutes, and goes to the half that ends first.
        if config.pluginmanager.hasplugin("xdist") and item.path.name != "test_pythons.py":
            # Two halves of about equal length, each with its own slow fixtures.
            half = "first" if item.path.parent.name in _FIRST_HALF else "second"
            item.add_marker(pytest.mark.xdist_group(half))
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            if os.environ.get("CI"):
                # A busy machine can miss a browser's time limit. The summary lists second tries.
                item.add_marker(pytest.mark.flaky(reruns=1))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if any(_NO_BROWSER in str(report.longrepr) for report in skipped):
        terminalreporter.write_sep("!", _NO_BROWSER, red=True, bold=True)
