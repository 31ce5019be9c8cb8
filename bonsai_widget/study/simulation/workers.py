"""Sharing a series' games out over any executor."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress

from .referee import Played

# Long enough to hide the cost of sending a batch; short enough for the bar and for an interrupt.
_BATCH_SECONDS = 0.2


def share_out(
    executor: Executor,
    play: Callable[[int], Played],
    games: int,
    width: int,
    keep: Callable[[dict[int, Played]], None],
) -> None:
    """Play the games, with at most `width` batches out at a time, and hand each to `keep`."""
    pending: set[Future[tuple[dict[int, Played], float]]] = set()
    sent, size = 0, 1
    try:
        while pending or sent < games:
            while sent < games and len(pending) < width:
                numbers = range(sent, min(sent + size, games))
                pending.add(executor.submit(_play_batch, play, numbers))
                sent = numbers.stop
            # Without a timeout, Windows would not let an interrupt through.
            for future in wait(pending, 0.5, FIRST_COMPLETED).done:
                batch, seconds = future.result()
                keep(batch)
                pending.remove(future)
                size = max(1, min(int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-3)), 2 * size))
    except BaseException:
        for future in pending:
            if not future.done():
                future.cancel()
            else:
                with suppress(Exception):  # only the first failure is reported
                    keep(future.result()[0])
        raise


def _play_batch(play: Callable[[int], Played], numbers: range) -> tuple[dict[int, Played], float]:
    started = time.perf_counter()
    return {number: play(number) for number in numbers}, time.perf_counter() - started
