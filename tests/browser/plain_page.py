"""The plain page, with a session in the test's process behind it. Each load starts a new one."""

import json
import subprocess
from pathlib import Path

from bonsai_widget.hosts.plain_page import FILES, page_html
from bonsai_widget.hosts.updates import Updates
from bonsai_widget.session.session import Session
from tests.browser.board import BoardOnPage

#: Playwright answers for it, so nothing listens there. It is plain HTTP, which has no clipboard.
SITE = "http://bonsai.test/games/"

_HOST = """
import { mount } from "./src/page/mount.jsx";
import { TextTransport } from "./src/transports/text.js";
mount(async (assets) => {
  const send = (text) => window.toSession(text).then((update) => transport.hear(update));
  const transport = new TextTransport(await assets, { name: "kernel", send, status: () => "open" });
  await send(null);
  return transport;
});
"""
_BUILD = f"""
import {{ build }} from "esbuild";
import {{ OPTIONS }} from "./bundle.js";
await build({{ ...OPTIONS, stdin: {{ contents: {json.dumps(_HOST)}, resolveDir: "." }} }});
"""


def page_files():
    command = ["node", "--input-type=module", "--eval", _BUILD]
    script = subprocess.check_output(command, cwd=Path(__file__).parents[2] / "js")
    files = {name: FILES[name]() for name in ("assets.json", "board.css", "icon.svg")}
    return files | {"host.js": script, "": page_html("host.js").encode()}


class PlainPage(BoardOnPage):
    def __init__(self, browser, files, fragment="", **context):
        usual = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB"}
        self.context = browser.new_context(**usual | {"reduced_motion": "reduce"} | context)
        self._files = files
        self.context.route("**/*", self._serve)
        self.context.expose_function("toSession", self._hear)
        page = self.context.new_page()
        super().__init__(page.locator(".bz-board"))
        page.goto(SITE + fragment)

    def _serve(self, route):
        name = route.request.url.removeprefix(SITE).partition("?")[0]
        kinds = {"": "text/html", "host.js": "text/javascript", "board.css": "text/css"}
        route.fulfill(body=self._files[name], content_type=kinds.get(name))

    def _hear(self, text):
        if text is None:
            self.session, self._updates = Session(), Updates()
            return self._updates.text(self.session.view())
        reply, view = self.session.receive(json.loads(text))
        return self._updates.text(view, reply)

    @property
    def game(self):
        return self.session.screen.game

    def wait_for(self, screen):
        self.page.locator(f'.bz-board[data-screen="{screen}"]').wait_for()

    def wait_for_address(self, start):
        self.page.wait_for_function("(start) => location.hash.startsWith(start)", arg=start)
