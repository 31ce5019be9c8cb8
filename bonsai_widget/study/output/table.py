"""A table that prints in a terminal and shows in a notebook."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

from ...engine.parsing.text import width
from .labels import short_names


@dataclass(frozen=True, slots=True, repr=False)
class TextTable:
    """A table whose rows are a name and then figures, or figures and then words."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str
    #: How many of the last columns hold words. With none, the first holds a name.
    words: int = 0
    #: The numbers of the rows that stand out.
    bold: Collection[int] = ()

    def _cells(self) -> Sequence[Sequence[str]]:
        if self.words:
            return self.rows
        names = short_names([row[0] for row in self.rows])
        return [[name, *row[1:]] for name, row in zip(names, self.rows, strict=True)]

    def _is_figure(self, column: int) -> bool:
        return column < len(self.head) - self.words if self.words else column > 0

    def __repr__(self) -> str:
        """The table as text. Words are too long for columns, so all but the first get own lines."""
        count, rows = len(self.head) - max(self.words - 1, 0), self._cells()
        widths = [max(width(row[n]) for row in (self.head, *rows)) for n in range(count)]
        indent, lines = " " * sum(most + 2 for most in widths[:-1]), [self.caption]
        for row in (self.head[:count], *rows):
            gaps = [" " * (most - width(cell)) for most, cell in zip(widths, row, strict=False)]
            cells = [
                gap + row[n] if self._is_figure(n) else row[n] + gap for n, gap in enumerate(gaps)
            ]
            lines.append("  ".join(cells).rstrip())
            more = zip(self.head[count:], row[count:], strict=False)
            lines += [f"{indent}{name}: {cell}" for name, cell in more if cell]
        return "\n".join([*lines, self.note])

    def _repr_html_(self) -> str:
        def cell(text: str, column: int, is_head: bool) -> str:
            tag = "th" if is_head or not (column or self.words) else "td"
            side = "right" if self._is_figure(column) else "left"
            return f'<{tag} style="text-align:{side}">{escape(text)}</{tag}>'

        def line(cells: Sequence[str], is_head: bool = False, is_bold: bool = False) -> str:
            inner = "".join(cell(text, n, is_head) for n, text in enumerate(cells))
            return f'<tr style="font-weight:bold">{inner}</tr>' if is_bold else f"<tr>{inner}</tr>"

        body = "".join(line(row, is_bold=n in self.bold) for n, row in enumerate(self._cells()))
        note = escape(self.note).replace("\n", "<br>")
        # The classes keep MathJax from reading dollar signs in a name.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(self.caption)}</b></p>'
            f'<table style="margin-left:0"><thead>{line(self.head, is_head=True)}</thead>'
            f"<tbody>{body}</tbody></table><p><small>{note}</small></p></div>"
        )
