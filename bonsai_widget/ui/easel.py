"""The place below a board where its charts go."""

import json

import ipywidgets

from .screens.screen import Draw

_CONFIG = {"config": {"displayModeBar": False, "responsive": True}}


class Easel:
    """Plain figures in an `Output`: a `FigureWidget` would delay the board's first paint."""

    def __init__(self, board: ipywidgets.DOMWidget) -> None:
        self._board = board
        self._draw: Draw | None = None
        self._widgets: list[ipywidgets.DOMWidget] = []

    def put_up(self) -> str:
        """The model id of a layout that holds the board and its charts."""
        if not self._widgets:
            output = ipywidgets.Output()
            box = ipywidgets.VBox([self._board, output])
            self._widgets = [output, box.add_class("bz-with-charts")]
        return str(self._widgets[-1].model_id)

    def translate(self, language: str) -> None:
        self.show(self._draw, language)

    def show(self, draw: Draw | None, language: str) -> None:
        self._draw = draw
        if self._widgets:
            self._widgets[0].outputs = tuple(
                {
                    "output_type": "display_data",
                    "data": {
                        "application/vnd.plotly.v1+json": json.loads(figure.to_json()) | _CONFIG
                    },
                    "metadata": {},
                }
                for figure in (draw(language) if draw else ())
            )

    def close(self) -> None:
        for widget in self._widgets:
            widget.layout.close()
            widget.close()
        self._widgets = []
