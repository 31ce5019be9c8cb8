"""Searches that pause to have their sights judged, so that many can share one call of numpy."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

from .features import Sight

_T = TypeVar("_T")

#: Estimates the worth still to come after each sight.
Judge: TypeAlias = Callable[[list[Sight]], list[float]]
#: Yields sights, is sent their estimates, and in the end returns a result.
Thought: TypeAlias = Generator[list[Sight], list[float], _T]


def think_together(thoughts: Iterable[Thought[_T]], judge: Judge) -> list[_T]:
    """Each thought's result, in order."""
    results: dict[int, _T] = {}
    waiting: list[tuple[int, Thought[_T], list[float] | None]]
    waiting = [(number, thought, None) for number, thought in enumerate(thoughts)]
    while waiting:
        sights: list[Sight] = []
        asking = []
        for number, thought, answer in waiting:
            start = len(sights)
            try:
                sights += next(thought) if answer is None else thought.send(answer)
                asking.append((number, thought, slice(start, len(sights))))
            except StopIteration as end:
                results[number] = end.value
        estimates = judge(sights) if sights else []
        waiting = [(number, thought, estimates[part]) for number, thought, part in asking]
    return [results[number] for number in sorted(results)]


def think(thought: Thought[_T], judge: Judge) -> _T:
    return think_together([thought], judge)[0]
