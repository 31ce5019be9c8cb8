"""A limit on how fast something may be used."""

import time


class Allowance:
    """An amount that refills at a steady rate a second, up to `most`. It can be overdrawn."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most = rate, most
        self._left, self._time = most, time.monotonic()

    def spend(self, amount: float) -> None:
        self._left = self.left() - amount

    def left(self) -> float:
        before, self._time = self._time, time.monotonic()
        self._left = min(self._left + (self._time - before) * self._rate, self._most)
        return self._left
