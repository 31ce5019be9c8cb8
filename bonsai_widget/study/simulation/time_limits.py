"""Running users' code so that it can hang or end its process, and the caller goes on.

The code runs in a child process, which reports before each step how long the step may take. This
uses `subprocess` and not a pool, since a pool can't say which step its worker was at when it died,
and Dask's workers may not start one.
"""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from queue import SimpleQueue
from types import FrameType
from typing import Any, TypeAlias, TypeVar

from ...bots.processes import IN_BROWSER, ONE_THREAD

_T = TypeVar("_T")

#: `with limit(seconds, note)` surrounds a step. If that never ends, `Stopped` has the note.
Limit: TypeAlias = Callable[[float, Any], AbstractContextManager[None]]

_START_SECONDS = 120
#: A step that ends only this late is reported by the child, which saves starting a new one.
_GRACE_SECONDS = 0.25
#: Starting a child takes as long as many games, so it waits this long for another task.
_IDLE_SECONDS = 5
_START = (
    "import json, sys; sys.path[:] = json.loads(sys.argv.pop()); "
    f"from {__name__} import serve; serve()"
)

_LOCK = threading.Lock()
_idle: list["_Child"] = []


class Stopped(Exception):
    """A step never ended. It ran out of time, or else ended the process with `status`."""

    def __init__(self, note: Any, status: int | None) -> None:
        self.note = note
        self.status = status


class OutOfTime(BaseException):
    """Raised inside a step, where there is no child to stop. `except Exception` lets it through."""


def run_in_child(task: Callable[[Limit], _T], key: str) -> _T:
    """Run a task in a child process, which tasks of one key may share. Raises `Stopped`."""
    with _LOCK:
        child = next((one for one in _idle if one.key == key and one.is_running()), None)
        if child:
            _idle.remove(child)
            child.allow(_START_SECONDS)
    child = child or _Child(key)
    try:
        result: _T = child.run(task)
    except BaseException:
        child.close()
        raise
    with _LOCK:
        child.allow(_IDLE_SECONDS)
        _idle.append(child)
    return result


def close_children(key: str) -> None:
    with _LOCK:
        for child in [one for one in _idle if one.key == key]:
            _idle.remove(child)
            child.close()


class _Child:
    def __init__(self, key: str) -> None:
        self.key = key
        self._overdue = False
        self._closed = threading.Event()
        self.allow(_START_SECONDS)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, json.dumps(list(map(str, sys.path)))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | ONE_THREAD,
            # Ctrl+C then misses it, and any processes of its own can be stopped with it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # Windows' way
        )
        threading.Thread(target=self._watch, daemon=True).start()

    def allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def is_running(self) -> bool:
        return not self._overdue and self._process.poll() is None

    def run(self, task: Callable[[Limit], object]) -> Any:
        tasks, reports, note = self._process.stdin, self._process.stdout, None
        assert tasks and reports  # noqa: PT018
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            tasks.write(pickle.dumps(task))
            tasks.flush()
            while True:
                seconds, value = pickle.load(reports)
                if seconds is None:
                    return value
                note = value
                self.allow(seconds + _GRACE_SECONDS)
        status = self._process.wait()
        if note is None:
            raise ChildProcessError(f"exit status {status} before any bot was called")
        raise Stopped(note, None if self._overdue else status)

    def _watch(self) -> None:
        while not self._overdue and not self._closed.wait(0.05):
            with _LOCK:
                if time.monotonic() > self._deadline:
                    self._overdue = True
                    self._kill()
                    if self in _idle:
                        _idle.remove(self)
                        self.close()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError), self._process:  # leaving closes the pipes and waits
            self._kill()


def serve() -> None:
    """The child's main loop. Users' code reads no input, and what it prints is dropped."""
    tasks, reports = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1, 2):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    waiting: SimpleQueue[Callable[[Limit], object]] = SimpleQueue()

    def receive() -> None:
        try:
            while True:
                waiting.put(pickle.load(tasks))
        finally:
            os._exit(1)  # the parent has gone, and can no longer stop a step that hangs

    def report(seconds: float | None, value: object) -> AbstractContextManager[None]:
        reports.write(pickle.dumps((seconds, value)))
        reports.flush()
        return nullcontext()

    threading.Thread(target=receive, daemon=True).start()
    try:
        while True:
            report(None, waiting.get()(report))
    finally:
        os._exit(1)


@contextmanager
def limit_here(seconds: float, note: object) -> Iterator[None]:
    """A `Limit` without a child. It raises `OutOfTime` in users' code that runs too late."""
    deadline, before = time.monotonic() + seconds, sys.gettrace()

    def check(frame: FrameType, *_: object) -> Any:
        # Watching is slow, and the package's own code always returns.
        if frame.f_globals.get("__name__", "").startswith(("bonsai_widget.", "contextlib")):
            return None
        if time.monotonic() > deadline:
            raise OutOfTime
        return check

    if IN_BROWSER and hasattr(sys, "monitoring"):
        with _monitored(sys.monitoring, check):
            yield
        return
    sys.settrace(check)
    try:
        yield
    finally:
        sys.settrace(before)


@contextmanager
def _monitored(monitoring: Any, check: Callable[[FrameType], object]) -> Iterator[None]:
    """Call `check` at each call and each jump, until it returns None for that place in the code.

    A bot runs over twice as fast as when it is traced. But this watches every thread, so it suits
    only a browser, which has one.
    """
    tool, events = monitoring.PROFILER_ID + 1, (monitoring.events.PY_START, monitoring.events.JUMP)

    def on_event(*_: object) -> object:
        return check(sys._getframe(1)) or monitoring.DISABLE

    monitoring.use_tool_id(tool, __name__)
    try:
        for event in events:
            monitoring.register_callback(tool, event, on_event)
        monitoring.set_events(tool, sum(events))
        yield
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)
