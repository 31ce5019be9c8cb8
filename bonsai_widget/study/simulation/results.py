"""The results of `simulate`."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.parsing.values import read_choice
from ...engine.rows import COLUMNS
from ...engine.scoring import PARTS
from ...locales import Text, read_language
from .. import intervals
from ..intervals import Interval
from ..output.table import TextTable
from .packing import unpack_scores
from .played_games import PlayedGames
from .referee import Played
from .series import Series


class Results(PlayedGames):
    """The finished games of a series. It shows as a table, and iterates as replayed games.

    `leaf`, `flower`, `fruit`, `parchment`, `goal`, `total`, `won` and `seats` are arrays with a
    row for each game and a column for each player, in the order in which they were given.
    """

    def __init__(
        self, series: Series, games: Mapping[int, Played], asked: int, language: str = "en"
    ) -> None:
        super().__init__(series, games, asked, language)
        #: Each game's place in the series. After an interrupt some may be missing.
        self.numbers = np.array(self._numbers, dtype=np.int64)
        #: Each game's own seed, as `Game` takes it.
        self.seeds = np.array([series.game_seed(n) for n in self._numbers], dtype=np.int64)
        self.seats = (self.numbers[:, None] + np.arange(len(self.players))) % len(self.players)
        by_seat = unpack_scores(self._packed, len(self.players))
        by_player = np.take_along_axis(by_seat, self.seats[:, :, None], 1)
        leaf, flower, fruit, parchment, goal, total, won = np.moveaxis(by_player, -1, 0).copy()
        self.leaf: NDArray[np.int64] = leaf
        self.flower: NDArray[np.int64] = flower
        self.fruit: NDArray[np.int64] = fruit
        self.parchment: NDArray[np.int64] = parchment
        self.goal: NDArray[np.int64] = goal
        self.total: NDArray[np.int64] = total
        self.won: NDArray[np.bool_] = won.astype(bool)

    def values(self, part: str = "total", by: str = "player") -> NDArray[Any]:
        """A part of the score, or "won", with a column for each "player" or each "seat"."""
        read_choice(part, "part", COLUMNS)
        read_choice(by, "by", ("player", "seat"))
        array: NDArray[Any] = getattr(self, part)
        return array if by == "player" else np.take_along_axis(array, self.seats.argsort(), 1)

    def win_rates(self, by: str = "player") -> list[Interval]:
        """The share of games won by each "player" or each "seat", with its 95% interval."""
        return [intervals.rate(column) for column in self.values("won", by).T]

    def means(self, part: str = "total", by: str = "player") -> list[Interval]:
        """The mean of a part of the score for each "player" or "seat", with its 95% interval."""
        return [intervals.mean_score(column) for column in self.values(part, by).T]

    def labels(self, by: str = "player", language: str = "en") -> list[str]:
        """What to call each column of `values`."""
        read_choice(by, "by", ("player", "seat"))
        if by == "player":
            return [self.label(player, language) for player in range(len(self.players))]
        return [Text("results.seat", n=n + 1).say(language) for n in range(len(self.players))]

    def table(self, by: str = "player", language: str | None = None) -> TextTable:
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
        return TextTable(
            self.caption(language),
            [Text(key).say(language) for key in keys],
            list(zip(*columns, strict=True)),
            Text("results.note").say(language),
        )
