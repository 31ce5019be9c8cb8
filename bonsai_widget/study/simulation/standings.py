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
from ..intervals import Interval
from ..output.labels import short_names
from ..output.table import TextTable
from .played_games import PlayedGames
from .referee import Played
from .series import RoundRobin

#: The widest that a baseline's name may be at the head of its column.
_LONGEST_HEAD = 16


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
    win_rate: Interval
    #: The mean score over the games that were played to their end.
    score: Interval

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
        stand_ins: Mapping[str, str],
    ) -> None:
        """Rank the players. `stand_ins` has the mark of each `Bot` entered under another name."""
        super().__init__(series, games, asked, language)
        self._round_robin = series
        self._faults = [games[number].fault for number in self._numbers]
        self._skipped = skipped
        #: The name of each file that gave no bot, and the reason.
        self.skipped = [(name, why.say(language)) for name, why in skipped]
        self.forfeits = self._forfeits(language)
        #: The names of the players that were given as `against`.
        self.baselines = self.players[len(self.players) - series.baselines :]
        # A baseline that meets only entrants has no record to set beside theirs.
        self._unranked = () if series.solo else self.baselines
        used = defaultdict(set, {name: {mark} for name, mark in stand_ins.items()})
        for number in self._numbers:
            for player, names in zip(series.order(number), games[number].used, strict=False):
                used[self.players[player]] |= names
        self._used = {name: " ".join(sorted(used[name])) for name in self.players}

    def _forfeits(self, language: str) -> list[Forfeit]:
        found = []
        for index, fault in enumerate(self._faults):
            order = self._series.order(self._numbers[index])
            if fault:
                what = (index, fault.turn, fault.reason.say(language), fault.trace)
                found += [Forfeit(self.players[order[seat]], *what) for seat in fault.seats]
        return found

    def _title(self) -> Text:
        if self._round_robin.solo:
            return super()._title()
        return Text("tournament.title-against" if self.baselines else "tournament.title")

    def _texts(self) -> list[str]:
        return [*self.players, *(forfeit.reason for forfeit in self.forfeits)]

    def _head(self, number: int) -> Row:
        return super()._head(number) | {"deal": number // self._round_robin.games_per_deal}

    def _seat_rows(self, index: int) -> list[Row]:
        fault = self._faults[index]
        why = dict.fromkeys(fault.seats, fault.reason.say(self._language)) if fault else {}
        return [row | {"forfeit": why.get(row["seat"], "")} for row in super()._seat_rows(index)]

    def _records(self, by_pair: bool) -> dict[tuple[str, ...], _Record]:
        """The wins and scores of each player, or of each player against each opponent."""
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

        records = [
            (name, record)
            for (name,), record in self._records(False).items()
            if name not in self._unranked
        ]
        return dict(sorted(records, key=merit, reverse=True))

    def _against_baselines(self) -> dict[str, dict[str, tuple[int, int]]]:
        """Each player's wins and games, by the baseline."""
        pairs = self._records(True) if self._unranked else {}
        tallies = {names: (one.wins, one.games) for names, one in pairs.items()}
        return {
            name: {other: tallies.get((name, other), (0, 0)) for other in self._unranked}
            for name in self.players
        }

    def _rows(self, per: str) -> Iterator[Row]:
        if per == "player":
            against = self._against_baselines()
            for name, one in self._ranking().items():
                wins = {f"wins_against_{other}": n for other, (n, _) in against[name].items()}
                yield {"player": name} | one.row() | {"used": self._used[name]} | wins
        elif per == "pair":
            places = {name: n for n, name in enumerate([*self._ranking(), *self._unranked])}
            pairs = {
                names: one
                for names, one in self._records(True).items()
                if len(names) == 2 and names[0] not in self._unranked
            }
            for player, opponent in sorted(pairs, key=lambda pair: [places[n] for n in pair]):
                yield {"player": player, "opponent": opponent} | pairs[player, opponent].row()
        else:
            yield from super()._rows(per)

    def table(self, language: str | None = None) -> TextTable:
        """The standings, with each player's first forfeit and the files that were left out."""
        language = read_language(language or self._language)
        ranking, against = self._ranking(), self._against_baselines()
        labels = {name: self.label(n, language) for n, name in enumerate(self.players)}
        is_marked = any(self._used[name] for name in ranking)
        keys = ["results.by-player", "tournament.games", "tournament.wins", "tournament.rate"]
        head = [Text(key) for key in (*keys, "results.mean", "tournament.forfeits")]
        others = short_names([labels[name] for name in self._unranked], _LONGEST_HEAD)
        head += [Text("tournament.against", name=name) for name in others]
        head += [Text("tournament.used")] * is_marked
        rows = [
            [
                labels[name],
                *map(str, (one.games, one.wins)),
                f"{one.win_rate:.1%}",
                f"{one.score:.1f}",
                str(one.forfeits),
                *(f"{wins}/{games}" for wins, games in against[name].values()),
                *[self._used[name]] * is_marked,
            ]
            for name, one in ranking.items()
        ]
        note = "\n".join(note.say(language) for note in self._notes(language, is_marked))
        return TextTable(self.caption(language), [one.say(language) for one in head], rows, note)

    def _notes(self, language: str, is_marked: bool) -> list[Text]:
        first: dict[str, Forfeit] = {}
        for forfeit in self._forfeits(language):
            first.setdefault(forfeit.player, forfeit)
        notes = [Text("results.note")] + [Text("tournament.used-note")] * is_marked
        if IN_BROWSER and any(seat.bot == CUSTOM for seat in self._series.entrants):
            notes.append(Text("tournament.in-browser"))
        notes += [
            Text("tournament.first-forfeit", name=name, n=game, turn=turn, why=why)
            for name, game, turn, why, _ in first.values()
        ]
        return notes + [Text("files.left-out", name=name, why=why) for name, why in self._skipped]
