"""Installed outside the checkout, with no Node: from a wheel, an sdist and a git URL."""

import os
import shutil
import tarfile
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.hosts import visitor
from tests.hosts.environments import ROOT, Environment
from tests.hosts.serving import serving

NOTEBOOKS = sorted(
    path.relative_to(ROOT / "notebooks").as_posix()
    for pattern in ("[0-9]*.ipynb", "zh/[0-9]*.ipynb")
    for path in (ROOT / "notebooks").glob(pattern)
)
# What reads the package's data, or starts processes that must find the package again.
USE = """
import sys, shutil
import bonsai_widget as bonsai

assert bonsai.__file__.startswith(sys.prefix) and not shutil.which("node")
results = bonsai.simulate(["normal", "random"], 4, seed=1, workers=2)
assert bonsai.charts.win_rates(results, language="zh").data
assert bonsai.walkthrough("autumn")
print(bonsai.Bot("hard", 1).choose(bonsai.Game(seed=1)))
"""


def test_the_wheel_holds_the_package_and_the_notebooks_and_nothing_else(wheel, source):
    with ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = [path for path in (source / "bonsai_widget").rglob("*") if path.is_file()]
    package = {path.relative_to(source).as_posix() for path in files if path.suffix != ".pyc"}
    assert names == package | {f"bonsai_widget/notebooks/{name}" for name in NOTEBOOKS}


def test_the_sdist_holds_the_sources_and_no_litter(sdist):
    with tarfile.open(sdist) as archive:
        files = {one.name.partition("/")[2]: archive.extractfile(one).read() for one in archive}
    assert {"LICENSE", "js/src/index.jsx", "notebooks/_source/1-start.md"} <= files.keys()
    assert [name for name, content in files.items() if content == b"litter"] == []


def try_everything(environment, page):
    home = environment.home
    command = [environment.program("bonsai"), "--no-browser", "--language=en"]
    with serving(command, home, environment.variables) as url:
        page.goto(url)
        visitor.tour(visitor.board_on(page))
    folder = home / "bonsai-notebooks"
    copies = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[0-9]*.ipynb"))
    assert [name for name in copies if "checkpoint" not in name] == NOTEBOOKS
    environment.run("python", "-c", USE)


def run_notebooks(environment, names):
    private = {name: str(environment.home / name) for name in ("JUPYTER_DATA_DIR", "IPYTHONDIR")}
    for name in names:
        environment.run("jupyter-execute", Path("bonsai-notebooks", name), **private)


def test_from_a_wheel(wheel, page, tmp_path):
    environment = Environment(tmp_path)
    environment.install(f"{wheel}[lab]")
    try_everything(environment, page)
    run_notebooks(environment, ["2-rules.ipynb"])


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["sdist", "git_url"])
def test_by_pip(kind, request, page, tmp_path):
    origin = request.getfixturevalue(kind)
    environment = Environment(tmp_path, with_pip=True)
    # git's own folder may hold Node too, but the folder of its parts doesn't.
    git = os.fsdecode(environment.run(shutil.which("git"), "--exec-path").strip())
    requirement = f"bonsai-widget[lab] @ {origin if kind == 'git_url' else origin.as_uri()}"
    environment.run("pip", "install", "--no-compile", requirement, PATH=git)
    try_everything(environment, page)
    run_notebooks(environment, NOTEBOOKS if kind == "sdist" else ["2-rules.ipynb"])
