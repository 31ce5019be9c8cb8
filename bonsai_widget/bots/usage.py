"""Noticing that a user's bot asks the package's own bots or analysis for advice."""

from collections.abc import Iterator
from contextlib import contextmanager

# The records are process-wide, since a bot may ask from a thread of its own.
_records: dict[int, set[str]] = {}


def bot_mark(level: str) -> str:
    return f"Bot({level})"


def note_use(name: str) -> None:
    for record in [*_records.values()]:
        record.add(name)


@contextmanager
def recording_use(record: set[str]) -> Iterator[None]:
    """Add to a set the name of each bot or analysis that is asked meanwhile."""
    _records[id(record)] = record
    try:
        yield
    finally:
        del _records[id(record)]
