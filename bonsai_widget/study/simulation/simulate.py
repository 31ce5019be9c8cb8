"""`simulate`: many seeded games between computer players."""

from collections.abc import Iterable
from concurrent.futures import Executor
from functools import cache, partial
from itertools import islice
from typing import Any

from ...engine.errors import BadOption, quoted
from ...engine.parsing.values import read_count
from ...engine.seats import CUSTOM, MOST_PLAYERS, Chooser
from ...locales import Text
from .referee import Played, Referee
from .results import Results
from .run import Runner
from .series import Series, named_apart, read_entrant, read_options, read_series_seed
from .user_bots import UserBots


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
    runner = Runner(executor, workers, language, progress)
    games = read_count(games, "games", 1, 10**9)
    listed = _listed(players)
    entrants = named_apart([read_entrant(player) for player in listed])
    series = Series(entrants, read_series_seed(seed), read_options(options, entrants))
    own = {index: listed[index] for index, seat in enumerate(entrants) if seat.bot == CUSTOM}
    return runner.run(
        partial(_play, series, runner.admit(UserBots(own))),
        games,
        lambda played: Results(series, played, games, runner.language),
        stop_at_fault=series,
    )


def _play(series: Series, user_bots: UserBots, number: int) -> Played:
    bots = cache(user_bots.fresh)
    return Referee(series, number).play(lambda player: bots()[player])


def _listed(players: object) -> list[Any]:
    if isinstance(players, str) or hasattr(players, "choose"):
        return [players]
    if isinstance(players, Iterable) and not isinstance(players, bytes | dict | set | frozenset):
        listed = list(islice(players, MOST_PLAYERS + 1))
        if 1 <= len(listed) <= MOST_PLAYERS:
            return listed
    raise BadOption(Text("simulate.players", got=quoted(players), n=MOST_PLAYERS))
