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
