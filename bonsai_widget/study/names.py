"""Users' names, made fit for a table or a chart."""

from collections import Counter
from collections.abc import Sequence
from unicodedata import category, east_asian_width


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


def width(text: str) -> int:
    """In a terminal's columns."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def short_names(names: Sequence[str], most: int) -> list[str]:
    """Each name on one line of about `most` columns, and no two alike."""
    return distinct([_shorten(name, most) for name in names])


def _shorten(name: str, most: int) -> str:
    # Control characters could drive a terminal, or turn the text after them round.
    letters = (
        letter for letter in " ".join(name.split()) if category(letter) not in ("Cc", "Cf", "Cs")
    )
    name = "".join(letters).strip() or "?"
    if width(name) <= most:
        return name
    name = name[:most]
    while width(name) > most - 3:
        name = name[:-1]
    return f"{name}..."
