"""Windows' own Python under Wine, in a Wine prefix of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest

from tests.hosts.environments import copy_checkout, run, uv

# Wine 8 lacks functions that Python 3.12 and later releases of these packages call.
_PYTHON = "3.11"
_FOR_WINE = ["numpy<2", "rpds-py==0.18.0"]
# In seconds. Killing Wine closes the pipe, so a program that hangs fails its test.
_LONGEST_RUN = 3600


class WindowsPython:
    def __init__(self, home: Path):
        self.folder, self.project = home / "python", home / "project"
        self.command = ["wine", str(self.folder / "python.exe")]
        self.variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("JUPYTER", "PYTHON", "PYTEST", "VIRTUAL_ENV", "DISPLAY"))
        } | {
            "WINEPREFIX": str(home / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",  # or Wine offers to download them
        }

    def install(self):
        conda = ["--platform=win-64", "--channel=conda-forge", f"python={_PYTHON}"]
        run("micromamba", "create", "--yes", "--quiet", f"--prefix={self.folder}", *conda)
        # Wine has its own C runtime.
        for library in (*self.folder.glob("ucrtbase.dll"), *self.folder.glob("api-ms-win-*.dll")):
            library.unlink()
        packages = self.folder / "Lib" / "site-packages"
        target = ["--python-platform=windows", f"--python-version={_PYTHON}", "--target", packages]
        project = f"{copy_checkout(self.project)}[dev]"
        uv("pip", "install", *target, project, *_FOR_WINE)
        for name in ("share", "etc"):  # Jupyter looks for these beside Python
            shutil.copytree(packages / name, self.folder / name, dirs_exist_ok=True)
        # Wine's own services would hold a pipe open.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.variables, check=True, **quiet)

    @contextmanager
    def running(self, *arguments, cwd):
        """Give the lines that it prints. Under Wine 8 its streams must be pipes, not files."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*self.command, "-u", *arguments]
        with subprocess.Popen(command, cwd=cwd, env=self.variables, **streams) as process:
            (deadline := Timer(_LONGEST_RUN, self.stop)).start()
            try:
                yield (line.decode(errors="replace").strip() for line in process.stdout)
            finally:
                deadline.cancel()
                self.stop()

    def stop(self):
        """End every program of this prefix."""
        subprocess.run(["wineserver", "--kill"], env=self.variables)
        subprocess.run(["wineserver", "--wait"], env=self.variables)


@contextmanager
def windows_python(home: Path):
    if not all(map(shutil.which, ("wine", "wineserver", "micromamba"))):
        pytest.skip("this needs wine and micromamba on the PATH")
    python = WindowsPython(home)
    try:
        python.install()
        yield python
    finally:
        python.stop()
