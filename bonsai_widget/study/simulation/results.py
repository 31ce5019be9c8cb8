"""The results of a series of games."""

import csv
import os
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from ...engine.errors import BadOption, quoted
from ...engine.files import replacing
from ...engine.game import Game
from ...engine.printing import title
from ...engine.scoring import PARTS
from ...engine.seats import CUSTOM, Seat
from ...locales import Text, read_language
from .. import intervals
from ..intervals import Estimate
from ..output.table import Table
from .referee import COLUMNS, unpack_game, unpack_scores
from .series import Series


class Results:
    """The finished games of a series. It shows as a table, and iterates as replayed games.

    `leaf`, `flower`, `fruit`, `parchment`, `goal`, `total`, `won` and `seats` are arrays with a
    row for each game and a column for each player, in the order in which they were given.
    """

    def __init__(
        self, series: Series, games: Mapping[int, bytes], asked: int, language: str = "en"
    ) -> None:
        self._series = series
        self._games = dict(sorted(games.items()))
        self._asked = asked
        self._language = language
        #: The players' names, with equal ones numbered.
        self.players = tuple(str(entrant.name) for entrant in series.entrants)
        self.seed = series.seed
        self._setup = series.game(0).setup
        #: The score that a solo win takes; 0 for several players.
        self.target = self._setup.mode.points
        #: Each game's place in the series. After an interrupt some may be missing.
        self.numbers = np.array(list(self._games), dtype=np.int64)
        #: Each game's own seed, as `Game` takes it.
        self.seeds = np.array([series.game_seed(n) for n in self._games], dtype=np.int64)
        self.seats = (self.numbers[:, None] + np.arange(len(self.players))) % len(self.players)
        leaf, flower, fruit, parchment, goal, total, won = unpack_scores(series, self._games)
        self.leaf: NDArray[np.int64] = leaf
        self.flower: NDArray[np.int64] = flower
        self.fruit: NDArray[np.int64] = fruit
        self.parchment: NDArray[np.int64] = parchment
        self.goal: NDArray[np.int64] = goal
        self.total: NDArray[np.int64] = total
        self.won: NDArray[np.bool_] = won.astype(bool)

    @property
    def interrupted(self) -> bool:
        """Whether there are fewer games than were asked for."""
        return len(self) < self._asked

    def values(self, part: str = "total", by: str = "player") -> NDArray[Any]:
        """A part of the score, or "won", with a column for each "player" or each "seat"."""
        read_choice(part, "part", COLUMNS)
        read_choice(by, "by", ("player", "seat"))
        array: NDArray[Any] = getattr(self, part)
        return array if by == "player" else np.take_along_axis(array, self.seats.argsort(), 1)

    def win_rates(self, by: str = "player") -> list[Estimate]:
        """The share of games won by each "player" or each "seat", with its 95% interval."""
        return [intervals.rate(column) for column in self.values("won", by).T]

    def means(self, part: str = "total", by: str = "player") -> list[Estimate]:
        """The mean of a part of the score for each "player" or "seat", with its 95% interval."""
        return [intervals.mean_score(column) for column in self.values(part, by).T]

    def labels(self, by: str = "player", language: str = "en") -> list[str]:
        """What to call each column of `values`."""
        read_choice(by, "by", ("player", "seat"))
        if by == "player":
            return [_label(entrant, language) for entrant in self._series.entrants]
        return [Text("results.seat", n=n + 1).say(language) for n in range(len(self.players))]

    def caption(self, language: str = "en") -> str:
        """What was played, and how often."""
        count = Text("results.games", n=len(self))
        if self.interrupted:
            count = Text("results.stopped", done=len(self), asked=self._asked)
        mode = title(self._setup)
        return Text("results.caption", mode=mode, games=count, seed=self.seed).say(language)

    def table(self, by: str = "player", language: str | None = None) -> Table:
        """Win rates and mean scores, for each "player" or each "seat"."""
        language = read_language(language or self._language)
        columns = [
            self.labels(by, language),
            [f"{rate:.1%}" for rate in self.win_rates(by)],
            [f"{mean:.1f}" for mean in self.means("total", by)],
            *(
                [f"{mean:.1f}".split()[0] for mean in self.means(part, by)]  # no interval
                for part in PARTS
            ),
        ]
        keys = [f"results.by-{by}", "results.wins", "results.mean", *(f"part.{p}" for p in PARTS)]
        return Table(
            self.caption(language),
            [Text(key).say(language) for key in keys],
            list(zip(*columns, strict=True)),
            Text("results.note").say(language),
        )

    def replay(self, index: int) -> Game:
        """The game in this row of the arrays, move for move."""
        if not hasattr(index, "__index__") or not -len(self) <= index < len(self):
            raise BadOption(Text("results.index", got=quoted(index), n=len(self)))
        number = int(self.numbers[int(index)])
        return unpack_game(self._series, number, self._games[number])

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write a line for each player in each game. A failure leaves an old file as it was."""
        # Excel needs a byte-order mark to read Chinese names. Plain ASCII is better without one.
        encoding = "utf-8" if "".join(self.players).isascii() else "utf-8-sig"
        with replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as file:
            self.write_csv(file)

    def write_csv(self, file: TextIO) -> None:
        names = [_not_a_formula(name) for name in self.players]
        table = np.stack([self.seats, *(self.values(column) for column in COLUMNS)], axis=-1)
        writer = csv.writer(file)
        writer.writerow(["game", "seed", "player", "seat", *COLUMNS])
        for number, seed, rows in zip(self.numbers, self.seeds, table, strict=True):
            for name, row in zip(names, rows.tolist(), strict=True):
                writer.writerow([number, seed, name, *row])

    def __len__(self) -> int:
        return len(self._games)

    def __iter__(self) -> Iterator[Game]:
        return map(self.replay, range(len(self)))

    def __repr__(self) -> str:
        return str(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


def _label(entrant: Seat, language: str) -> str:
    """A bot named after its level keeps that name in English, as it was typed."""
    level, _, number = str(entrant.name).partition(" ")
    if language == "en" or level != entrant.bot or level == CUSTOM:
        return str(entrant.name)
    return f"{Text(f'bot.{level}').say(language)} {number}".strip()


def read_choice(value: object, name: str, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise BadOption(Text("results.choice", name=name, got=quoted(value), allowed=allowed))
    return value


def _not_a_formula(name: str) -> str:
    """A name that a spreadsheet won't run as a formula."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if first in ("=", "+", "-", "@") or name[:1].isspace() else name
