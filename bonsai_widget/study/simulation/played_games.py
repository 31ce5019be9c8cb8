"""What the results of `simulate` and of `tournament` share: their games, as replays and as rows."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, TextIO

from ...engine.errors import BadOption, quoted
from ...engine.game import Game, played_turns
from ...engine.parsing.values import read_choice
from ...engine.printing import title
from ...engine.rows import PER, Row, game_row, seat_row, turn_rows
from ...engine.seats import CUSTOM
from ...locales import Text
from ..output.csv_file import save_csv, write_csv
from ..output.table import TextTable
from .packing import unpack_game, unpack_scores
from .referee import Played
from .series import Series


class PlayedGames(ABC):
    """The games of a series. They show as a table, and iterate as replayed games."""

    #: What a row can stand for. The first is the default of `rows`.
    _PER: ClassVar[tuple[str, ...]] = PER
    _CSV_PER: ClassVar[str] = "seat"

    def __init__(
        self, series: Series, games: Mapping[int, Played], asked: int, language: str
    ) -> None:
        self._series = series
        self._numbers = sorted(games)
        self._packed = [games[number].packed for number in self._numbers]
        self._asked = asked
        self._language = language
        self._setup = series.game(0).setup
        #: The players' names, with equal ones numbered.
        self.players = tuple(str(entrant.name) for entrant in series.entrants)
        self.seed = series.seed
        #: The score that a solo win takes; 0 for several players.
        self.target = self._setup.mode.points

    @property
    def interrupted(self) -> bool:
        """Whether there are fewer games than were asked for."""
        return len(self) < self._asked

    def caption(self, language: str = "en") -> str:
        """The table's heading: the kind of game, how many were played, and the seed."""
        count = Text("results.games", n=len(self))
        if self.interrupted:
            count = Text("results.stopped", done=len(self), asked=self._asked)
        caption = Text("results.caption", mode=self._title(), games=count, seed=self.seed)
        return caption.say(language)

    def _title(self) -> Text:
        return title(self._setup)

    def label(self, player: int, language: str) -> str:
        """A player's name to show. A bot that is named after its level gets a translation."""
        level, _, number = self.players[player].partition(" ")
        if language == "en" or level != self._series.entrants[player].bot or level == CUSTOM:
            return self.players[player]
        return f"{Text(f'bot.{level}').say(language)} {number}".strip()

    @abstractmethod
    def table(self) -> TextTable: ...

    def replay(self, index: int) -> Game:
        """The game in this row, move for move."""
        if not hasattr(index, "__index__") or not -len(self) <= index < len(self):
            raise BadOption(Text("results.index", got=quoted(index), n=len(self)))
        return unpack_game(self._series.game(self._numbers[index]), self._packed[index])

    def rows(self, per: str | None = None) -> list[Row]:
        """Flat dicts, which pandas and polars take as they are.

        Args:
            per: What one stands for: a "game", a "seat" in a game, or a "turn".
        """
        return list(self._rows(read_choice(self._PER[0] if per is None else per, "per", self._PER)))

    def _rows(self, per: str) -> Iterator[Row]:
        for index, number in enumerate(self._numbers):
            head, seats = self._head(number), self._seat_rows(index)
            if per == "seat":
                order = self._series.order(number)
                yield from (head | seats[order.index(player)] for player in sorted(order))
            elif per == "turn":
                turns = played_turns(self.replay(index))
                yield from (head | row for row in turn_rows(turns, seats))
            else:
                yield head | game_row(self.replay(index), seats)

    def _head(self, number: int) -> Row:
        return {"game": number, "seed": self._series.game_seed(number)}

    def _seat_rows(self, index: int) -> list[Row]:
        order = self._series.order(self._numbers[index])
        (scores,) = unpack_scores([self._packed[index]], len(order)).tolist()
        return [
            seat_row(self.players[player], seat, scores[seat]) for seat, player in enumerate(order)
        ]

    def to_csv(self, path: str | os.PathLike[str], per: str | None = None) -> None:
        """Write `rows(per)`. A failure leaves an old file as it was."""
        save_csv(self._csv_rows(per), path, "".join(self._texts()).isascii())

    def _texts(self) -> list[str]:
        """The texts in the rows that may be other than ASCII."""
        return list(self.players)

    def write_csv(self, file: TextIO, per: str | None = None) -> None:
        write_csv(self._csv_rows(per), file)

    def _csv_rows(self, per: str | None) -> Iterator[Row]:
        return self._rows(read_choice(per or self._CSV_PER, "per", self._PER))

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Game]:
        return map(self.replay, range(len(self)))

    def __repr__(self) -> str:
        return str(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()
