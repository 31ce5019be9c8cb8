"""A progress bar that leaves nothing behind, in a terminal or in a saved notebook."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

_FORMAT = "{desc} |{bar:20}| {n}/{total}  ~{remaining}"
# Jupyter drops output that comes too fast.
_SECONDS_BETWEEN_DRAWS = 0.2


class _CellOutput:
    """A file whose last line shows in one output of the running cell.

    tqdm's notebook bar would leave widget state in a saved notebook, and its plain bar stderr text.
    """

    encoding = "utf-8"

    def __init__(self) -> None:
        display = sys.modules["IPython.display"].display  # every kernel has loaded it
        self._output = display({"text/plain": ""}, raw=True, display_id=True)

    def write(self, line: str) -> None:
        self._output.update({"text/plain": line.strip()}, raw=True)


@contextmanager
def progress_bar(total: int, label: str, show: bool = True) -> Iterator[Callable[[int], object]]:
    """Show a bar, and give a function that moves it on. A file or a pipe gets no bar."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        # tqdm would start a thread and make a lock for processes. A browser has neither.
        monitor_interval, _lock = 0, RLock()

    ipython = sys.modules.get("IPython")
    in_cell = show and ipython and hasattr(ipython.get_ipython(), "kernel")
    with Bar(
        desc=label,
        total=total,
        file=_CellOutput() if in_cell else sys.stderr,
        disable=None if show else True,
        leave=False,
        position=0,
        miniters=1,
        mininterval=_SECONDS_BETWEEN_DRAWS,
        bar_format=_FORMAT,
    ) as bar:
        yield bar.update
