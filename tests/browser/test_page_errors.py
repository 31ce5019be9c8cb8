"""A test fails on an error in its page, though it does nothing to look for one."""

import re
import subprocess
import sys
from pathlib import Path

_TESTS = """
import pytest

FAULTS = {
    "thrown": "() => { queueMicrotask(() => { throw new Error('planted') }) }",
    "rejected": "() => new Promise((go) => { onunhandledrejection = () => setTimeout(go);"
        " setTimeout(async () => { throw new Error('planted') }) })",
    "logged": "console.error('planted')",
    "in_a_worker": "() => new Promise((go) => { new Worker(URL.createObjectURL(new Blob("
        "['throw new Error(`planted`)']))).onerror = () => setTimeout(go) })",
    "in_a_popup": "() => { open().eval('console.error(`planted`)') }",
}

@pytest.mark.parametrize("fault", FAULTS)
def test_faulty(browser, fault):
    browser.new_context().new_page().evaluate(FAULTS[fault])

def test_closed_at_once(browser):
    with browser.new_page() as page:
        page.evaluate(FAULTS["thrown"])

def test_clean(browser):
    browser.new_page().evaluate("console.warn('planted')")

def test_expected(browser, page_errors):
    with page_errors.expected("planted"):
        browser.new_page().evaluate(FAULTS["thrown"])

def test_another_than_expected(browser, page_errors):
    with page_errors.expected("meant"):
        browser.new_page().evaluate("console.error('meant'), console.error('planted')")

@pytest.fixture
def page(browser):
    page = browser.new_page()
    yield page
    page.evaluate(FAULTS["thrown"])

def test_late(page):
    pass
"""


def test_each_kind_of_error_fails_its_own_test_and_no_other(browser, tmp_path):
    (tmp_path / "test_it.py").write_text(_TESTS, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-rA", "-p", "tests.conftest", str(tmp_path)]
    command += ["--rootdir", str(tmp_path), "-p", "no:cacheprovider"]
    said = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8", check=False
    ).stdout
    outcomes = {name: how for how, name in re.findall(r"^([A-Z]+) \S*::test_(\S+)", said, re.M)}
    faults = ("thrown", "rejected", "logged", "in_a_worker", "in_a_popup")
    failed = [*(f"faulty[{one}]" for one in faults), "closed_at_once", "another_than_expected"]
    others = {"clean": "PASSED", "expected": "PASSED", "late": "ERROR"}
    assert outcomes == dict.fromkeys(failed, "FAILED") | others, said
    assert len(re.findall(r"^Errors in the page:\n\n.*planted", said, re.M)) >= len(failed) + 1
