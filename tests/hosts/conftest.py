import sys

import pytest

from tests.hosts.environments import copy_checkout, run, uv


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A copy of the project, with the litter that working in it leaves."""
    folder = copy_checkout(tmp_path_factory.mktemp("source"))
    for name in (
        ".venv/pyvenv.cfg",
        "js/node_modules/preact/package.json",
        "bonsai_widget/__pycache__/old.pyc",
        "notebooks/.ipynb_checkpoints/1-start-checkpoint.ipynb",
        "notebooks/zh/Untitled.ipynb",
        "notebooks/handed-in/mei.json",
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"litter")
    return folder


@pytest.fixture(scope="session")
def dist(source, tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--python", sys.executable, "--out-dir", folder, source)
    return folder


@pytest.fixture(scope="session")
def wheel(dist):
    return next(dist.glob("*.whl"))


@pytest.fixture(scope="session")
def sdist(dist):
    return next(dist.glob("*.tar.gz"))


@pytest.fixture
def git_url(tmp_path_factory):
    folder = copy_checkout(tmp_path_factory.mktemp("repository"))
    who = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*who, "commit", "--message=All"]):
        run("git", *command, cwd=folder)
    # The pip that comes with Python 3.11 refuses such a URL with no host.
    return folder.as_uri().replace("file://", "git+file://localhost")


@pytest.fixture
def page(browser, tmp_path):
    """Its last look stays in the test's folder, as `page.png`."""
    from tests.hosts.visitor import new_page

    with new_page(browser) as opened:
        yield opened
        opened.screenshot(path=tmp_path / "page.png")
