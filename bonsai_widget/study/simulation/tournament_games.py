"""A tournament's games: bots are timed, and can only lose their own games."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from ...bots.processes import IN_BROWSER
from ...bots.usage import recording_use
from ...engine.errors import Refused
from ...engine.numbering import play_numbers
from ...engine.seats import Chooser
from ...locales import Text
from .bot_files import BotFile, NoBot
from .referee import Played, Referee, described
from .series import Series
from .time_limits import Limit, OutOfTime, Stopped, limit_here, run_in_child
from .user_bots import UserBots

#: The time for running a bot's file, or copying a bot.
LOADING_SECONDS = 20
#: The package's own bots aren't timed. This limit stops a child that a user's bot has broken.
_BUILT_IN_SECONDS = 600

Source: TypeAlias = UserBots | BotFile


@dataclass(frozen=True, slots=True)
class TournamentGames:
    series: Series
    #: Users' bots, by their index in the series.
    sources: dict[int, Source]
    seconds: float
    #: The tournament's random key, so that two tournaments share no child process.
    key: str

    def play(self, number: int) -> Played:
        sources = {n: self.sources[n] for n in self.series.order(number) if n in self.sources}
        task = partial(replace(self, sources=sources).play_here, number)
        stays = any(isinstance(one, UserBots) and one.copy_error for one in sources.values())
        if stays or not sources or IN_BROWSER:
            return task(limit_here)
        try:
            return run_in_child(task, self.key)
        except Stopped as stop:
            referee = Referee(self.series, number)
            referee.seat, seconds, referee.choices, used = stop.note
            play_numbers(referee.game, referee.choices)
            why = _why_stopped(referee.name, seconds, stop.status)
            return _with_use(referee.stop((referee.seat,), why), used)

    def play_here(self, number: int, limit: Limit) -> Played:
        referee = _TimingReferee(self.series, number, self.seconds, limit)

        def load(player: int) -> Chooser:
            source = self.sources[player]
            if isinstance(source, BotFile):
                return source.fresh(self.series.bot_seed(number, "new", player))
            return source.fresh()[player]

        return _with_use(referee.play(load), referee.used)


def _with_use(played: Played, used: list[set[str]]) -> Played:
    return played._replace(used=tuple(map(frozenset, used))) if any(used) else played


class _TimingReferee(Referee):
    def __init__(self, series: Series, number: int, seconds: float, limit: Limit) -> None:
        super().__init__(series, number)
        self._seconds = seconds
        self._limit = limit
        self.used: list[set[str]] = [set() for _ in self.game.seats]

    def _note(self, seconds: float) -> object:
        """What the parent process needs to end the game, if this step never ends."""
        return self.seat, seconds, self.choices, self.used

    @contextmanager
    def users_code(self, loading: bool = False) -> Iterator[None]:
        seconds, started = LOADING_SECONDS if loading else self._seconds, time.monotonic()
        # A file that tries its bot against ours as it loads has asked for no advice.
        recording = recording_use(set() if loading else self.used[self.seat])
        try:
            with recording, super().users_code(), self._limit(seconds, self._note(seconds)):
                yield
        except Refused as error:
            if not isinstance(error.__cause__, OutOfTime):
                raise
        if time.monotonic() - started >= seconds:
            raise Refused(_why_stopped(self.name, seconds, None))

    def built_in_move(self, bot: Chooser) -> object:
        if self._limit is not limit_here:  # lifts the deadline of the move before
            self._limit(_BUILT_IN_SECONDS, self._note(_BUILT_IN_SECONDS))
        return super().built_in_move(bot)


def loading_fault(file: BotFile) -> Text | None:
    """Why a file gives no bot, if it gives none."""
    task = partial(_try_loading, file)
    try:
        return task(limit_here) if IN_BROWSER else run_in_child(task, file.key)
    except Stopped as stop:
        return _why_stopped(Text("tournament.the-file"), LOADING_SECONDS, stop.status)


def _try_loading(file: BotFile, limit: Limit) -> Text | None:
    try:
        with limit(LOADING_SECONDS, file.path.name):
            file.fresh(0)
    except NoBot as error:
        return error.reason
    except OutOfTime:
        return _why_stopped(Text("tournament.the-file"), LOADING_SECONDS, None)
    except (Exception, SystemExit) as error:
        return Text("simulate.raised", name=Text("tournament.the-file"), error=described(error))
    return None


def _why_stopped(name: Text, seconds: float, status: int | None) -> Text:
    if status is None:
        return Text("tournament.late", name=name, seconds=f"{seconds:g}")
    return Text("tournament.exited", name=name, status=status)
