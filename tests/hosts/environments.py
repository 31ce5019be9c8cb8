"""Clean Python environments outside the checkout, and the things to install in them."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **how):
    """Gives what the command printed. Its failure fails the test."""
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, stdin=subprocess.DEVNULL, **how
    )
    said = done.stdout.decode(errors="replace")
    assert done.returncode == 0, said[-8000:]
    return said


def uv(*arguments, **how):
    """uv installs JupyterLab many times faster than pip, but doesn't read pip's settings."""
    return run(sys.executable, "-m", "uv", *arguments, *_index(), **how)


@cache
def _index():
    asked = [sys.executable, "-m", "pip", "config", "get", "global.index-url"]
    index = os.environ.get("PIP_INDEX_URL") or subprocess.run(asked, capture_output=True).stdout
    return ["--default-index", os.fsdecode(index).strip()] if index else []


def find_python(version):
    """A Python such as "3.12", from pyenv or the PATH, or None."""
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    found = [*sorted(pyenv.glob(f"{version}.*/bin/python")), shutil.which(f"python{version}")]
    for python in filter(None, found):
        if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    return None


def copy_checkout(folder: Path):
    """What a clone would hold if everything were committed."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


class Environment:
    """A new virtual environment. Its programs see no Node, and nothing of the checkout."""

    def __init__(self, home: Path, python=sys.executable, with_pip=False):
        self.home = home
        self.programs = home / "venv" / _PROGRAMS
        run(python, "-m", "venv", *([] if with_pip else ["--without-pip"]), home / "venv")
        self.python = self.program("python")
        self.variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("JUPYTER", "PYTHON", "PYTEST", "VIRTUAL_ENV"))
        } | {"PATH": str(self.programs)}

    def program(self, name):
        return shutil.which(name, path=self.programs)

    def run(self, name, *arguments, cwd=None, **variables):
        command = name if Path(name).is_absolute() else self.program(name)
        return run(command, *arguments, cwd=cwd or self.home, env=self.variables | variables)

    def install(self, *requirements, cwd=None):
        command = ("pip", "install", "--python", self.python, *requirements)
        uv(*command, cwd=cwd or self.home, env=self.variables)

    def versions(self, *packages):
        code = "import sys, importlib.metadata as m; print(*map(m.version, sys.argv[1:]))"
        return dict(zip(packages, self.run("python", "-c", code, *packages).split(), strict=True))
