"""What the launchers serve, and where they send the browser, whatever the user's Jupyter config."""

import json
import os
import sys
from contextlib import contextmanager, suppress
from urllib.parse import parse_qs, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import psutil
import pytest

from bonsai_widget.cli.notebooks import START
from notebooks._source.jupyter import running
from tests.browser.server import status_without_token
from tests.hosts.server.redirects import led_to
from tests.hosts.server.remote import Remote

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in browser is a shell script")

SERVER = {
    "ip": "127.0.0.2",
    "token": "",
    "password": "sha1:00:00",
    "base_url": "/elsewhere/",
    "default_url": "/tree",
    "custom_display_url": "http://127.0.0.2:1/",
    "preferred_dir": "/nowhere",
    "certfile": "/nowhere.pem",
    "open_browser": False,
    "jpserver_extensions": {"jupyterlab": False},
}
CONFIG = {
    **dict.fromkeys(("ServerApp", "NotebookApp", "LabApp"), SERVER),
    "IdentityProvider": {"token": ""},
    "ContentsManager": {"root_dir": "/", "preferred_dir": "/nowhere"},
    "MappingKernelManager": {"root_dir": "/nowhere"},
}
LAB_SETTINGS = {
    "apputils-extension/themes": '{"theme": "JupyterLab Dark"}',
    "translation-extension/plugin": '{"locale": "en"}',
}
FILES = [f"jupyter{app}_config" for app in ("", "_server", "_lab", "_notebook")]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return str(path)


def places_that_others_can_read(key, home):
    """Those with the key, of our processes' arguments and the files but for the terminal's text."""
    commands = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            commands.append(" ".join(process.cmdline()))
    assert any("bonsai_widget" in command for command in commands)
    files = [path for path in home.rglob("*") if path.is_file() and path.name != "server.log"]
    return [command for command in commands if key in command] + [
        path for path in files if path.stat().st_mode & 0o077 and key.encode() in path.read_bytes()
    ]


@contextmanager
def launched(home, *options):
    """`bonsai`, for a user with all that config. Gives the address that the browser is led to."""
    config, data = home / "config", home / "data"
    for folder in (home, config, home / "more-config"):
        for name in FILES:
            write(folder / f"{name}.json", json.dumps(CONFIG))
            write(folder / f"{name}.py", "import os; os._exit(1)")
    write(config / "jupyter_server_config.d/off.json", json.dumps({"ServerApp": SERVER}))
    write(home / "ipython/profile_default/ipython_notebook_config.py", "c.NotebookApp.token = ''")
    write(data / "kernels/python3/kernel.json", '{"argv": ["false"], "language": "python"}')
    for plugin, settings in LAB_SETTINGS.items():
        write(config / f"lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings", settings)
    browser = write(home / "browser", f'#!/bin/sh\necho "$1" >> "{home}/opened"')
    (home / "browser").chmod(0o755)
    (home / "temporary").mkdir()
    variables = os.environ | {
        "BROWSER": browser,
        "TMPDIR": str(home / "temporary"),
        "IPYTHONDIR": str(home / "ipython"),
        "JUPYTER_CONFIG_DIR": str(config),
        "JUPYTER_CONFIG_PATH": str(home / "more-config"),
        "JUPYTER_DATA_DIR": str(data),
        "JUPYTER_PATH": str(data),
        "JUPYTER_RUNTIME_DIR": str(home),  # unlike its usual one, open to all
        "JUPYTER_PREFER_ENV_PATH": "0",
        "JUPYTER_TOKEN": "",
        "JUPYTER_TOKEN_FILE": write(home / "token", ""),
        "JUPYTER_PORT_RETRIES": "none",
        "JUPYTERLAB_DIR": str(home / "nowhere"),
    }

    def address(_):
        opened = home / "opened"
        return opened.exists() and opened.read_text(encoding="utf-8")

    def users_files():
        return {path: path.read_bytes() for path in config.rglob("*") if path.is_file()}

    before = users_files()
    command = [sys.executable, "-m", "bonsai_widget", "--port=0", *options]
    with running(command, address, home, variables, home) as given:
        assert given.startswith("http://127.0.0.1:")
        ticket = given.strip()
        with_key = led_to(ticket)
        (key,) = parse_qs(urlsplit(with_key).query)["token"]
        assert led_to(ticket) == with_key.removesuffix(f"token={key}")[:-1]
        yield with_key
        assert key not in ticket
        assert places_that_others_can_read(key, home) == []
    assert with_key in (home / "server.log").read_text(encoding="utf-8")
    assert users_files() == before
    assert list((home / "temporary").iterdir()) == []


def fetch(address, path=None, data=None):
    """Gives the path that the request ended at, and its text."""
    parts = urlsplit(address)
    url = parts._replace(path=path or parts.path).geturl()
    with build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(url, data, 120) as answer:
        return urlsplit(answer.url).path, answer.read().decode()


def test_jupyterlab_ignores_the_users_config_and_opens_the_start_notebook(tmp_path):
    with launched(tmp_path, "--folder=mine", "--language=zh") as address:
        assert fetch(address)[0] == f"/lab/tree/zh/{START}"
        assert status_without_token(address, "/api/contents") == 403
        files = json.loads(fetch(address, "/api/contents")[1])["content"]
        assert START in [file["name"] for file in files]
        kernels = json.loads(fetch(address, "/api/kernelspecs")[1])["kernelspecs"]
        assert kernels["python3"]["spec"]["argv"][0] == sys.executable
        assert fetch(address, "/api/terminals")[1] == "[]"  # an installed extension
        assert "id" in json.loads(fetch(address, "/api/kernels", b"{}")[1])  # a child process

        expected = {"apputils-extension:themes": "Dark", "translation-extension:plugin": "zh_CN"}
        for plugin, setting in expected.items():
            answer = json.loads(fetch(address, f"/lab/api/settings/@jupyterlab/{plugin}")[1])
            assert setting in answer["raw"]
        assert json.loads(fetch(address, "/lab/api/translations/zh_CN")[1])["data"]["jupyterlab"]


def test_the_app_opens_the_board_even_with_no_folder_for_games(tmp_path):
    (tmp_path / "a-file").touch()
    with launched(tmp_path, "--app", "--folder=a-file", "--language=en") as address:
        assert "Can't keep games in" in (tmp_path / "server.log").read_text(encoding="utf-8")
        assert "app.js" in fetch(address)[1]
        with Remote(address) as owner:
            owner.open("#play?players=me,me")
            owner.play("cultivate")
            refusal = owner.send("open-link", text="#play?players=me,friend")["refusal"]
            assert "need a folder" in refusal["en"]
