"""Users' names, made fit for a table or a chart."""

import re
from collections import Counter
from collections.abc import Sequence

from ...engine.parsing.text import one_line, shortened, width

#: A label's width in columns. A longer name is cut with an ellipsis.
LONGEST_LABEL = 60

# A line may break after a space, a slash or a Chinese letter, but not before closing punctuation.
_UNBROKEN = re.compile(
    r"(?:[（“《]?[\u2e80-\u9fff]|[^\s/（\u2e80-\u9fff]+|\S)[/，。、：；）”》]*\s*"
)


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with equal ones numbered."""
    counts, numbers = Counter(names), Counter[str]()
    found = []
    for name in names:
        unique, stem = name, name[:990]  # a seat's name has at most 1,000 letters
        while counts[name] > 1 and unique in counts:
            numbers[stem] += 1
            unique = f"{stem} {numbers[stem]}"
        found.append(unique)
    return found


def short_names(names: Sequence[str], most: int = LONGEST_LABEL) -> list[str]:
    """Each name on one line of about `most` columns, and no two alike."""
    return distinct([shortened(one_line(name), most) for name in names])


def wrapped(text: str, most: int) -> list[str]:
    """Wrap a text to `most` columns as drawn. Unlike `textwrap`, it measures Chinese."""
    lines = [""]
    for word in _UNBROKEN.findall(text):
        for piece in word if width(word.rstrip(), drawn=True) > most else [word]:
            if width(lines[-1] + piece.rstrip(), drawn=True) > most and piece.strip():
                lines.append("")
            lines[-1] += piece
    return [line.rstrip() for line in lines]
