"""What tables and classes need from the server that runs them."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

#: A topic that is announced every few seconds, for views that change with time.
CLOCK = "clock"


class Scheduler(Protocol):
    """What sessions need to take turns on one thread.

    They give way only in `wait_for`, `sleep`, a lock and `think`, so all else is atomic.
    """

    def wait_for(self, work: Callable[[], None]) -> None:
        """Do work that blocks, such as writing a file."""

    def sleep(self, seconds: float) -> None: ...

    def lock(self) -> Callable[[], AbstractContextManager[object]]:
        """A new lock, to be held as `with lock():`."""

    def start(self, work: Callable[[], None]) -> None:
        """Do work that no visitor waits for."""

    def announce(self, topic: str) -> None:
        """Tell the sessions whose `topics` hold this one that they may have a new view."""
