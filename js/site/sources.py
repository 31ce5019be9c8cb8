"""What the site is made from: our wheel, and pinned packages from pip and npm."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

from packaging.utils import canonicalize_name

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = ROOT / ".cache" / "site"
PYODIDE = HERE / "node_modules" / "pyodide"
BROWSER_PINS = HERE / "requirements-browser.txt"


def checksum(*contents: bytes) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:16]


def cached(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, once for each content of the files in `inputs`."""
    folder = CACHE / f"{name}-{checksum(*(path.read_bytes() for path in inputs))}"
    if not folder.exists():
        for old in CACHE.glob(f"{name}-*"):
            shutil.rmtree(old)
        draft = CACHE / f"{name}-draft"
        draft.mkdir(parents=True)
        make(draft)
        draft.rename(folder)
    return folder


def node(script: str, *arguments: object, stdin: str | None = None) -> str:
    command = ["node", str(HERE / script), *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    )
    return done.stdout


def _pip(verb: str, *arguments: str | Path) -> None:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps"]
    subprocess.run([sys.executable, "-m", "pip", verb, *options, *arguments], check=True)


def pyodide_info() -> dict[str, str]:
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"])


def browser_wheels() -> dict[str, Path]:
    """The wheels for the browser, by the name of each one's project."""
    info = pyodide_info()
    target = [f"--platform=pyemscripten_{info['abi_version']}_wasm32", "--only-binary=:all:"]
    target += [f"--python-version={info['python']}", "--requirement", str(BROWSER_PINS)]
    folder = cached(
        "wheels",
        [BROWSER_PINS, PYODIDE / "package.json"],
        lambda draft: _pip("download", *target, "--dest", draft),
    )
    return {canonicalize_name(path.name.split("-")[0]): path for path in sorted(folder.iterdir())}


def lite_tools() -> Path:
    """The folder that holds JupyterLite, for `PYTHONPATH`."""
    pins = HERE / "requirements-tools.txt"
    install = ["--no-compile", "--root-user-action=ignore", "--requirement", str(pins)]
    return cached("tools", [pins], lambda draft: _pip("install", *install, "--target", draft))


def own_wheel(folder: Path) -> Path:
    _pip("wheel", "--wheel-dir", folder, ROOT)
    return next(folder.glob("bonsai_widget-*.whl"))
