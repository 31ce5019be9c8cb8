"""Worker processes, for work that can use every core."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

IN_BROWSER = sys.platform == "emscripten"

# The processes fill the cores already, so more threads in each would only compete.
ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# Windows doesn't tell a worker that its parent has gone. There it exits after this long idle.
_IDLE_SECONDS = 60


def usable_cores() -> int:
    """The cores that this process may use, after its affinity and its container's limit."""
    if IN_BROWSER:  # which has no processes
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
    """End this worker with its parent, which can't stop it if it is killed."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
