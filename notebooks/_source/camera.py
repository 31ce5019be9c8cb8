"""Still pictures of plotly charts, for notebooks that are read with no kernel.

It needs no network: the JavaScript is the copy inside the plotly package.
"""

import json
from typing import Any, Self

from playwright.sync_api import Browser
from plotly.graph_objects import Figure
from plotly.offline import get_plotlyjs

PLOTLY = "application/vnd.plotly.v1+json"
WIDTH = 820


class Camera:
    """A page of the given Playwright browser, open for the length of a `with` block."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def __enter__(self) -> Self:
        self._page = self._browser.new_page()
        self._page.add_script_tag(content=get_plotlyjs())
        return self

    def __exit__(self, *_: object) -> None:
        self._page.close()

    def svg(self, figure: Figure | dict[str, Any], width: int = WIDTH) -> str:
        """A figure, or its JSON as a dict, as an SVG document."""
        spec = figure if isinstance(figure, dict) else json.loads(figure.to_json())
        height = spec.get("layout", {}).get("height", 450)
        svg: str = self._page.evaluate(
            """async ([{data, layout}, width, height]) => {
                const url = await Plotly.toImage({data, layout}, {format: "svg", width, height});
                return decodeURIComponent(url.slice(url.indexOf(",") + 1));
            }""",
            [spec, width, height],
        )
        return svg
