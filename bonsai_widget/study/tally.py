"""Each player's or seat's results in many games, whether those were simulated or really played."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.errors import BadOption
from ..engine.game import Game
from ..engine.parsing.text import one_line
from ..engine.parsing.values import read_choice
from ..engine.printing import title
from ..engine.rows import COLUMNS
from ..engine.seats import MOST_PLAYERS
from ..locales import Text
from .comparison import ManyGames, bot_label, gather_games
from .intervals import FEWEST
from .simulation.results import Results
from .simulation.standings import Standings

AnyGames: TypeAlias = Results | Standings | ManyGames


class Tally(NamedTuple):
    #: What was played, and what was left out.
    caption: str
    #: What each player or seat is called, and its figure in each of its games.
    samples: list[tuple[str, NDArray[np.int64]]]
    #: The score that a solo win takes, and the number of seats. Each is 0 where games differ.
    target: int
    seats: int


def tally(games: AnyGames, part: str, by: str, language: str) -> Tally:
    """A part of the score, or "won", for each "player" or each "seat"."""
    read_choice(by, "by", ("player", "seat"))
    if isinstance(games, Results):
        columns = games.values(part, by).T.astype(np.int64)
        samples = list(zip(games.labels(by, language), columns, strict=True))
        found = Tally(games.caption(language), samples, games.target, len(games.players))
    elif isinstance(games, Standings):
        found = _of_tournament(games, part, by, language)
    else:
        found = _of_real_games(games, part, by, language)
    if not any(len(values) for _, values in found.samples):
        raise BadOption(Text("chart.no-results"))
    return found


def _of_tournament(standings: Standings, part: str, by: str, language: str) -> Tally:
    """A tournament's tally. A forfeited game counts among the wins, and not the scores."""
    rows = standings.rows("seat")
    cut_short = set() if part == "won" else {row["game"] for row in rows if row["forfeit"]}
    places = {row["player"]: place for place, row in enumerate(standings.rows("player"))}
    rows = [row for row in rows if row["player"] in places]  # baselines aren't ranked
    rows.sort(key=lambda row: row["seat"] if by == "seat" else places[row["player"]])
    labels = {name: standings.label(n, language) for n, name in enumerate(standings.players)}
    samples = _grouped(
        (_seat(row["seat"], language) if by == "seat" else labels[row["player"]], row[part])
        for row in rows
        if row["game"] not in cut_short
    )
    seats = len({row["seat"] for row in rows})
    return Tally(standings.caption(language), samples, standings.target, seats)


def _of_real_games(given: ManyGames, part: str, by: str, language: str) -> Tally:
    named, skipped, _ = gather_games(given)
    games = [game.copy() for _, game in named if game.is_over]
    kinds = {title(game.setup).say(language) for game in games}
    what = min(kinds) if len(kinds) == 1 else Text("tally.kinds", n=len(kinds))
    caption = [Text("tally.caption", what=what, games=Text("results.games", n=len(games)))]
    if unfinished := len(named) - len(games):
        caption.append(Text("tally.unfinished", n=unfinished))
    if skipped:
        caption.append(Text("tally.skipped", n=len(skipped)))

    places = [(game, seat) for game in games for seat in range(len(game.seats))]
    names = [_seat(seat, language) for _, seat in places]
    column = COLUMNS.index(part)
    figures = [(*astuple(game.score(seat)), game.winner == seat)[column] for game, seat in places]
    return Tally(
        " ".join(line.say(language) for line in caption),
        _grouped(zip(names if by == "seat" else _players(places, language), figures, strict=True)),
        _shared(game.setup.mode.points for game in games),
        _shared(len(game.seats) for game in games),
    )


def _players(places: Sequence[tuple[Game, int]], language: str) -> list[str]:
    """A label for each result. In a class, people with too few games share one label."""
    names = [(_name(game, seat, language), game.seats[seat].bot) for game, seat in places]
    people = Counter(name for name, bot in names if not bot)
    few = {name for name, games in people.items() if games < FEWEST}
    if len(people) <= MOST_PLAYERS or len(few) == 1:
        few = set()
    together = Text("tally.everyone" if len(few) == len(people) else "tally.others", n=len(few))
    return [together.say(language) if name in few and not bot else name for name, bot in names]


def _name(game: Game, seat: int, language: str) -> str:
    """A player's name. A computer with none is called by its level, whichever seat it had."""
    name, bot = game.seats[seat].name, game.seats[seat].bot
    if name:
        return one_line(name)
    if bot:
        return bot_label(bot).say(language)
    return (game.setup.label(seat) if len(game.seats) > 1 else Text("tally.unnamed")).say(language)


def _seat(seat: int, language: str) -> str:
    return Text("results.seat", n=seat + 1).say(language)


def _grouped(figures: Iterable[tuple[str, int]]) -> list[tuple[str, NDArray[np.int64]]]:
    by_name = defaultdict(list)
    for name, figure in figures:
        by_name[name].append(figure)
    return [(name, np.array(values, np.int64)) for name, values in by_name.items()]


def _shared(numbers: Iterable[int]) -> int:
    different = set(numbers)
    return different.pop() if len(different) == 1 else 0
