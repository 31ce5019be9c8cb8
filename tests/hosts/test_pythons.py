"""Each Python that we name, the lowest versions that we declare, and an ASCII locale."""

import tomllib

import pytest

from tests.hosts import visitor
from tests.hosts.environments import ROOT, Environment, copy_checkout, find_python
from tests.hosts.serving import serving

pytestmark = pytest.mark.thorough

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
PYTHONS = [name.split()[-1] for name in PROJECT["classifiers"] if ":: Python :: 3." in name]
# An extra's floor replaces the package's own, which test_colab_versions.py tries.
FLOORS = dict(
    line.split(",")[0].split(">=")
    for line in [*PROJECT["dependencies"], *EXTRAS["lab"], *EXTRAS["app"]]
    if ">=" in line
)
LOWEST = [f"{name}=={version}" for name, version in FLOORS.items()]
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
OWN_ENCODING_WARNINGS = "filterwarnings=error::EncodingWarning:(bonsai_widget|tests)"


def prepare(home, version, *requirements):
    python = find_python(version)
    if not python:
        pytest.skip(f"no Python {version} on this machine")
    environment = Environment(home, python)
    environment.install("--editable", f"{copy_checkout(home / 'project')}[dev]", *requirements)
    return environment


def run_python_tests(environment):
    command = ["python", "-X", "warn_default_encoding", "-m", "pytest", "-o", OWN_ENCODING_WARNINGS]
    command += ["-q", "--tb=short", "-m", "not browser and not thorough", "--ignore=tests/hosts"]
    said = environment.run(*command, cwd=environment.home / "project", **ASCII)
    print(said.splitlines()[-1])


@pytest.mark.parametrize("version", PYTHONS[1:])
def test_the_newer_pythons_in_an_ascii_locale(version, tmp_path):
    run_python_tests(prepare(tmp_path, version))


@pytest.fixture(scope="module")
def lowest(tmp_path_factory):
    return prepare(tmp_path_factory.mktemp("lowest"), PYTHONS[0], *LOWEST)


def test_the_lowest_versions_in_an_ascii_locale(lowest):
    run_python_tests(lowest)


@pytest.mark.parametrize("options", [[], ["--app"]], ids=["lab", "app"])
def test_the_board_on_the_lowest_versions(options, lowest, page, tmp_path):
    command = [lowest.program("bonsai"), "--no-browser", "--folder=mine", *options]
    with serving(command, tmp_path, lowest.variables | ASCII) as url:
        page.goto(url)
        visitor.tour(visitor.board_on(page))
