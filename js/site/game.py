"""The site's game: its page, its worker's files, and what keeps them for use offline."""

import gzip
import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from bonsai_widget.art.palette import PAPER
from bonsai_widget.cli.notebooks import start_notebook
from bonsai_widget.hosts.plain_page import FILES, page_html
from bonsai_widget.locales import LANGUAGES, Text

from .archives import FOR_CHARTS, Archives, Files, make_archives
from .lite import LITE_FOLDER
from .sources import PYODIDE, browser_wheels, checksum, node, pyodide_info

_ICON_SIZES = (192, 512)
_PLOTLY = "plotly.min.js"


class _Files:
    """The site's files, in folders named after their content, which releases can share."""

    def __init__(self, site: Path) -> None:
        self._site = site
        #: Each file's checksum, as `fetch` takes one, by its address from the page's.
        self.integrity: dict[str, str] = {}

    def add_folder(self, files: Files) -> str:
        folder = f"files/{checksum(*(name.encode() + files[name] for name in sorted(files)))}/"
        (self._site / folder).mkdir(parents=True)
        for name, data in files.items():
            (self._site / folder / name).write_bytes(data)
            self.integrity[folder + name] = f"sha256-{b64encode(sha256(data).digest()).decode()}"
        return folder

    def add(self, name: str, data: bytes) -> str:
        return self.add_folder({name: data}) + name


def _from_bundle(address: str) -> str:
    return f"../../{address}"


def _bundle(folder: Path, scripts: list[str], **constants: object) -> None:
    node("bundle.js", folder, *scripts, stdin=json.dumps(constants))


def _python_settings(files: _Files, archives: Archives) -> tuple[dict[str, Any], list[str]]:
    """The worker's settings (js/src/site/settings.d.ts), and the files that only charts need."""
    # Some hosts don't know that .mjs is JavaScript, and a browser then refuses it.
    scripts = {
        f"{name}.js": (PYODIDE / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")
    }
    wasm = gzip.compress((PYODIDE / "pyodide.asm.wasm").read_bytes(), 6, mtime=0)
    # Some hosts would tell the browser to unpack a file whose name ends in .gz.
    start = {"wasm.gzip": wasm, "stdlib.zip": archives.stdlib, "game.zip": archives.game}
    zips = {
        name: [files.add(*one) for one in library.zips.items()]
        for name, library in archives.libraries.items()
    }
    settings = {
        "pyodide": _from_bundle(files.add_folder(scripts)),
        "lock": {"info": pyodide_info(), "packages": {}},
        "start": {
            name.split(".")[0]: {"address": _from_bundle(files.add(name, data)), "bytes": len(data)}
            for name, data in start.items()
        },
        "libraries": {
            name: {"imports": library.imports, "zips": [*map(_from_bundle, zips[name])]}
            for name, library in archives.libraries.items()
        },
    }
    return settings, [address for name in FOR_CHARTS for address in zips[name]]


def _home_screen(files: _Files, site: Path, work: Path) -> str:
    """Write the manifest, and give the markup that names it."""
    (work / "icon.svg").write_bytes(FILES["icon.svg"]())
    node("icons.js", work / "icon.svg", PAPER, *_ICON_SIZES)
    icons = {
        size: files.add("icon.png", (work / f"icon-{size}.png").read_bytes())
        for size in _ICON_SIZES
    }
    manifest = {
        "name": Text("board.name").say(),
        "description": Text("setup.welcome").say(),
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": address, "sizes": f"{size}x{size}", "type": "image/png"}
            for size, address in icons.items()
        ],
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")
    return (
        '<link rel="manifest" href="manifest.webmanifest">'
        f'<link rel="apple-touch-icon" href="{icons[_ICON_SIZES[0]]}">'
    )


def build_game(site: Path, wheel: Path, work: Path) -> None:
    files = _Files(site)
    settings, for_charts = _python_settings(files, make_archives(wheel, work))
    beside = {name: make() for name, make in FILES.items() if name != _PLOTLY}
    # The one that goes with the browser's plotly, whichever is installed here.
    with ZipFile(browser_wheels()["plotly"]) as archive:
        plotly = files.add(_PLOTLY, archive.read(f"plotly/package_data/{_PLOTLY}"))
    settings["plotly"] = _from_bundle(plotly)
    settings["notebooks"] = {
        language: f"{LITE_FOLDER}/lab/index.html?path={start_notebook(language)}"
        for language in LANGUAGES
    }
    _bundle(work / "scripts", ["main.jsx", "worker.js"], SITE=settings)
    beside |= {path.name: path.read_bytes() for path in (work / "scripts").iterdir()}
    release = files.add_folder(beside)
    page = page_html("main.js", release, _home_screen(files, site, work))
    (site / "index.html").write_text(page, encoding="utf-8")
    _bundle(
        site,
        ["service-worker.js"],
        RELEASE={
            "name": release,
            "page": page,
            "files": files.integrity,
            "forCharts": [plotly, *for_charts],
        },
    )
