"""The zips of Python that the game's worker unpacks. Each is a dict of files by name."""

import io
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .sources import BROWSER_PINS, HERE, PYODIDE, browser_wheels, cached, node

#: The projects that only charts import. Like plotly.js, they are fetched for the first chart.
FOR_CHARTS = ("plotly", "narwhals", "packaging")
#: The projects that a session imports.
LIBRARIES = ("numpy", "segno", "cloudpickle", *FOR_CHARTS)

#: The module that makes a replay page, and the files that are fetched when it is imported.
_STANDALONE = "bonsai_widget.session.standalone.page"
_FOR_STANDALONE = ("bonsai_widget/static/standalone.js", "bonsai_widget/static/board.css")

_UNUSED = re.compile(
    r"/$|/tests/|\.data/|\.(pyi|pxd|h|c|a|js)$|^numpy/f2py/|^plotly/(labextension|package_data/da)"
    r"|\.dist-info/RECORD$|^bonsai_widget/(cli|notebooks|static|hosts/jupyter|hosts/server)/"
    r"|^bonsai_widget/(together/|study/worth/.*\.csv$)"
)


Files: TypeAlias = dict[str, bytes]


class Library(NamedTuple):
    #: The names whose import installs it.
    imports: list[str]
    zips: Files


class Archives(NamedTuple):
    stdlib: bytes
    game: bytes
    libraries: dict[str, Library]


def unzipped(source: Path) -> Files:
    with ZipFile(source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not _UNUSED.search(name)}


def zipped(files: Files) -> bytes:
    """A zip that is always the same for the same files, so that a browser fetches it once."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return packed.getvalue()


def top_name(file: str) -> str:
    return re.split("[/.]", file)[0]


def import_names(files: Iterable[str]) -> list[str]:
    return sorted({top_name(file) for file in files if file.endswith((".py", ".pyc", ".so"))})


def _parted(files: Files, is_first: Callable[[str], bool]) -> tuple[Files, Files]:
    first = {name: data for name, data in files.items() if is_first(name)}
    return first, {name: data for name, data in files.items() if name not in first}


def _compile(folder: Path, names: list[str], level: int, stdlib: Path) -> None:
    """Turn the modules in those zips of the folder into bytecode."""
    jobs = [part for name in names for part in (name, f"{name}.new", level)]
    node("python.js", HERE / "bytecode.py", folder, stdlib, *jobs)
    for name in names:
        (folder / name).write_bytes(zipped(unzipped(folder / f"{name}.new")))


def _pack_libraries(folder: Path) -> None:
    stdlib, wheels = PYODIDE / "python_stdlib.zip", browser_wheels()
    for name, source in {"stdlib": stdlib, **{name: wheels[name] for name in LIBRARIES}}.items():
        (folder / f"{name}.zip").write_bytes(zipped(unzipped(source)))
    # Level 2 drops the docstrings. A chart imports little of plotly, so that stays as source.
    _compile(folder, ["stdlib.zip", "numpy.zip"], 2, stdlib)


def make_archives(wheel: Path, work: Path) -> Archives:
    inputs = [BROWSER_PINS, PYODIDE / "package.json", HERE / "bytecode.py", Path(__file__)]
    packed = cached("libraries", inputs, _pack_libraries)
    stdlib = packed / "stdlib.zip"
    (work / "game.zip").write_bytes(zipped(unzipped(wheel)))
    _compile(work, ["game.zip"], 0, stdlib)
    needed = node("python.js", HERE / "first_imports.py", work, stdlib, "game.zip").split()
    first, rest = _parted(unzipped(stdlib), lambda name: top_name(name) in needed)
    # Only numpy can read the bots' weights, so they come with it.
    weights, game = _parted(unzipped(work / "game.zip"), lambda name: name.endswith(".npz"))

    libraries = {"stdlib": Library(import_names(rest), {"stdlib-rest.zip": zipped(rest)})}
    for name in LIBRARIES:
        path = packed / f"{name}.zip"
        libraries[name] = Library(import_names(unzipped(path)), {path.name: path.read_bytes()})
    libraries["numpy"].zips["weights.zip"] = zipped(weights)
    with ZipFile(wheel) as archive:
        page = {name: archive.read(name) for name in _FOR_STANDALONE}
    libraries["standalone"] = Library([_STANDALONE], {"standalone.zip": zipped(page)})
    return Archives(zipped(first), zipped(game), libraries)
