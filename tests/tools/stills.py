"""Still pictures of plotly charts, for notebooks that are read with no kernel.

It needs no network: the JavaScript is the copy inside the plotly package.
"""

import json
import re
from hashlib import sha256

from plotly.offline import get_plotlyjs

PLOTLY = "application/vnd.plotly.v1+json"
WIDTH = 820


class Camera:
    """A page of the given Playwright browser, open for the length of a `with` block."""

    def __init__(self, browser):
        self._browser = browser

    def __enter__(self):
        self._page = self._browser.new_page()
        self._page.add_script_tag(content=get_plotlyjs())
        return self

    def __exit__(self, *_):
        self._page.close()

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
