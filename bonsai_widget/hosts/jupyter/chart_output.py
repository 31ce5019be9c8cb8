"""The place below a board where its charts go."""

import json

import ipywidgets

from ...session.screens.screen import Charts

_CONFIG = {"config": {"displayModeBar": False, "responsive": True}}


class ChartOutput:
    """Plain figures in an `Output`: a `FigureWidget` would delay the board's first paint."""

    def __init__(self, board: ipywidgets.DOMWidget) -> None:
        self._board = board
        self._shown: tuple[Charts | None, str] = None, ""
        self._widgets: list[ipywidgets.DOMWidget] = []

    def model_id(self) -> str:
        """That of a layout that holds the board and its charts."""
        if not self._widgets:
            output = ipywidgets.Output()
            box = ipywidgets.VBox([self._board, output])
            self._widgets = [output, box.add_class("bz-with-charts")]
        return str(self._widgets[-1].model_id)

    def show(self, charts: Charts | None, language: str) -> None:
        if self._widgets and (charts, language) != self._shown:
            self._shown = charts, language
            self._widgets[0].outputs = tuple(
                {
                    "output_type": "display_data",
                    "data": {
                        "application/vnd.plotly.v1+json": json.loads(figure.to_json()) | _CONFIG
                    },
                    "metadata": {},
                }
                for figure in (charts(language) if charts else ())
            )

    def close(self) -> None:
        for widget in self._widgets:
            widget.layout.close()
            widget.close()
        self._widgets = []
