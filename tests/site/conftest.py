"""The site is built once, as `make site` builds it, and each test has a host of its own."""

from contextlib import ExitStack

import pytest

from js.site.build import build
from js.site.game import build_game
from tests.site.static_host import static_host


@pytest.fixture(scope="session")
def game_folder(browser, tmp_path_factory):
    """The site without JupyterLite."""
    folder = tmp_path_factory.mktemp("game") / "site"
    build(folder, [build_game])
    return folder


@pytest.fixture(scope="session")
def whole_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole") / "site"
    build(folder)
    return folder


@pytest.fixture
def host(game_folder):
    with static_host(game_folder) as started:
        yield started


@pytest.fixture
def new_visitor(browser, host):
    """A request to another host fails the test."""
    from tests.site.visitor import visiting

    with ExitStack() as stack:
        yield lambda **context: stack.enter_context(visiting(browser, host, **context))


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
