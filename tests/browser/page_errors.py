"""Errors in the pages of the tests' browser. `tests/conftest.py` fails a test on any of them."""

import re
from contextlib import contextmanager, suppress

import pytest

#: What is no fault of the board's.
_HARMLESS = re.compile(
    "|".join(
        [
            # The browser's notes on the network, which many tests cut.
            r"^Failed to load resource: ",
            r"^WebSocket connection to .* failed",
            r"^An unknown error occurred when fetching the script",
            # On a busy machine. The board recovers (js/src/transports/late-start.js).
            r"\[anywidget\] Failed to initialize model",
            # Notebook 7 as it loads its settings, and Voilà as it loads Notebook 7's extension.
            r"\(reading 'schema'\)\s+at \S+/static/notebook/notebook_core",
            r"^Error: The getter for the shared module .*\n.*@jupyterlab/docregistry",
            # marimo's editor asks its server about packages, which is no request of the board's.
            r"^Failed to handle request: getSandbox ",
        ]
    )
)


class PageErrors:
    """Uncaught errors, unhandled rejections and `console.error`, in pages, frames and workers."""

    def __init__(self):
        self._browsers = []
        self._found = []

    def watch(self, browser):
        """Listen to every page that the browser will open, however it comes to."""
        self._browsers.append(browser)
        browser.on("context", self._listen)

    def _listen(self, context):
        context.on("weberror", lambda event: self.add(event.error.stack or event.error.message))
        context.on("console", lambda line: line.type == "error" and self.add(line.text))

    def add(self, text):
        if not _HARMLESS.search(text):
            self._found.append(text)

    def _catch_up(self):
        """Playwright hears of an error only during a call, and a page answers in order."""
        for browser in self._browsers:
            from playwright.sync_api import Error

            for page in [page for context in browser.contexts for page in context.pages]:
                with suppress(Error):  # it may be closing
                    page.wait_for_function("true")

    @contextmanager
    def expected(self, pattern):
        """The block must cause an error that matches. Any other still fails the test."""
        start = len(self._found)
        yield
        self._catch_up()
        caused = self._found[start:]
        self._found[start:] = [text for text in caused if not re.search(pattern, text)]
        assert self._found[start:] != caused, f"no page error matches {pattern!r}: {caused}"

    def check(self):
        self._catch_up()
        found, self._found = self._found, []
        if found:
            pytest.fail("\n\n".join(["Errors in the page:", *dict.fromkeys(found)]), pytrace=False)
