"""JupyterLab takes seconds to start and to load, so tests share one server and one page."""

import pytest


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    from notebooks._source.jupyter import jupyter_lab

    with jupyter_lab(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="session")
def shared_lab(browser, server):
    from tests.browser.lab import Lab

    opened = Lab(browser, server)
    yield opened
    opened.close()


@pytest.fixture
def lab(shared_lab):
    """The shared notebook, emptied."""
    shared_lab.reset()
    return shared_lab


@pytest.fixture(scope="session")
def plain_files():
    from tests.browser.plain_page import page_files

    return page_files()


@pytest.fixture
def visit(browser, plain_files):
    """Opens the plain page at a fragment. Keywords go to Playwright's context."""
    from tests.browser.plain_page import PlainPage

    pages = []

    def open_page(fragment="", **context):
        pages.append(PlainPage(browser, plain_files, fragment, **context))
        return pages[-1]

    yield open_page
    for page in pages:
        page.context.close()
