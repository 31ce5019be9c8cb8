"""Gives the server that `bonsai` starts a configuration of its own.

The user's Jupyter config could take away the token, or change the address, the folder or the
kernel, under many names. So none of it is read, rather than each name being overridden.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import kernel

# These variables only say where Jupyter keeps data, such as the key that signs trusted notebooks.
_KEPT_VARIABLES = {
    "JUPYTER_DATA_DIR",
    "JUPYTER_PATH",
    "JUPYTER_PLATFORM_DIRS",
    "JUPYTER_RUNTIME_DIR",
}
_SERVER_EXTENSIONS = "jupyter_server_config.d"
_LAB_LOCALES = {"zh": "zh_CN"}


def users_lab_settings() -> Path:
    """Where the user's own JupyterLab keeps its theme, keys and so on."""
    from jupyter_core.paths import jupyter_config_dir

    chosen = os.environ.get("JUPYTERLAB_SETTINGS_DIR")
    return Path(chosen or Path(jupyter_config_dir(), "lab", "user-settings"))


def write_lab_settings(folder: Path, users: Path, language: str) -> None:
    """Settings that begin as a copy of the user's, so that setting the language spares those."""
    # Other makers' extensions may keep passwords in their settings, and a folder may be shared.
    own, theirs = folder / "@jupyterlab", users / "@jupyterlab"
    if theirs.is_dir() and not own.exists():
        shutil.copytree(theirs, own, copy_function=shutil.copyfile)
    file = own / "translation-extension" / "plugin.jupyterlab-settings"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({"locale": _LAB_LOCALES.get(language, language)}), encoding="utf-8")


@contextmanager
def own_config() -> Iterator[Path]:
    """A temporary folder: Jupyter's only source of config, and its first of kernels and extensions.

    This changes the process's environment, which Jupyter reads as it is imported.
    """
    from jupyter_core.paths import jupyter_config_dir, jupyter_config_path

    for name in os.environ.keys() - _KEPT_VARIABLES:
        if name.startswith("JUPYTER"):
            del os.environ[name]
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    installed = [path for path in jupyter_config_path() if path != jupyter_config_dir()]
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    folder = Path(jupyter_config_dir())  # with that variable, a new and empty one
    search = [str(folder), os.environ.get("JUPYTER_PATH")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, search))
    try:
        folder.mkdir(0o700, exist_ok=True)  # a second call in one process gets the same name
        (folder / "migrated").touch()  # or Jupyter would copy in the config of an old IPython
        # An installed extension's half in the page still loads, and needs its half in the server.
        (folder / _SERVER_EXTENSIONS).mkdir()
        for path in reversed(installed):
            for extension in Path(path, _SERVER_EXTENSIONS).glob("*.json"):
                shutil.copyfile(extension, folder / _SERVER_EXTENSIONS / extension.name)
        _write_kernel(folder / "kernels" / "python3")
        yield folder
    finally:
        # Windows won't remove a folder while a kernel is still leaving it.
        shutil.rmtree(folder, ignore_errors=True)


def _write_kernel(folder: Path) -> None:
    """Register this Python as a kernel with no notebook folder on its path: see kernel.py."""
    command = [sys.executable, "-P", "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    spec = {
        "argv": [*command, "--InteractiveShellApp.ignore_cwd=True", f"--ext={kernel.__name__}"],
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "metadata": {"debugger": True},
    }
    folder.mkdir(parents=True)
    (folder / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
