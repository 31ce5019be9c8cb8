"""A progress bar for a notebook or a terminal, with no thread and no widget."""

import sys
import time
from html import escape
from typing import Any, Self

_WIDTH = 24
# Jupyter drops output that comes too fast.
_PAUSE = 0.2


class Progress:
    """Counts steps up to a total, and leaves nothing on the screen when its block ends.

    It is silent where the output is neither a notebook nor a terminal, or if `show` is false.

        with Progress(100, "Playing") as progress:
            progress.advance()
    """

    def __init__(self, total: int, label: str = "", show: bool = True) -> None:
        self.total = total
        self.label = label
        self.done = 0
        self._show = show
        self._screen: _Cell | _Terminal | None = None
        self._started = self._drawn = 0.0

    def __enter__(self) -> Self:
        self._screen = _screen() if self._show else None
        self._started = time.monotonic()
        self._draw()
        return self

    def __exit__(self, *_: object) -> None:
        if self._screen:
            self._screen.clear()
        self._screen = None

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        if self.done >= self.total or time.monotonic() - self._drawn >= _PAUSE:
            self._draw()

    def _draw(self) -> None:
        self._drawn = time.monotonic()
        if not self._screen:
            return
        count = f"{self.done}/{self.total}"
        if 0 < self.done < self.total:
            left = round((self._drawn - self._started) * (self.total - self.done) / self.done)
            count += f"  ~{left // 60}:{left % 60:02}"
        share = min(self.done / self.total, 1.0) if self.total > 0 else 1.0
        self._screen.draw(self.label, share, count)


class _Cell:
    """One output of the running cell, replaced in place."""

    def __init__(self) -> None:
        # A kernel has loaded this already; elsewhere IPython need not be installed.
        display = sys.modules["IPython.display"].display
        self._output: Any = display({"text/plain": ""}, raw=True, display_id=True)

    def draw(self, label: str, share: float, count: str) -> None:
        label = escape(label)
        bar = f'<progress value="{share:.3f}" aria-label="{label}"></progress>'
        html = f'<div class="tex2jax_ignore mathjax_ignore">{label} {bar} {count}</div>'
        self._output.update({"text/html": html, "text/plain": count}, raw=True)

    def clear(self) -> None:
        self._output.update({"text/plain": ""}, raw=True)


class _Terminal:
    def __init__(self) -> None:
        self._length = 0

    def draw(self, label: str, share: float, count: str) -> None:
        self._write(f"{label} [{'#' * int(share * _WIDTH):.<{_WIDTH}}] {count}")

    def clear(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        # Spaces rub the old line out on any console. A Chinese letter is two columns wide.
        sys.stderr.write(f"\r{' ' * self._length}\r{line}")
        sys.stderr.flush()
        self._length = sum(1 if letter.isascii() else 2 for letter in line)


def _screen() -> _Cell | _Terminal | None:
    ipython = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _Cell()
    return _Terminal() if sys.stderr and sys.stderr.isatty() else None
