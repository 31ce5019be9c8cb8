"""Users' names, made fit for a table or a chart."""

from collections import Counter
from collections.abc import Sequence

from ...engine.text import one_line, shortened


def distinct(names: Sequence[str]) -> list[str]:
    """The names, with equal ones numbered."""
    counts = Counter(names)
    found: list[str] = []
    for name in names:
        unique, number = name, 0
        while unique in found or (counts[name] > 1 and unique in counts):
            number += 1
            unique = f"{name[:990]} {number}"
        found.append(unique)
    return found


def short_names(names: Sequence[str], most: int) -> list[str]:
    """Each name on one line of about `most` columns, and no two alike."""
    return distinct([shortened(one_line(name), most) for name in names])
