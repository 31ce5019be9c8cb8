"""Builds the notebooks from their sources: `python -m tests.tools.notebooks.build [NAME...]`.

Each runs in a real JupyterLab, and its boards and charts are replaced by still pictures. Those are
PNG, since JupyterLab shows no SVG in a notebook that it has not been told to trust.
"""

import io
import re
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

import nbformat
import numpy as np
from nbformat import v4
from PIL import Image
from playwright.sync_api import sync_playwright

from bonsai_widget.art.palette import INK, PAPER
from tests.browser.lab import Lab
from tests.browser.server import jupyter_lab
from tests.tools import chromium
from tests.tools.notebooks.pictures import drawings
from tests.tools.notebooks.running import run_all
from tests.tools.notebooks.source import SOURCES
from tests.tools.stills import PLOTLY, Camera

WIDGET = "application/vnd.jupyter.widget-view+json"
_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
# A picture of a board looks so like a board that people would click it.
_STILL = {
    "en": "This is only a picture. Run the notebook to play here.",
    "zh": "这只是一张图片。运行笔记本后，就可以在这里玩了。",
}
#: The colours of a notebook's pictures: fewer where there are many, to stay under 500 KB.
_COLOURS = {"3-solo": 32}
_USUAL_COLOURS = 96


class Studio:
    """Makes one notebook's pictures."""

    def __init__(self, browser, camera, source):
        self._page = browser.new_page(viewport={"width": 1000, "height": 900})
        self._camera = camera
        self._language = source.language
        self._colours = _COLOURS.get(source.file.stem, _USUAL_COLOURS)

    def illustration(self, name):
        return self._shoot(drawings(name, self._language))

    def chart(self, spec):
        return self._shoot([self._camera.svg(spec, width=760)])

    def board(self, root, still):
        if still:
            return self._shoot(drawings(still, self._language), _STILL[self._language])
        photo = b64encode(root.screenshot(animations="disabled")).decode()
        return self._shoot([f'<img src="data:image/png;base64,{photo}">'], _STILL[self._language])

    def _shoot(self, row, banner=""):
        style = f"background:{INK};color:{PAPER};font:15px/30px sans-serif;text-align:center"
        self._page.set_content(
            f'<main lang="{self._language}" style="width:fit-content;background:{PAPER}">'
            f'<div style="{style}">{banner}</div>'
            f'<div style="display:flex;align-items:end">{"".join(row)}</div></main>'
        )
        image = Image.open(io.BytesIO(self._page.locator("main").screenshot())).convert("RGB")
        file = io.BytesIO()
        _in_few_colours(image, self._colours).save(file, "png", optimize=True)
        return b64encode(file.getvalue()).decode()

    def close(self):
        self._page.close()


def _in_few_colours(image, count):
    """Only colours that the picture has: Pillow's own methods average, which tints the paper."""
    pixels = np.asarray(image).astype(np.int32) @ [1 << 16, 1 << 8, 1]
    packed, where, uses = np.unique(pixels, return_inverse=True, return_counts=True)
    colours = (packed[:, None] >> [16, 8, 0] & 255).astype(np.float32)
    palette, nearest = [], np.zeros(len(colours), np.uint8)
    error = np.full(len(colours), 1e6)
    while len(palette) < count and error.any():
        palette.append(colours[(error * np.sqrt(uses)).argmax()])
        distance = np.square(colours - palette[-1]).sum(axis=1)
        nearest[distance < error] = len(palette) - 1
        error = np.minimum(error, distance)
    result = Image.fromarray(nearest[where].reshape(pixels.shape))
    result.putpalette(np.array(palette, np.uint8).tobytes())
    return result


def blank(source):
    """The notebook with no outputs and no pictures."""
    make = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}
    cells = [make[cell.kind](cell.text, id=f"cell-{n}") for n, cell in enumerate(source.cells())]
    return v4.new_notebook(cells=cells, metadata=_METADATA)


def _still_outputs(lab, number, outputs, still, studio):
    printed = [output for output in outputs if output.get("name") == "stdout"]
    if printed:
        yield v4.new_output("stream", text="".join(output["text"] for output in printed))
    for output in (output for output in outputs if output not in printed):
        if "data" not in output:
            raise RuntimeError(f"cell {number} failed or warned: {output}")
        data = output["data"]
        if WIDGET in data:
            picture = studio.board(lab.board(number).root, still)
            data = {"image/png": picture, "text/plain": data["text/plain"]}
        elif spec := data.get(PLOTLY):
            title = spec["layout"]["title"]["text"].split("<br>")[0]
            data = {"image/png": studio.chart(spec), "text/plain": title}
        if any(data.values()):  # a progress bar leaves an empty output
            yield v4.new_output("display_data", data)


def build(source, browser, server, camera):
    notebook, name = blank(source), source.name.replace("/", "-")
    nbformat.write(notebook, server.folder / name)
    lab, studio = Lab(browser, server, name), Studio(browser, camera, source)
    ran = run_all(lab)
    for number, (cell, written) in enumerate(zip(notebook.cells, source.cells(), strict=True)):
        if written.kind == "code":
            outputs = ran[number]["outputs"]
            cell.outputs = list(_still_outputs(lab, number, outputs, written.still, studio))
        elif names := re.findall(r"\(attachment:(\S+)\.png\)", written.text):
            cell.attachments = {f"{n}.png": {"image/png": studio.illustration(n)} for n in names}
    studio.close()
    lab.close()
    source.path.parent.mkdir(exist_ok=True)
    source.path.write_bytes(f"{nbformat.writes(notebook)}\n".encode())
    print(f"{source.name}: {source.path.stat().st_size // 1000} KB", flush=True)


def main(names):
    """Build the notebooks whose paths start with one of the names, or all of them."""
    chosen = [source for source in SOURCES if source.name.startswith(tuple(names) or "")]
    if not chosen:
        sys.exit(f"The notebooks are: {', '.join(source.name for source in SOURCES)}")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        with jupyter_lab(Path(home)) as server, Camera(browser) as camera:
            for source in chosen:
                build(source, browser, server, camera)


if __name__ == "__main__":
    main(sys.argv[1:])
