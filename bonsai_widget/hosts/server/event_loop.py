"""An event loop that can watch thousands of sockets on Windows too."""

import asyncio
import select
import sys
import time
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey, SelectSelector

# Windows' `select` takes 512 sockets, and each phone opens up to seven while it loads the page.
_BATCH = 500
# In seconds: the pause between looks at several batches, and the longest wait on one batch.
_PAUSE = 0.005
_LONGEST_WAIT = 0.25


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.SelectorEventLoop(BatchSelector())
    return asyncio.new_event_loop()


class BatchSelector(SelectSelector):
    """A selector that looks at its sockets in batches, if one call of `select` can't take all."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        # Ctrl+C doesn't end the wait on Windows. The loop asks again if a wait ends early.
        wait = _LONGEST_WAIT if timeout is None else min(timeout, _LONGEST_WAIT)
        if len(self.get_map()) <= _BATCH:
            return super().select(wait)
        keys = list(self.get_map().values())
        ready = [
            one for at in range(0, len(keys), _BATCH) for one in _ready(keys[at : at + _BATCH])
        ]
        if not ready and wait > 0:
            time.sleep(min(wait, _PAUSE))
        return ready


def _ready(keys: list[SelectorKey]) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    readable, writable, _ = (set(fds) for fds in select.select(readers, writers, [], 0))
    found = (
        (key, EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
        for key in keys
    )
    return [(key, events) for key, events in found if events]
