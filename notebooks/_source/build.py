"""Builds the notebooks from their sources: `make notebooks`, or `make notebooks ARGS="4 zh/4"`.

Each runs in a real JupyterLab, and its widgets and charts are replaced by still pictures.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode, v4
from playwright.sync_api import Locator, Page, sync_playwright

from bonsai_widget.cli.notebooks import BOARD_TEXT
from notebooks._source import jupyter
from notebooks._source.camera import PLOTLY, Camera
from notebooks._source.source import SOURCES, Source
from notebooks._source.studio import Studio

WIDGET = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def blank(source: Source) -> NotebookNode:
    """The notebook with no outputs and no pictures."""
    make: dict[str, Any] = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}
    cells = [make[cell.kind](cell.text, id=f"cell-{n}") for n, cell in enumerate(source.cells())]
    for cell, written in zip(cells, source.cells(), strict=True):
        if written.is_folded:
            cell.metadata["jupyter"] = {"source_hidden": True}
    notebook: NotebookNode = v4.new_notebook(cells=cells, metadata=_METADATA)
    return notebook


def _drawn_widget(cell: Locator, text: str) -> Locator:
    """A cell's board, or its dashboard once the board and the chart in that are drawn."""
    board = cell.locator(".bz-board")
    if text.startswith(BOARD_TEXT):
        return board
    board.wait_for()
    cell.locator(".js-plotly-plot .main-svg").first.wait_for()
    return cell.locator(".jp-OutputArea-output").first


def _still_outputs(
    cell: Locator, outputs: list[dict[str, Any]], still: str | None, studio: Studio
) -> Iterator[NotebookNode]:
    printed = [output for output in outputs if output.get("name") == "stdout"]
    if printed:
        yield v4.new_output("stream", text="".join(output["text"] for output in printed))
    for output in (output for output in outputs if output not in printed):
        if "data" not in output:
            raise RuntimeError(f"A cell failed or warned: {output.get('evalue', output)}")
        data = output["data"]
        if WIDGET in data:
            picture = studio.widget(_drawn_widget(cell, data["text/plain"]), still)
            data = {"image/png": picture, "text/plain": data["text/plain"]}
        elif spec := data.get(PLOTLY):
            title = spec["layout"]["title"]["text"].split("<br>")[0]
            data = {"image/png": studio.chart(spec), "text/plain": title}
        if any(data.values()):  # a progress bar leaves an empty output
            yield v4.new_output("display_data", data)


def _illustrated(source: Source, page: Page, studio: Studio) -> NotebookNode:
    """Run the notebook that is open on the page, and give it with its pictures."""
    notebook, ran = blank(source), jupyter.run_all(page)
    for number, (cell, written) in enumerate(zip(notebook.cells, source.cells(), strict=True)):
        if written.kind == "code":
            shown = page.locator(".jp-Notebook:visible .jp-Cell").nth(number)
            cell.outputs = [*_still_outputs(shown, ran[number]["outputs"], written.still, studio)]
        elif names := re.findall(r"\(attachment:(\S+)\.png\)", written.text):
            cell.attachments = {f"{n}.png": {"image/png": studio.illustration(n)} for n in names}
    return notebook


def main(names: Sequence[str]) -> None:
    """Build the notebooks whose paths start with one of the names, or all of them."""
    chosen = [source for source in SOURCES if source.name.startswith(tuple(names) or "")]
    if not chosen:
        sys.exit(f"The notebooks are: {', '.join(source.name for source in SOURCES)}")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        chromium = os.environ.get("BONSAI_CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        with jupyter.jupyter_lab(Path(home)) as (address, token, folder), Camera(browser) as camera:
            for source in chosen:
                name = source.name.replace("/", "-")
                nbformat.write(blank(source), folder / name)
                page = browser.new_page(viewport={"width": 1366, "height": 768}, locale="en-GB")
                page.goto(f"{address}/lab/tree/{name}?reset&token={token}")
                jupyter.wait_for_kernel(page)
                studio = Studio(browser, camera, source)
                text = nbformat.writes(_illustrated(source, page, studio))
                studio.close()
                page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
                page.close()
                source.path.write_bytes(f"{text}\n".encode())
                print(f"{source.name}: {source.path.stat().st_size // 1000} KB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
