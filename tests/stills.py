"""Still pictures of plotly charts, for notebooks that are read with no kernel.

    with Camera() as camera:
        svg = camera.svg(figure)
        add_stills(notebook, camera)  # an executed notebook, as a dict

`python -m tests.stills NOTEBOOK...` does the latter to files. It needs playwright and a Chromium,
and no network: the JavaScript is the copy inside the plotly package.
"""

import json
import re
import sys
from hashlib import sha256
from pathlib import Path

from playwright.sync_api import sync_playwright
from plotly.offline import get_plotlyjs

from tests import chromium

PLOTLY = "application/vnd.plotly.v1+json"
WIDTH = 820


class Camera:
    """Pass a playwright `browser` where one is running already."""

    def __init__(self, browser=None):
        self._browser = browser
        self._playwright = None

    def __enter__(self):
        if self._browser is None:
            self._playwright = sync_playwright().start()
            try:
                self._browser = chromium.launch(self._playwright)
            except BaseException:
                self._playwright.stop()
                raise
        self._page = self._browser.new_page()
        self._page.add_script_tag(content=get_plotlyjs())
        return self

    def __exit__(self, *_):
        self._page.close()
        if self._playwright:
            self._browser.close()
            self._playwright.stop()

    def svg(self, figure, width=WIDTH):
        """A figure, or its JSON as a dict, as an SVG document that is the same on each run."""
        spec = figure if isinstance(figure, dict) else json.loads(figure.to_json())
        height = spec.get("layout", {}).get("height", 450)
        svg = self._page.evaluate(
            """async ([{data, layout}, width, height]) => {
                const url = await Plotly.toImage({data, layout}, {format: "svg", width, height});
                return decodeURIComponent(url.slice(url.indexOf(",") + 1));
            }""",
            [spec, width, height],
        )
        # plotly's ids are random. Ids are page-wide, so these come from the figure.
        own = sha256(json.dumps(spec, sort_keys=True).encode()).hexdigest()[:6]
        svg = svg.replace(re.search(r'id="defs-(\w+)"', svg)[1], own)
        svg = re.sub(r'(<\w+)((?: [\w:-]+="[^"]*")+)', _tidy_tag, svg)
        while (smaller := re.sub(r"<g/>|<g></g>", "", svg)) != svg:
            svg = smaller
        return re.sub(r' style="[^"]*"|(?=>)', ' style="max-width:100%;height:auto"', svg, count=1)


def _tidy_tag(found):
    """Without plotly's bookkeeping, and in a fixed order, which the browser doesn't keep."""
    attributes = re.findall(r' [\w:-]+="[^"]*"', found[2])
    kept = [one for one in attributes if not one.startswith((" class=", " data-"))]
    return found[1] + "".join(sorted(kept))


def add_stills(notebook, camera, keep_live=False):
    """Put a still in place of each plotly output.

    With `keep_live` the chart's data stays too: JupyterLab then draws the live chart, and a code
    host the still. The copy of plotly.js that some renderers leave is dropped in either case.
    """
    for cell in notebook["cells"]:
        outputs = cell.get("outputs", [])
        outputs[:] = [output for output in outputs if not _is_loader(output)]
        for output in outputs:
            if spec := output.get("data", {}).get(PLOTLY):
                title = spec.get("layout", {}).get("title", {}).get("text", "").split("<br>")[0]
                still = {"image/svg+xml": camera.svg(spec), "text/plain": title}
                output["data"] = still | ({PLOTLY: spec} if keep_live else {})


def _is_loader(output):
    data = output.get("data", {})
    return PLOTLY not in data and "window.PlotlyConfig" in "".join(data.get("text/html", ""))


if __name__ == "__main__":
    with Camera() as camera:
        for path in map(Path, sys.argv[1:]):
            notebook = json.loads(path.read_bytes())
            add_stills(notebook, camera)
            text = json.dumps(notebook, indent=1, ensure_ascii=False)
            path.write_bytes(f"{text}\n".encode())
