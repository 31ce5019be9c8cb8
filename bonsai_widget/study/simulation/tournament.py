"""`tournament`: bots against each other or against baselines, on the same deals."""

import os
import re
import secrets
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from itertools import islice
from numbers import Real
from pathlib import Path
from typing import Any, TypeAlias

from ...bots import LEVELS, Bot
from ...bots.usage import bot_mark
from ...engine.errors import BadOption, quoted
from ...engine.parsing.spelling import tidy
from ...engine.parsing.text import one_line
from ...engine.parsing.values import read_count
from ...engine.seats import CUSTOM, Chooser, Seat
from ...locales import Text
from ..output.progress import progress_bar
from .bot_files import BotFile, files_in
from .run import Runner
from .series import Gauntlet, RoundRobin, named_apart, read_entrant, read_options, read_series_seed
from .standings import Standings
from .time_limits import close_children
from .tournament_games import Source, TournamentGames, loading_fault
from .user_bots import UserBots

Player: TypeAlias = str | Chooser | os.PathLike[str]
Players: TypeAlias = Mapping[str, Player] | Iterable[Player] | Player

MOST_PLAYERS = 200
_MOST_SECONDS = 3600
_PYTHON = re.compile(r"\.py(\.txt)?$", re.IGNORECASE)


def tournament(
    players: Players,
    deals: int = 10,
    seed: int | None = None,
    executor: Executor | None = None,
    *,
    against: Players | None = None,
    seconds: float = 2,
    workers: int | None = None,
    language: str = "en",
    progress: bool = True,
    **options: Any,
) -> Standings:
    """Play everyone against everyone, or against baselines, each deal from both seats.

    A user's bot is shown a reshuffled deck and no seed. If it raises, runs out of time, exits or
    plays an illegal move, it forfeits that game, and the rest go on. This is no sandbox: a bot can
    do all that a Python program can. An interrupt returns the games that were finished.

    Args:
        players: A dict by name, or a list, of: a level's name, any object with `choose(game)`, or
            the path of a Python file or of a folder of them.
        deals: How many deals each pair plays, twice each.
        seed: The same seed gives the same deals, and seeds the bots.
        executor: As for `simulate`, and so are `workers`, `language` and `progress`.
        against: Baselines, given as `players` are. Each player then meets only these.
        seconds: The time that a user's bot has for each move.
        **options: Those of `Game`. With a level or a scenario, everyone plays each deal alone.
    """
    runner = Runner(executor, workers, language, progress)
    deals, series_seed = read_count(deals, "deals", 1, 10**6), read_series_seed(seed)
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if not is_number or not 0 < seconds <= _MOST_SECONDS:
        raise BadOption(Text("tournament.seconds", got=quoted(seconds), n=_MOST_SECONDS))
    solo = options.get("level") is not None or options.get("scenario") is not None
    seats = [Seat()] * (1 if solo else 2)
    options, key = read_options(options, seats), secrets.token_hex(8)
    try:
        baselines = [] if against is None else _enter_baselines(against, key, runner)
        entries, skipped = _enter(players, key, runner)
        if len(entries) < (least := 1 if baselines else len(seats)):
            notes = [Text("files.left-out", name=name, why=why) for name, why in skipped]
            left_out = "".join(f"\n{note.say(runner.language)}" for note in notes)
            raise BadOption(Text("tournament.few", n=least, got=len(entries), more=left_out))
        entries += baselines
        named = named_apart([seat for seat, _ in entries])
        kind = Gauntlet if baselines else RoundRobin
        series = kind(named, series_seed, options, solo, len(baselines))
        sources: dict[int, Source] = {}
        for index, (seat, bot) in enumerate(entries):
            if isinstance(bot, BotFile):
                sources[index] = bot
            elif seat.bot == CUSTOM:
                sources[index] = runner.admit(UserBots({index: bot}))
        stand_ins = {
            str(name.name): bot_mark(bot.level)
            for name, (seat, bot) in zip(named, entries, strict=True)
            if type(bot) is Bot and seat.name != bot.level
        }
        games = deals * series.games_per_deal
        return runner.run(
            TournamentGames(series, sources, float(seconds), key).play,
            games,
            lambda played: Standings(series, played, games, runner.language, skipped, stand_ins),
        )
    finally:
        close_children(key)


def _enter_baselines(against: object, key: str, runner: Runner) -> list[tuple[Seat, Any]]:
    """Each baseline's seat and bot. None may be left out, since grades would change."""
    entries, skipped = _enter(against, key, runner)
    if skipped:
        name, why = skipped[0]
        raise BadOption(Text("tournament.bad-baseline", name=name, why=why))
    if not entries:
        raise BadOption(Text("tournament.no-baseline"))
    return entries


def _enter(
    players: object, key: str, runner: Runner
) -> tuple[list[tuple[Seat, Any]], list[tuple[str, Text]]]:
    """Each player's seat and bot; and each file that gave no bot, with the reason."""
    entries: list[tuple[Seat, Any]] = []
    skipped: list[tuple[str, Text]] = []
    file_names: dict[BotFile, str] = {}
    for name, player in _listed(players):
        if not _is_path(player):
            seat = read_entrant(player)
            entries.append((Seat(name or seat.name, seat.bot), player))
            continue
        files = files_in(Path(player))
        for file_name, path in files.items():
            if _PYTHON.search(file_name):
                file_names[file := BotFile(path, key)] = one_line(file_name)
                called = name if name and len(files) == 1 else one_line(_PYTHON.sub("", file_name))
                entries.append((Seat(called, CUSTOM), file))
            else:
                skipped.append((one_line(file_name), Text("tournament.not-python")))
    if len(entries) > MOST_PLAYERS:
        raise BadOption(Text("tournament.many", n=MOST_PLAYERS))
    label = Text("tournament.loading").say(runner.language)
    with progress_bar(len(file_names), label, runner.progress and bool(file_names)) as advance:
        for file, file_name in file_names.items():
            if why := loading_fault(file):
                skipped.append((file_name, why))
                entries = [entry for entry in entries if entry[1] != file]
            advance(1)
    return entries, skipped


def _listed(players: object) -> list[tuple[str | None, Any]]:
    """Each player, with its name if it came in a dict."""
    if isinstance(players, str | os.PathLike) or hasattr(players, "choose"):
        return [(None, players)]
    if isinstance(players, Mapping):
        return [(str(name), player) for name, player in players.items()]
    if isinstance(players, Iterable) and not isinstance(players, bytes | set | frozenset):
        return [(None, player) for player in islice(players, MOST_PLAYERS + 1)]
    raise BadOption(Text("tournament.players", got=quoted(players)))


def _is_path(player: object) -> bool:
    if not isinstance(player, str):
        return isinstance(player, os.PathLike)
    if tidy(player) in LEVELS:
        return False
    # Any other word is a mistyped level, and gets that error.
    return bool(re.search(r"[/\\.]", player)) or os.path.isdir(player)  # noqa: PTH112
