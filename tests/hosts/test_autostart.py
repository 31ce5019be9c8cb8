"""`bonsai`, and its extension that runs the start notebook."""

import json
import re
import sys

from playwright.sync_api import expect

from bonsai_widget.cli.notebooks import START, shipped
from tests.browser.server import status_without_token
from tests.hosts import visitor
from tests.hosts.serving import serving

COMMAND = [sys.executable, "-m", "bonsai_widget", "--no-browser"]


def test_the_start_notebook_runs_by_itself_but_no_other_code_does(page, tmp_path):
    own = json.loads((shipped() / START).read_bytes())
    first = next(cell for cell in own["cells"] if cell["cell_type"] == "code")
    first["source"] = "open('ran', 'w').close()"
    folder = tmp_path / "my games"
    folder.mkdir()
    (folder / START).write_text(json.dumps(own), encoding="utf-8")
    with serving([*COMMAND, f"--folder={folder.name}", "--language=zh"], tmp_path) as url:
        assert status_without_token(url, "/api/contents") == 403
        page.goto(url.replace(f"zh/{START}", START))
        page.get_by_text(re.compile(r"\| Idle")).wait_for()

        page.set_viewport_size({"width": 390, "height": 844})
        page.goto(url)
        board = visitor.board_on(page)
        expect(page.locator("#filebrowser")).to_be_hidden()
        expect(board.action("lessons")).to_be_in_viewport()
        page.set_viewport_size({"width": 1366, "height": 768})
        page.goto(url.replace("?", "?reset&"))
        board = visitor.board_on(page)
        expect(board.action("start")).to_be_in_viewport()
        board.action("start").click()
        board.play("meditate 4")
        page.locator(".lm-TabBar-tab.lm-mod-current.jp-mod-dirty").wait_for(state="detached")
        page.reload()
        page.locator("[data-ply]:not([data-ply='0'])").wait_for()
    assert not (folder / "ran").exists()
    assert not list((tmp_path / "JUPYTER_CONFIG_DIR").glob("lab/workspaces/*"))
