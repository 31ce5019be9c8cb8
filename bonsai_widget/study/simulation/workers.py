"""Sharing a series' games out over processes, or over any executor."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager, suppress

from .referee import Played

# Long enough to hide the cost of sending a batch; short enough for the bar and for an interrupt.
_BATCH_SECONDS = 0.2
# The processes fill the cores already, so more threads in each would only compete.
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# Windows doesn't tell a worker that its parent has gone. There it exits after this long idle.
_IDLE_SECONDS = 60


def usable_cores() -> int:
    """The cores that this process may use, after its affinity and its container's limit."""
    if sys.platform == "emscripten":  # in a browser there are no processes
        return 1
    import loky

    return int(loky.cpu_count())


@contextmanager
def local_pool(workers: int) -> Iterator[Executor]:
    """New processes that don't run the user's script again, and are gone when the block ends."""
    import loky

    before = set(threading.enumerate())
    pool = loky.ProcessPoolExecutor(
        workers,
        timeout=_IDLE_SECONDS,
        initializer=_start_worker,
        initargs=(os.getpid(),),
        env=ONE_THREAD,
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)
        # This thread frees the pool's locks. If Python exits first, loky warns of a leak.
        for thread in set(threading.enumerate()) - before:
            if thread.name == "QueueFeederThread":
                thread.join(1)


def _start_worker(parent: int) -> None:
    # Ctrl+C and Jupyter's interrupt reach the workers too, but the parent decides what stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name != "nt":
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _exit_after(parent: int) -> None:
    """A parent that is killed, as a kernel is on a restart, can't stop its workers."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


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
