"""Searches that pause to have positions evaluated, so that many can share one call of numpy."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

from ..value.features import Features

_T = TypeVar("_T")

#: Estimates the points still to come in each position.
Evaluator: TypeAlias = Callable[[list[Features]], list[float]]
#: Yields features, is sent their estimates, and in the end returns a result.
Task: TypeAlias = Generator[list[Features], list[float], _T]


def run_batched(tasks: Iterable[Task[_T]], evaluate: Evaluator) -> list[_T]:
    """Each task's result, in order."""
    results: dict[int, _T] = {}
    waiting: list[tuple[int, Task[_T], list[float] | None]]
    waiting = [(number, task, None) for number, task in enumerate(tasks)]
    while waiting:
        batch: list[Features] = []
        asking = []
        for number, task, answer in waiting:
            start = len(batch)
            try:
                batch += next(task) if answer is None else task.send(answer)
                asking.append((number, task, slice(start, len(batch))))
            except StopIteration as end:
                results[number] = end.value
        estimates = evaluate(batch) if batch else []
        waiting = [(number, task, estimates[part]) for number, task, part in asking]
    return [results[number] for number in sorted(results)]


def run(task: Task[_T], evaluate: Evaluator) -> _T:
    return run_batched([task], evaluate)[0]
