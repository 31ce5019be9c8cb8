"""Installing on Windows and macOS needs no compiler, by uv's resolver."""

import pytest

from tests.hosts.environments import ROOT, uv

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize(
    ("platform", "python"),
    [
        ("x86_64-apple-darwin", "3.11"),
        ("x86_64-apple-darwin", "3.13"),
        ("aarch64-apple-darwin", "3.13"),
        ("x86_64-pc-windows-msvc", "3.13"),
        ("aarch64-pc-windows-msvc", "3.12"),  # PyYAML has no wheel for 3.11 there
        ("aarch64-pc-windows-msvc", "3.13"),
    ],
)
def test_the_newest_versions_that_the_extras_allow_all_have_wheels(platform, python):
    command = ["pip", "compile", "pyproject.toml", "--extra=lab", "--extra=app", "--extra=rl"]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    command += ["--quiet", "--no-header", "--no-annotate"]
    newest = uv(*command, cwd=ROOT).split()
    assert any(line.startswith("jupyterlab==") for line in newest)
    assert uv(*command, "--only-binary=:all:", cwd=ROOT).split() == newest
