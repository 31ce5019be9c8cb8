"""What the results of `simulate` and of `tournament` share: their games, as replays and as rows."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, TextIO

from ...engine.errors import BadOption, quoted
from ...engine.files import replacing
from ...engine.game import Game
from ...engine.printing import title
from ...engine.seats import CUSTOM
from ...locales import Text
from ..output.table import Table
from .packing import COLUMNS, unpack_game, unpack_scores
from .referee import Played
from .rows import Row, turn_rows, write_csv
from .series import Series


class PlayedGames(ABC):
    """It shows as a table, and iterates as replayed games."""

    #: What a row can stand for. The first is the default of `rows`.
    _PER: ClassVar[tuple[str, ...]] = ("game", "seat", "turn")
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

    @property
    def interrupted(self) -> bool:
        """Whether there are fewer games than were asked for."""
        return len(self) < self._asked

    def caption(self, language: str = "en") -> str:
        """What was played, and how often."""
        count = Text("results.games", n=len(self))
        if self.interrupted:
            count = Text("results.stopped", done=len(self), asked=self._asked)
        return Text("results.caption", mode=self._title(), games=count, seed=self.seed).say(
            language
        )

    def _title(self) -> Text:
        return title(self._setup)

    def _label(self, player: int, language: str) -> str:
        """A bot named after its level keeps that name in English, as it was typed."""
        level, _, number = self.players[player].partition(" ")
        if language == "en" or level != self._series.entrants[player].bot or level == CUSTOM:
            return self.players[player]
        return f"{Text(f'bot.{level}').say(language)} {number}".strip()

    @abstractmethod
    def table(self) -> Table: ...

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
                for turn in turn_rows(self.replay(index)):
                    end = seats[turn["seat"]]
                    yield head | turn | {"total": end["total"], "won": end["won"]}
            else:
                yield head | self._game_row(self.replay(index), seats)

    def _head(self, number: int) -> Row:
        return {"game": number, "seed": self._series.game_seed(number)}

    def _seat_rows(self, index: int) -> list[Row]:
        order = self._series.order(self._numbers[index])
        (scores,) = unpack_scores([self._packed[index]], len(order)).tolist()
        return [
            {"player": self.players[player], "seat": seat}
            | dict(zip(COLUMNS, scores[seat], strict=True))
            | {"won": bool(scores[seat][-1])}
            for seat, player in enumerate(order)
        ]

    def _game_row(self, game: Game, seats: list[Row]) -> Row:
        winner = next((seat["player"] for seat in seats if seat["won"]), "")
        row = {"winner": winner, "turns": game.position.turn, "goals": " ".join(game.setup.goals)}
        for n, seat in enumerate(seats):
            taken = {"cards": " ".join(game.cards(n)), "claimed": " ".join(game.claimed(n))}
            row |= {f"{key}_{n}": value for key, value in (seat | taken).items() if key != "seat"}
        return row

    def to_csv(self, path: str | os.PathLike[str], per: str | None = None) -> None:
        """Write `rows(per)`. A failure leaves an old file as it was."""
        # Excel needs a byte-order mark to read Chinese names. Plain ASCII is better without one.
        encoding = "utf-8" if "".join(self._texts()).isascii() else "utf-8-sig"
        with replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as file:
            self.write_csv(file, per)

    def _texts(self) -> list[str]:
        """All in the rows that may be other than ASCII."""
        return list(self.players)

    def write_csv(self, file: TextIO, per: str | None = None) -> None:
        write_csv(self._rows(read_choice(per or self._CSV_PER, "per", self._PER)), file)

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Game]:
        return map(self.replay, range(len(self)))

    def __repr__(self) -> str:
        return str(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


def read_choice(value: object, name: str, allowed: tuple[str, ...]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise BadOption(Text("results.choice", name=name, got=quoted(value), allowed=allowed))
    return value
