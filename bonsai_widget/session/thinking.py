"""A session's long computations, which a host with many visitors moves to other processes."""

from collections.abc import Callable
from contextvars import ContextVar
from operator import call
from typing import Any, TypeVar, cast

_T = TypeVar("_T")

#: Calls a function with its arguments, and waits for the result.
thinker: ContextVar[Callable[..., Any]] = ContextVar("thinker", default=call)


def think(function: Callable[..., _T], /, *arguments: object) -> _T:
    """`function(*arguments)`. The function may get copies, so it must change nothing."""
    return cast(_T, thinker.get()(function, *arguments))
