"""The browser, for every test that needs one, the errors in its pages, and chance that repeats."""

import os
import random

import pytest

from tests.browser.page_errors import PageErrors

# On busy cores BLAS's threads wait for each other, and a fit of seconds takes minutes.
os.environ.setdefault("OMP_NUM_THREADS", "1")

_NO_BROWSER = "NO CHROMIUM: the browser tests did not run. `make test` gets one."
_FIRST_HALF = {"browser", "site"}
_PAGE_ERRORS = PageErrors()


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

    from tests.browser import chromium

    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(_NO_BROWSER)
        launched = chromium.launch(playwright)
        _PAGE_ERRORS.watch(launched)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def page_errors():
    """Only a test that means to cause an error needs this."""
    return _PAGE_ERRORS


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    finally:
        _PAGE_ERRORS.check()  # after a failure too, whose cause it may be


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    result = yield
    _PAGE_ERRORS.check()
    return result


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


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    if any(_NO_BROWSER in str(report.longrepr) for report in skipped):
        terminalreporter.write_sep("!", _NO_BROWSER, red=True, bold=True)
