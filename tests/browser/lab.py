"""A notebook open in real JupyterLab."""

import json
import secrets
from contextlib import contextmanager

from notebooks._source.jupyter import wait_for_kernel
from tests.browser.board import BoardOnPage

_NOTEBOOK = "window.jupyterapp.shell.currentWidget"
_KERNEL = f"{_NOTEBOOK}.sessionContext.session.kernel"
_PRELUDE = "import json, bonsai_widget as bonsai"


class Lab:
    """`show(code)` runs a cell and gives its board. `run` and `value` reach the kernel unseen."""

    def __init__(self, browser, server, path=None, before_load=None, **context):
        """Opens the notebook at `path`, or a new one. `context` goes to Playwright."""
        self.server = server
        self.path = path or self._new_notebook()
        context = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"} | context
        self.context = browser.new_context(**context)
        self.page = self.context.new_page()
        self.page.set_default_timeout(30_000)
        if before_load:
            before_load(self.page)
        workspace = f"lab/workspaces/{secrets.token_hex(4)}"
        self.page.goto(f"{server.address}/{workspace}/tree/{self.path}?token={server.token}")
        self.wait_for_kernel()
        if not path:
            self.prepare()

    def _new_notebook(self):
        name = f"bonsai-{secrets.token_hex(2)}.ipynb"
        cell = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        notebook = {
            "cells": [cell | {"id": f"cell-{n}", "source": ""} for n in range(3)],
            "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        (self.server.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
        return name

    def wait_for_kernel(self):
        wait_for_kernel(self.page)

    def prepare(self):
        """Import `bonsai` in a new kernel."""
        self.run(_PRELUDE)

    def command(self, name, **arguments):
        """Start one of JupyterLab's commands, without waiting for it."""
        self.page.evaluate("([n, a]) => { jupyterapp.commands.execute(n, a) }", [name, arguments])

    def run(self, code):
        """Run code in the kernel, and give what it printed. Its exception fails the test."""
        status, printed = self.page.evaluate(
            f"""async (code) => {{
                const future = {_KERNEL}.requestExecute({{code, store_history: false}});
                let printed = "";
                future.onIOPub = ({{content}}) => {{
                    printed += content.name === "stdout" ? content.text : content.traceback ?? "";
                }};
                return [(await future.done).content.status, printed];
            }}""",
            code,
        )
        assert status == "ok", printed
        return printed

    def wait_for_replies(self):
        """A board may draw a move before the kernel has it. The kernel answers in order."""
        self.run("pass")

    def value(self, expression):
        return json.loads(self.run(f"print(json.dumps({expression}))"))

    def start_cell(self, code, cell=0):
        """Put code in a cell and start it, without waiting."""
        self.page.evaluate(
            f"""([code, at]) => {{
                const notebook = {_NOTEBOOK}.content;
                notebook.widgets[at].model.outputs.clear();
                notebook.widgets[at].model.sharedModel.setSource(code);
                notebook.activeCellIndex = at;
                notebook.deselectAll();
            }}""",
            [code, cell],
        )
        self.command("notebook:run-cell")

    def show(self, expression, cell=0):
        """Run `board = expression` in a cell, and give the board that it shows."""
        self.start_cell(f"(board := {expression})", cell)
        return self.board(cell)

    def show_game(self, game, more="", cell=0):
        """Show a copy of a game of the test's. The kernel calls it `board.game`."""
        self.run(f"game = bonsai.Game.from_json({game.to_json()!r})")
        return self.show(f"bonsai.play(game{more and ', '}{more})", cell)

    def board(self, cell=0):
        root = self.page.locator(".jp-Notebook:visible .jp-Cell").nth(cell).locator(".bz-board")
        root.wait_for()
        return BoardOnPage(root)

    @contextmanager
    def previews(self, start):
        """After the block, wait until the page has the preview of a move that starts so."""
        self.page.evaluate(
            f"""(start) => {{
                window.previewed = false;
                const listen = (kernel, {{content}}) => {{
                    const reply = content.data?.content?.json ?? "{{}}";
                    const moves = Object.keys(JSON.parse(reply).previews ?? {{}});
                    if (!moves.some((move) => move.startsWith(start))) return;
                    kernel.iopubMessage.disconnect(listen);
                    setTimeout(() => (window.previewed = true));
                }};
                {_KERNEL}.iopubMessage.connect(listen);
            }}""",
            start,
        )
        yield
        self.page.wait_for_function("window.previewed")

    def reset(self):
        """Leave nothing of one test for the next."""
        self.page.evaluate(
            f"""async () => {{
                if (document.fullscreenElement) await document.exitFullscreen();
                document.querySelector(".bz-layer")?.close();
                for (const cell of {_NOTEBOOK}.content.widgets) cell.model.outputs?.clear();
            }}"""
        )
        self.wait_for_replies()
        # A board stores each move a moment later, even once it has gone. The event hurries that.
        self.page.evaluate(
            """() => {
                dispatchEvent(new Event("pagehide"));
                for (const key of Object.keys(localStorage))
                    if (key.startsWith("bonsai")) localStorage.removeItem(key);
            }"""
        )
        self.page.mouse.move(0, 0)

    def set_theme(self, dark):
        self.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
        light = str(not dark).lower()
        self.page.wait_for_selector(f'body[data-jp-theme-light="{light}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def reload(self):
        self.page.evaluate(f"{_NOTEBOOK}.context.save()")
        self.page.reload()
        self.wait_for_kernel()

    def close(self):
        self.page.evaluate(f"{_NOTEBOOK}?.sessionContext?.shutdown()")
        self.context.close()
