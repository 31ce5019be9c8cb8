"""Players that users wrote: sending them to any process, and making them play alike in each."""

import io
import pickle
import random
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import cloudpickle
import numpy as np

from ..engine.seats import Chooser

# What `random.choice` and `np.random.choice` draw from. A player means its process's own, so
# they are never copied with it.
_GENERATORS = [vars(module)["choice"].__self__ for module in (random, np.random)]
# All of `random` comes down to these.
_BASICS = ("random", "getrandbits", "seed", "getstate", "setstate")
_GAMES_OWN = random.Random()
_ONE_GAME = threading.RLock()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Plain pickle sends a class by name, which no other process knows for one from a cell."""

    def persistent_id(self, thing: object) -> int | None:
        return next((n for n, generator in enumerate(_GENERATORS) if generator is thing), None)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, number: int) -> object:
        return _GENERATORS[number]


class Programs:
    """Users' players, by their place in the series."""

    def __init__(self, choosers: dict[int, Chooser]) -> None:
        self._choosers: dict[int, Chooser] | None = choosers
        self._packed = b""
        #: Why they can't be copied, if they can't.
        self.obstacle: str | None = None
        try:
            self._fresh()
            _Pickler(file := io.BytesIO()).dump(choosers)
            self._packed = file.getvalue() if choosers else b""
        except Exception as error:  # a player may hold anything, such as an open file
            self.obstacle = str(error)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_choosers": None if self._packed else {}}

    def _fresh(self) -> dict[int, Chooser]:
        if self._choosers is None:
            unpacked: dict[int, Chooser] = _Unpickler(io.BytesIO(self._packed)).load()
            return unpacked
        if self.obstacle is not None:
            return self._choosers
        # Unpacking in the process that packed them would rewrite the user's own classes.
        return deepcopy(self._choosers, {id(generator): generator for generator in _GENERATORS})

    @contextmanager
    def for_game(self, seed: int) -> Iterator[dict[int, Chooser]]:
        """Copies that remember no other game, with the global generators seeded for this one."""
        if self._choosers == {}:
            yield {}
            return
        with _ONE_GAME:
            choosers = self._fresh()
            with _seeded(seed):
                yield choosers


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Seed the global generators, and put them back afterwards.

    Seeding `random` is not enough, since other threads draw from it too, as Dask's do. So for the
    length of a game, this thread's draws are led to a generator of their own.
    """
    shared = _GENERATORS[0]
    states = random.getstate(), np.random.get_state()
    basics = {name: vars(random)[name] for name in _BASICS}
    # Not the deal's own sequence, or a random player's moves would follow the shuffle.
    _GAMES_OWN.seed(f"players {seed}")
    try:
        random.seed(f"imported {seed}")  # `from random import random` can't be led anywhere
        np.random.seed(seed % 2**32)
        for name, basic in basics.items():
            vars(shared)[name] = vars(random)[name] = _by_thread(getattr(_GAMES_OWN, name), basic)
        yield
    finally:
        vars(random).update(basics)
        for name in basics:
            vars(shared).pop(name, None)
        random.setstate(states[0])
        np.random.set_state(states[1])


def _by_thread(ours: Callable[..., Any], others: Callable[..., Any]) -> Callable[..., Any]:
    thread = threading.get_ident()
    return lambda *args, **kw: (ours if threading.get_ident() == thread else others)(*args, **kw)
