"""A limit on updates. Jupyter's server drops messages that come too fast, the last one too."""

from time import monotonic


class Throttle:
    """Allows a burst as long as a whole game, and after it a steady trickle."""

    BURST = 300
    PER_SECOND = 20

    def __init__(self) -> None:
        self._left = float(self.BURST)
        self._asked = monotonic()

    def allows(self) -> bool:
        now = monotonic()
        self._left = min(self.BURST, self._left + (now - self._asked) * self.PER_SECOND)
        self._asked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
