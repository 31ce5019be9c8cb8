"""Running sessions on an event loop, though they are ordinary functions that wait.

Each runs in a greenlet. Where it would wait, it hands the loop something to await instead.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from greenlet import getcurrent, greenlet

from ...bots.processes import local_pool, usable_cores
from ...engine.errors import Refused
from ...locales import Text
from ...session.thinking import Work, worker

_T = TypeVar("_T")

# Writes that wait for the disk together share one of its flushes.
_WRITERS = 32
# Each thinker is a process of its own, with its own copy of numpy.
_MOST_THINKERS = 4


class LoopScheduler:
    """The `Scheduler` of a server. Files are written in threads, and thinking is in processes."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._writers = ThreadPoolExecutor(_WRITERS)
        thinkers = min(usable_cores(), _MOST_THINKERS)
        # Each has processes of its own, so that no review delays a bot, and no zip a hint.
        self._bots, self._visitors, self._chores = _Pool(thinkers), _Pool(thinkers), _Pool(1)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._writers.shutdown()
        for pool in (self._bots, self._visitors, self._chores):
            pool.close()

    def start_visit(self, work: Callable[[], _T]) -> asyncio.Task[_T]:
        """Start a visitor's work, whose thinking has other processes than the bots'."""
        return self._spawn(work, self._visitors)

    def start(self, work: Callable[[], None]) -> None:
        self._spawn(work, self._bots)

    def _spawn(self, work: Callable[[], _T], thinkers: "_Pool") -> asyncio.Task[_T]:
        task = asyncio.create_task(_run(work, partial(self._work, thinkers)))
        self._tasks.add(task)  # the loop holds a task only weakly
        task.add_done_callback(self._tasks.discard)
        return task

    def wait_for(self, work: Callable[[], None]) -> None:
        wait(asyncio.wrap_future(self._writers.submit(work)))

    def sleep(self, seconds: float) -> None:
        wait(asyncio.sleep(seconds))

    def lock(self) -> Callable[[], AbstractContextManager[object]]:
        return partial(_holding, asyncio.Lock())

    def announce(self, topic: str) -> None:
        for listener in self._listeners.get(topic, ()):
            listener()

    def listen(self, listener: Callable[[], None], before: set[str], now: set[str]) -> None:
        """Change the topics that a listener is told of."""
        for topic in now - before:
            self._listeners.setdefault(topic, set()).add(listener)
        for topic in before - now:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def _work(
        self, thinkers: "_Pool", work: Work, function: Callable[..., _T], *arguments: object
    ) -> _T:
        if work == "errand":
            return wait(asyncio.wrap_future(self._writers.submit(function, *arguments)))
        return (thinkers if work == "thought" else self._chores).call(function, *arguments)


class _Pool:
    """Processes that start when they are first needed, and anew if one is killed."""

    def __init__(self, size: int) -> None:
        self._size, self._open = size, ExitStack()
        self._executor: Executor | None = None

    def call(self, function: Callable[..., _T], *arguments: object) -> _T:
        """Call a function in a process. Raises `Refused` if it has ended its process twice."""
        for _ in range(2):
            executor = self._executor or self._open.enter_context(local_pool(self._size))
            self._executor = executor
            try:
                return wait(asyncio.wrap_future(executor.submit(function, *arguments)))
            except BrokenExecutor:
                if self._executor is executor:
                    self.close()
        raise Refused(Text("stored.worker-lost"))

    def close(self) -> None:
        self._executor = None
        self._open.close()


async def _run(work: Callable[[], _T], helper: Callable[..., Any]) -> _T:
    def begin() -> _T:
        worker.set(helper)  # a greenlet has a context of its own
        return work()

    call = greenlet(begin)
    handed = call.switch()
    while not call.dead:
        try:
            outcome = await handed
        except BaseException as error:
            handed = call.throw(error)
        else:
            handed = call.switch(outcome)
    return cast(_T, handed)


def wait(awaitable: Awaitable[_T]) -> _T:
    """Let other greenlets run until the awaitable is done. It works only in a scheduler's work."""
    return cast(_T, getcurrent().parent.switch(awaitable))


@contextmanager
def _holding(lock: asyncio.Lock) -> Iterator[None]:
    wait(lock.acquire())
    try:
        yield
    finally:
        lock.release()
