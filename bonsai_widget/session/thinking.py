"""A session's long work, which a host with many visitors does where it holds up no other."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Literal, TypeAlias, TypeVar, cast

_T = TypeVar("_T")

Work: TypeAlias = Literal["thought", "chore", "errand"]

#: Calls a function with its arguments, and waits for the result.
worker: ContextVar[Callable[..., Any]] = ContextVar(
    "worker", default=lambda _work, function, *arguments: function(*arguments)
)


def think(function: Callable[..., _T], /, *arguments: object) -> _T:
    """Compute something, such as a hint. The function may get copies, so it must change nothing."""
    return cast(_T, worker.get()("thought", function, *arguments))


def do_chore(function: Callable[..., _T], /, *arguments: object) -> _T:
    """Go through many games, which may take minutes. The function may change only files."""
    return cast(_T, worker.get()("chore", function, *arguments))


def run_errand(function: Callable[..., _T], /, *arguments: object) -> _T:
    """Do something that is usually quick, such as writing a file. It gets the very arguments."""
    return cast(_T, worker.get()("errand", function, *arguments))
