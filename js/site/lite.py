"""The site's notebooks: JupyterLite, with every package that they import in its lock file."""

import json
import os
import shutil
import subprocess
import sys
from email import message_from_bytes
from hashlib import sha256
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import nbformat
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bonsai_widget.cli.autostart import write_extension
from bonsai_widget.cli.notebooks import shipped, shipped_names
from bonsai_widget.locales import Text

from .archives import import_names
from .sources import BROWSER_PINS, PYODIDE, browser_wheels, lite_tools, node, pyodide_info

LITE_FOLDER = "lite"

_CORE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# The page needs a part of these, in the versions that the kernel has.
_FRONT_ENDS = ("anywidget", "jupyterlab-widgets", "plotly")
# The kernel needs nothing of these.
_PAGE_ONLY = ("jupyterlab-widgets", "widgetsnbextension")
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}


def _lock_entry(name: str, wheel: Path) -> dict[str, Any]:
    python = pyodide_info()["python"]
    browser = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
    browser |= {"python_version": python.rpartition(".")[0], "python_full_version": python}
    with ZipFile(wheel) as archive:
        files = [file for file in archive.namelist() if ".data/" not in file]
        (found,) = (file for file in files if file.partition(".dist-info/")[2] == "METADATA")
        metadata = message_from_bytes(archive.read(found))
    wanted = map(Requirement, metadata.get_all("Requires-Dist", []))
    depends = {
        canonicalize_name(one.name)
        for one in wanted
        if not one.marker or one.marker.evaluate(browser)
    }
    digest = sha256(wheel.read_bytes()).hexdigest()
    return {
        "name": name,
        "version": metadata["Version"],
        # Our wheel changes under one name, and a browser may have kept the old one.
        "file_name": f"{digest[:16]}/{wheel.name}",
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": import_names(files),
        "depends": sorted(depends - {*_PAGE_ONLY}),
    }


def _write_pyodide(folder: Path, wheels: dict[str, Path]) -> None:
    packages = {name: _lock_entry(name, wheel) for name, wheel in wheels.items()}
    if missing := {one for entry in packages.values() for one in entry["depends"]} - {*packages}:
        sys.exit(f"The browser needs {', '.join(sorted(missing))}: pin it in {BROWSER_PINS}.")
    for name, entry in packages.items():
        (folder / entry["file_name"]).parent.mkdir(parents=True)
        shutil.copy(wheels[name], folder / entry["file_name"])
    for name in _CORE:
        shutil.copy(PYODIDE / name, folder)
    _write_json(folder / "pyodide-lock.json", {"info": pyodide_info(), "packages": packages})


def _write_json(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")


def _write_notebooks(folder: Path) -> None:
    for name in shipped_names():
        # nbformat joins each text's lines. JupyterLite fails on a Markdown output that is a list.
        notebook = nbformat.read(shipped() / name, as_version=4)
        notebook["metadata"]["kernelspec"] = _KERNEL
        _write_json(folder / name, notebook)


def _page_settings() -> dict[str, Any]:
    kernel = {
        "disablePyPIFallback": True,
        "loadPyodideOptions": {
            "packages": ["bonsai-widget"],
            # The game's address, from that of the kernel's worker.
            "env": {"BONSAI_SITE": "../../../../../"},
        },
    }
    return {
        "appName": Text("site.name").say(),
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
    }


def _script(name: str, work: Path) -> str:
    """Bundle a script of js/src/site, in braces that keep its names local."""
    node("bundle.js", work / "scripts", name, stdin="{}")
    return "{" + (work / "scripts" / name).read_text(encoding="utf-8") + "}"


def _hide_other_workers(page: Path, work: Path) -> None:
    script = _script("own-workers.js", work)
    # Raises if JupyterLite's page has changed its shape.
    start, rest = page.read_text(encoding="utf-8").split("<script>", 1)
    page.write_text(f"{start}<script>{script}</script><script>{rest}", encoding="utf-8")


def _keep_wasm_gc_from_ios(loader: Path, work: Path) -> None:
    guard = _script("no-wasm-gc.js", work)
    loader.write_text(guard + loader.read_text(encoding="utf-8"), encoding="utf-8")


def build_lite(site: Path, wheel: Path, work: Path) -> None:
    source, tools, wheels = work / "lite", lite_tools(), browser_wheels()
    for_kernel = {name: path for name, path in wheels.items() if name not in _PAGE_ONLY}
    _write_pyodide(source / "static" / "pyodide", for_kernel | {"bonsai-widget": wheel})
    _keep_wasm_gc_from_ios(source / "static" / "pyodide" / "pyodide.mjs", work)
    _write_notebooks(source / "files")
    write_extension(work / "extensions", None, shipped_names())
    _write_json(source / "jupyter-lite.json", {"jupyter-config-data": _page_settings()})
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(wheels[name]) for name in _FRONT_ENDS],
        "ignore_sys_prefix": ["federated_extensions"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site / LITE_FOLDER),
    }
    extensions = [tools / "share" / "jupyter" / "labextensions", work / "extensions"]
    _write_json(
        source / "jupyter_lite_config.json",
        {
            "LiteBuildConfig": build,
            "FederatedExtensionAddon": {"extra_labextensions_path": [*map(str, extensions)]},
        },
    )
    done = subprocess.run(
        [sys.executable, "-m", "jupyterlite_core", "build"],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(tools)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(done.stdout)
    _hide_other_workers(site / LITE_FOLDER / "lab" / "index.html", work)
