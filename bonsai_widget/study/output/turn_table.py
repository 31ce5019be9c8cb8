"""A table of turns: a few columns of figures, and then of words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

from ...engine.text import width


@dataclass(frozen=True, slots=True, repr=False)
class TurnTable:
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str
    #: How many of the columns, from the left, hold figures.
    figures: int
    #: The numbers of the rows that stand out.
    bold: Collection[int] = ()

    def __repr__(self) -> str:
        """Words are too long for columns, so all but the first go on lines of their own."""
        split = self.figures + 1
        widths = [
            max(width(row[n]) for row in (self.head, *self.rows)) for n in range(self.figures)
        ]
        indent, lines = " " * (sum(widths) + 2 * len(widths)), [self.caption]
        for row in (self.head[:split], *self.rows):
            figures = [
                " " * (most - width(cell)) + cell for most, cell in zip(widths, row, strict=False)
            ]
            lines.append("  ".join([*figures, row[self.figures]]))
            more = zip(self.head[split:], row[split:], strict=False)
            lines += [f"{indent}{name}: {cell}" for name, cell in more if cell]
        return "\n".join([*lines, self.note])

    def html(self) -> str:
        def line(cells: Sequence[str], tag: str, is_bold: bool) -> str:
            sides = ["right"] * self.figures + ["left"] * (len(cells) - self.figures)
            inner = "".join(
                f'<{tag} style="text-align:{side}">{escape(cell)}</{tag}>'
                for cell, side in zip(cells, sides, strict=True)
            )
            return f'<tr style="font-weight:{"bold" if is_bold else "normal"}">{inner}</tr>'

        body = "".join(line(row, "td", n in self.bold) for n, row in enumerate(self.rows))
        # The classes keep MathJax from reading dollar signs in a name.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><table><caption>{escape(self.caption)}'
            f"</caption><thead>{line(self.head, 'th', True)}</thead><tbody>{body}</tbody></table>"
            f"<p>{escape(self.note)}</p></div>"
        )
