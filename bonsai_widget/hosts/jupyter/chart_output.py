"""The place below a board where its charts go."""

import html
import json
from typing import Any

import ipywidgets

from ...session.screens.screen import CHART_CONFIG, Charts


class ChartOutput:
    """Plain figures in an `Output`: a `FigureWidget` would delay the board's first paint."""

    def __init__(self, board: ipywidgets.DOMWidget) -> None:
        self._board = board
        self._shown: tuple[Charts | None, str] = None, ""
        self._widgets: list[ipywidgets.DOMWidget] = []

    def model_id(self) -> str:
        """The id of a layout that holds the board and its charts."""
        if not self._widgets:
            output = ipywidgets.Output()
            box = ipywidgets.VBox([self._board, output])
            self._widgets = [output, box.add_class("bz-with-charts")]
        return str(self._widgets[-1].model_id)

    def show(self, charts: Charts | None, language: str) -> None:
        if self._widgets and (charts, language) != self._shown:
            self._shown = charts, language
            self._widgets[0].outputs = tuple(
                {"output_type": "display_data", "data": _formats(figure), "metadata": {}}
                for figure in (charts(language) if charts else ())
            )

    def close(self) -> None:
        for widget in self._widgets:
            widget.layout.close()
            widget.close()
        self._widgets = []


def _formats(figure: Any) -> dict[str, object]:
    """Plotly's own format, and a page for hosts that can't draw it, such as Colab and Notebook 6.

    The page fetches plotly.js. It is in a frame, where its scripts are sure to run in order.
    """
    page = figure.to_html(include_plotlyjs="cdn", full_html=False, config=CHART_CONFIG)
    source = html.escape(f'<body style="margin:0">{page}</body>')
    size = f'width="100%" height="{figure.layout.height}" style="border:0"'
    return {
        "application/vnd.plotly.v1+json": json.loads(figure.to_json()) | {"config": CHART_CONFIG},
        "text/html": f'<iframe {size} srcdoc="{source}"></iframe>',
    }
