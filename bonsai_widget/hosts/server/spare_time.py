"""Whether a server has time for work that pages can do without."""

import time

# So much work, in seconds, is remembered or may be done at once.
_MEMORY = 0.1


class SpareTime:
    """There is some while this thread has lately worked for less than `share` of the time."""

    def __init__(self, share: float) -> None:
        self._share, self._left = share, share * _MEMORY
        self._time, self._work = time.monotonic(), time.thread_time()

    def remains(self) -> bool:
        now, work = time.monotonic(), time.thread_time()
        gained = (now - self._time) * self._share - (work - self._work)
        self._time, self._work = now, work
        self._left = min(max(self._left + gained, -_MEMORY), _MEMORY)
        return self._left > 0
