"""`simulate`: many seeded games between computer players."""

import os
import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial
from typing import Any

from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.seats import Chooser
from ...engine.values import read_count
from ...locales import Text, read_language
from ..output.progress import progress_bar
from .referee import Batch, Fault, play_batch
from .results import Results
from .series import read_series
from .workers import local_pool, share_out, usable_cores

# An executor doesn't say how many workers it has. This many batches keep a fair cluster busy.
_ASSUMED_WORKERS = 128
_MOST_WORKERS = 61 if os.name == "nt" else 1024


class SimulationError(RuntimeError):
    """A series stopped early, through a player's fault or a worker's.

    `results` holds the games that were finished. `game` is the one that went wrong, as it stood,
    or None if no player was at fault. `trace` is the traceback of a player that raised.
    """

    def __init__(self, message: str, results: Results, game: Game | None = None) -> None:
        super().__init__(message)
        self.results = results
        self.game = game
        self.trace = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.results, self.game), vars(self)


class _Stop(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


def simulate(
    players: Iterable[str | Chooser] | str | Chooser,
    games: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    workers: int | None = None,
    language: str = "en",
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play many games, each on a new deal, with the players moving one seat on each time.

    An interrupt returns the games that were finished. A player that raises, or plays an illegal
    move, stops the series with a `SimulationError`, which holds them.

    Args:
        players: One to four of: a level's name, a `Bot`, or any object with `choose(game)`.
        games: How many games in all.
        seed: The same seed gives the same games, whatever the executor. It seeds the
            package's bots too, in place of their own seeds.
        executor: Any `concurrent.futures.Executor`, or a Dask client. It is left open. Without
            one, the games are shared over this machine's cores.
        workers: How many processes to use; 1 plays in this one. With an executor, how many
            workers it has, which matters only above 128.
        language: For the progress bar and the table.
        progress: Whether to show the bar.
        **options: Those of `Game`: goals, tokonoma, level, scenario and deck.
    """
    language, games = read_language(language), read_count(games, "games", 1, 10**9)
    if workers is not None:
        workers = read_count(workers, "workers", 1, _MOST_WORKERS if executor is None else 10**6)
    executor = _read_executor(executor)
    series, user_bots = read_series(players, seed, options)
    if user_bots.copy_error is not None:
        warnings.warn(Text("simulate.stays", why=user_bots.copy_error).say(language), stacklevel=2)
        executor, workers = None, 1
    finished: dict[int, bytes] = {}

    def keep(batch: Batch) -> None:
        before = len(finished)
        finished.update(batch.games)
        advance(len(finished) - before)
        if batch.fault:
            raise _Stop(batch.fault)

    def failure(reason: Text, game: Game | None = None) -> SimulationError:
        message = Text("simulate.stopped", why=reason, n=len(finished)).say(language)
        error = SimulationError(message, Results(series, finished, games, language), game)
        if finished:
            error.add_note(Text("simulate.kept").say(language))
        return error

    try:
        with progress_bar(games, Text("simulate.playing").say(language), progress) as advance:
            _run(partial(play_batch, series, user_bots), games, executor, workers, keep)
    except KeyboardInterrupt:
        pass
    except _Stop as stop:
        error = failure(stop.fault.reason, stop.fault.game)
        if trace := stop.fault.trace:
            error.trace = trace
            error.add_note(f"\n{trace}")
        raise error from None
    except Exception as error:
        why = f"{type(error).__name__}: {error}".strip()[:300]
        raise failure(Text("simulate.broken", error=why)) from error
    return Results(series, finished, games, language)


def _run(
    play: Callable[[range], Batch],
    games: int,
    executor: Executor | None,
    workers: int | None,
    keep: Callable[[Batch], None],
) -> None:
    if executor is not None:
        share_out(executor, play, games, 2 * (workers or _ASSUMED_WORKERS), keep)
    elif (workers := min(workers or usable_cores(), games, _MOST_WORKERS)) > 1:
        with local_pool(workers) as pool:
            share_out(pool, play, games, 2 * workers, keep)
    else:
        for number in range(games):
            keep(play(range(number, number + 1)))


def _read_executor(given: Any) -> Executor | None:
    # A Dask client's own futures are not those of `concurrent.futures`.
    executor = given.get_executor(pure=False) if hasattr(given, "get_executor") else given
    if executor is None or isinstance(executor, Executor):
        return executor
    raise BadOption(Text("simulate.executor", got=quoted(given)))
