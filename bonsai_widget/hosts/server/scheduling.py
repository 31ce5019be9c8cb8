"""Running sessions on an event loop, though they are ordinary functions that wait.

Each call runs in a greenlet. Where it would wait, it hands the loop something to await instead.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar, cast

from greenlet import getcurrent, greenlet

from ...bots.processes import local_pool, usable_cores
from ...session.thinking import thinker

_T = TypeVar("_T")

# Writes that wait for the disk together share one of its flushes.
_WRITERS = 32
# Each thinks in a process of its own, with its own copy of numpy.
_MOST_THINKERS = 4


class LoopScheduler:
    """The `Scheduler` of a server. Files are written in threads, and thinking is in processes."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[Callable[[], None]]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._writers = ThreadPoolExecutor(_WRITERS)
        self._thinkers = min(usable_cores(), _MOST_THINKERS)
        self._visitors_thinking = asyncio.Semaphore(self._thinkers)
        self._open_pool = ExitStack()
        self._pool: Executor | None = None

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._writers.shutdown()
        self._open_pool.close()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        """The loop itself holds a task only weakly."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def call(self, work: Callable[[], _T]) -> _T:
        """Do a visitor's work. Its thinking queues apart, so a run of reviews delays no bot."""
        return await _run(work, self._think_in_turn)

    def start(self, work: Callable[[], None]) -> None:
        self.spawn(_run(work, self._think))

    def wait_for(self, work: Callable[[], None]) -> None:
        _wait(asyncio.wrap_future(self._writers.submit(work)))

    def sleep(self, seconds: float) -> None:
        _wait(asyncio.sleep(seconds))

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

    def _think_in_turn(self, function: Callable[..., _T], *arguments: object) -> _T:
        with _holding(self._visitors_thinking):
            return self._think(function, *arguments)

    def _think(self, function: Callable[..., _T], *arguments: object) -> _T:
        pool = self._pool = self._pool or self._open_pool.enter_context(local_pool(self._thinkers))
        try:
            return _wait(asyncio.wrap_future(pool.submit(function, *arguments)))
        except BrokenExecutor:  # a process was killed, so the next thought gets new ones
            if self._pool is pool:
                self._pool = None
                self._open_pool.close()
            raise


async def _run(work: Callable[[], _T], think: Callable[..., Any]) -> _T:
    def begin() -> _T:
        thinker.set(think)  # a greenlet has a context of its own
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


def _wait(awaitable: Awaitable[_T]) -> _T:
    """Inside `_run`: let others go on until this is done."""
    return cast(_T, getcurrent().parent.switch(awaitable))


@contextmanager
def _holding(lock: asyncio.Lock | asyncio.Semaphore) -> Iterator[None]:
    _wait(lock.acquire())
    try:
        yield
    finally:
        lock.release()
