"""Bots that users wrote: copying them to any process, and seeding their random numbers."""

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

from ...engine.seats import Chooser

# The global generators of `random` and `np.random`. A bot that refers to one must get that of the
# process it plays in, which is seeded for each game, and not a copy.
_GENERATORS = [vars(module)["choice"].__self__ for module in (random, np.random)]
# Every other function of `random` calls one of these.
_BASICS = ("random", "getrandbits", "seed", "getstate", "setstate")
# The global generators can be seeded for only one game at a time.
_ONE_GAME = threading.RLock()


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """A pickler for users' bots, which can send a class that a notebook's cell defined."""

    def persistent_id(self, thing: object) -> int | None:
        return next((n for n, generator in enumerate(_GENERATORS) if generator is thing), None)


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, number: int) -> object:
        return _GENERATORS[number]


class UserBots:
    """Users' bots, by their index among the series' players."""

    def __init__(self, choosers: dict[int, Chooser]) -> None:
        self._choosers: dict[int, Chooser] | None = choosers
        self._packed = b""
        #: The reason why the bots can't be copied, or None if they can.
        self.copy_error: str | None = None
        try:
            self.fresh()
            _Pickler(file := io.BytesIO()).dump(choosers)
            self._packed = file.getvalue() if choosers else b""
        except Exception as error:  # a player may hold anything, such as an open file
            self.copy_error = str(error) or type(error).__name__

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_choosers": None if self._packed else {}}

    def fresh(self) -> dict[int, Chooser]:
        """Copies of the bots, which remember no other game."""
        if self._choosers is None:
            with _ONE_GAME:  # unpacking sets the attributes of a class that may be playing
                unpacked: dict[int, Chooser] = _Unpickler(io.BytesIO(self._packed)).load()
            return unpacked
        if self.copy_error is not None:
            return self._choosers
        # Unpacking in the process that packed them would rewrite the user's own classes.
        return deepcopy(self._choosers, {id(generator): generator for generator in _GENERATORS})


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Seed the global generators, and put them back afterwards.

    Seeding `random` is not enough, since other threads draw from it too, as Dask's do. So for the
    length of a game, this thread's draws go to a separate generator.
    """
    shared = _GENERATORS[0]
    # With the deal's own seed, a random bot's moves would be correlated with the shuffle.
    own = random.Random(f"players {seed}")
    with _ONE_GAME:
        states = random.getstate(), np.random.get_state()
        basics = {name: vars(random)[name] for name in _BASICS}
        try:
            random.seed(f"imported {seed}")  # for `from random import random`, bound already
            np.random.seed(seed % 2**32)
            for name, basic in basics.items():
                vars(shared)[name] = vars(random)[name] = _by_thread(getattr(own, name), basic)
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
