"""Running a series of games: where they are played, the progress bar, and what stops them."""

import os
import warnings
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from ...bots.processes import IN_BROWSER, local_pool, usable_cores
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.parsing.values import read_count
from ...locales import Text, read_language
from ..output.progress import progress_bar
from .packing import unpack_game
from .played_games import PlayedGames
from .referee import Fault, Played, described
from .series import Series
from .user_bots import UserBots
from .workers import share_out

_Results = TypeVar("_Results", bound=PlayedGames)

# An executor doesn't say how many workers it has. This many batches keep a fair cluster busy.
_ASSUMED_WORKERS = 128
_MOST_WORKERS = 61 if os.name == "nt" else 1024


class SimulationError(RuntimeError):
    """A series stopped early, through a player's fault or a worker's.

    `results` holds the games that were finished. `game` is the one that went wrong, as it stood,
    or None if no player was at fault. `trace` is the traceback of a player that raised.
    """

    def __init__(self, message: str, results: Any, game: Game | None = None) -> None:
        super().__init__(message)
        self.results = results
        self.game = game
        self.trace = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.results, self.game), vars(self)


class _Stop(Exception):
    def __init__(self, number: int, game: Game, fault: Fault) -> None:
        self.reason = Text("simulate.fault", n=number, turn=fault.turn, why=fault.reason)
        self.game = game
        self.trace = fault.trace


class Runner:
    """Plays a series, after checking the arguments that `simulate` and `tournament` share."""

    def __init__(self, executor: Any, workers: int | None, language: str, progress: bool) -> None:
        self.language = read_language(language)
        self.progress = progress
        most = _MOST_WORKERS if executor is None else 10**6
        self._workers = None if workers is None else read_count(workers, "workers", 1, most)
        self._executor = _read_executor(executor)
        if IN_BROWSER and (executor is not None or (self._workers or 1) > 1):
            warnings.warn(Text("simulate.no-workers").say(self.language), stacklevel=3)
            self._executor, self._workers = None, 1

    def admit(self, bots: UserBots) -> UserBots:
        """Give the bots back. If they can't be copied, warn, and play all games in this process."""
        if bots.copy_error is not None:
            warning = Text("simulate.stays", why=bots.copy_error)
            warnings.warn(warning.say(self.language), stacklevel=3)
            self._executor, self._workers = None, 1
        return bots

    def run(
        self,
        play: Callable[[int], Played],
        games: int,
        results: Callable[[dict[int, Played]], _Results],
        stop_at_fault: Series | None = None,
    ) -> _Results:
        """Play the games, and give their results. An interrupt ends the series quietly.

        Given the series as `stop_at_fault`, a player's fault raises `SimulationError`.
        """
        finished: dict[int, Played] = {}

        def keep(batch: dict[int, Played]) -> None:
            stop, before = None, len(finished)
            for number, played in batch.items():
                if not stop_at_fault or not played.fault:
                    finished[number] = played
                elif not stop:
                    game = unpack_game(stop_at_fault.game(number), played.packed)
                    stop = _Stop(number, game, played.fault)
            advance(len(finished) - before)
            if stop:
                raise stop

        def failure(reason: Text, game: Game | None = None) -> SimulationError:
            message = Text("simulate.stopped", why=reason, n=len(finished)).say(self.language)
            error = SimulationError(message, results(finished), game)
            if finished:
                error.add_note(Text("simulate.kept").say(self.language))
            return error

        label = Text("simulate.playing-in-browser" if IN_BROWSER else "simulate.playing")
        try:
            with progress_bar(games, label.say(self.language), self.progress) as advance:
                self._share(play, games, keep)
        except KeyboardInterrupt:
            pass
        except _Stop as stop:
            error = failure(stop.reason, stop.game)
            if stop.trace:
                error.trace = stop.trace
                error.add_note(f"\n{stop.trace}")
            raise error from None
        except Exception as error:
            raise failure(Text("simulate.broken", error=described(error))) from error
        return results(finished)

    def _share(
        self, play: Callable[[int], Played], games: int, keep: Callable[[dict[int, Played]], None]
    ) -> None:
        if self._executor is not None:
            share_out(self._executor, play, games, 2 * (self._workers or _ASSUMED_WORKERS), keep)
        elif (workers := min(self._workers or usable_cores(), games, _MOST_WORKERS)) > 1:
            with local_pool(workers) as pool:
                share_out(pool, play, games, 2 * workers, keep)
        else:
            for number in range(games):
                keep({number: play(number)})


def _read_executor(given: Any) -> Executor | None:
    # A Dask client's own futures are not those of `concurrent.futures`.
    executor = given.get_executor(pure=False) if hasattr(given, "get_executor") else given
    if executor is None or isinstance(executor, Executor):
        return executor
    raise BadOption(Text("simulate.executor", got=quoted(given)))
