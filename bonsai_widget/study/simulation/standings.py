"""The results of a tournament."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...bots.processes import IN_BROWSER
from ...engine.rows import Row
from ...engine.seats import CUSTOM
from ...locales import Text, read_language
from .. import intervals
from ..intervals import Estimate
from ..output.table import Table
from .played_games import PlayedGames
from .referee import Played
from .series import RoundRobin


class Forfeit(NamedTuple):
    player: str
    #: The game's row, as `replay` takes it.
    game: int
    turn: int
    reason: str
    #: The traceback, if the bot raised.
    trace: str


class _Record(NamedTuple):
    """How a player did in some games."""

    games: int
    wins: int
    forfeits: int
    win_rate: Estimate
    #: Over the games that were played to their end.
    score: Estimate

    def row(self) -> Row:
        row: Row = {"games": self.games, "wins": self.wins, "forfeits": self.forfeits}
        for name, (value, low, high) in (("win_rate", self.win_rate), ("mean_score", self.score)):
            row |= {name: value, f"{name}_low": low, f"{name}_high": high}
        # Unlike NaN, None equals itself and is valid JSON.
        return {key: None if np.isnan(value) else value for key, value in row.items()}


class Standings(PlayedGames):
    """Each player's wins, the best first. It iterates as replayed games, forfeited ones too."""

    _PER = ("player", "pair", *PlayedGames._PER)
    _CSV_PER = "player"

    def __init__(
        self,
        series: RoundRobin,
        games: Mapping[int, Played],
        asked: int,
        language: str,
        skipped: Sequence[tuple[str, Text]],
    ) -> None:
        super().__init__(series, games, asked, language)
        self._round_robin = series
        self._faults = [games[number].fault for number in self._numbers]
        self._skipped = skipped
        #: The name of each file that gave no bot, and the reason.
        self.skipped = [(name, why.say(language)) for name, why in skipped]
        self.forfeits = self._forfeits(language)

    def _forfeits(self, language: str) -> list[Forfeit]:
        found = []
        for index, fault in enumerate(self._faults):
            order = self._series.order(self._numbers[index])
            if fault:
                what = (index, fault.turn, fault.reason.say(language), fault.trace)
                found += [Forfeit(self.players[order[seat]], *what) for seat in fault.seats]
        return found

    def _title(self) -> Text:
        return super()._title() if self._round_robin.solo else Text("tournament.title")

    def _texts(self) -> list[str]:
        return [*self.players, *(forfeit.reason for forfeit in self.forfeits)]

    def _head(self, number: int) -> Row:
        return super()._head(number) | {"deal": number // self._round_robin.games_per_deal}

    def _seat_rows(self, index: int) -> list[Row]:
        fault = self._faults[index]
        why = dict.fromkeys(fault.seats, fault.reason.say(self._language)) if fault else {}
        return [row | {"forfeit": why.get(row["seat"], "")} for row in super()._seat_rows(index)]

    def _records(self, by_pair: bool) -> dict[tuple[str, ...], _Record]:
        """By player, or by player and opponent."""
        played: dict[tuple[str, ...], list[tuple[Row, bool]]] = defaultdict(list)
        if not by_pair:
            played.update({(name,): [] for name in self.players})
        for index, fault in enumerate(self._faults):
            seats = self._seat_rows(index)
            for row in seats:
                others = [one["player"] for one in seats if by_pair and one is not row]
                played[row["player"], *others].append((row, fault is None))
        return {
            names: _Record(
                len(games),
                sum(row["won"] for row, _ in games),
                sum(bool(row["forfeit"]) for row, _ in games),
                intervals.rate([row["won"] for row, _ in games]),
                intervals.mean_score([row["total"] for row, finished in games if finished]),
            )
            for names, games in played.items()
        }

    def _ranking(self) -> dict[str, _Record]:
        def merit(item: tuple[str, _Record]) -> list[float]:
            record = item[1]
            figures = [record.win_rate.value, -record.forfeits, record.score.value]
            return [float(n) for n in np.nan_to_num(figures, nan=-1)]

        records = [(name, record) for (name,), record in self._records(False).items()]
        return dict(sorted(records, key=merit, reverse=True))

    def _rows(self, per: str) -> Iterator[Row]:
        if per == "player":
            yield from ({"player": name} | one.row() for name, one in self._ranking().items())
        elif per == "pair":
            places = {name: place for place, name in enumerate(self._ranking())}
            pairs = {names: one for names, one in self._records(True).items() if len(names) == 2}
            for player, opponent in sorted(pairs, key=lambda pair: [places[n] for n in pair]):
                yield {"player": player, "opponent": opponent} | pairs[player, opponent].row()
        else:
            yield from super()._rows(per)

    def table(self, language: str | None = None) -> Table:
        """The standings, with each player's first forfeit and the files that were left out."""
        language = read_language(language or self._language)
        rows = [
            [
                self.label(self.players.index(name), language),
                *map(str, (one.games, one.wins)),
                f"{one.win_rate:.1%}",
                f"{one.score:.1f}",
                str(one.forfeits),
            ]
            for name, one in self._ranking().items()
        ]
        first: dict[str, Forfeit] = {}
        for forfeit in self._forfeits(language):
            first.setdefault(forfeit.player, forfeit)
        notes = [Text("results.note")]
        if IN_BROWSER and any(seat.bot == CUSTOM for seat in self._series.entrants):
            notes.append(Text("tournament.in-browser"))
        notes += [
            Text("tournament.first-forfeit", name=name, n=game, turn=turn, why=why)
            for name, game, turn, why, _ in first.values()
        ]
        notes += [Text("files.left-out", name=name, why=why) for name, why in self._skipped]
        keys = ["results.by-player", "tournament.games", "tournament.wins", "tournament.rate"]
        head = [Text(key).say(language) for key in (*keys, "results.mean", "tournament.forfeits")]
        note = "\n".join(note.say(language) for note in notes)
        return Table(self.caption(language), head, rows, note)
