"""A table that prints in a terminal and shows in a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from ...engine.text import width
from .labels import short_names


@dataclass(frozen=True, slots=True, repr=False)
class Table:
    """Rows of text, each led by a name that may be a user's."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str

    def _cells(self) -> list[list[str]]:
        names = short_names([row[0] for row in self.rows])
        return [[name, *row[1:]] for name, row in zip(names, self.rows, strict=True)]

    def __repr__(self) -> str:
        rows = [list(self.head), *self._cells()]
        widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
        lines = []
        for row in rows:
            gaps = [" " * (most - width(cell)) for cell, most in zip(row, widths, strict=True)]
            figures = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
            lines.append("  ".join([row[0] + gaps[0], *figures]))
        return "\n".join([self.caption, *lines, self.note])

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Sequence[str]) -> str:
            rest = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells[1:])
            return f'<tr><th style="text-align:left">{escape(cells[0])}</th>{rest}</tr>'

        body = "".join(line("td", row) for row in self._cells())
        note = escape(self.note).replace("\n", "<br>")
        # The classes keep MathJax from reading dollar signs in a name.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(self.caption)}</b></p>'
            f'<table style="margin-left:0"><thead>{line("th", self.head)}</thead>'
            f"<tbody>{body}</tbody></table><p><small>{note}</small></p></div>"
        )
