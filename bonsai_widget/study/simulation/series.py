"""A series of games: who plays, and how each game is dealt and seated."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from ...bots import Bot
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.options import OPTIONS
from ...engine.parsing.text import one_line
from ...engine.seats import CUSTOM, Seat, read_seats
from ...engine.setup import read_seed
from ...locales import Text
from ..output.labels import distinct

#: The series' own seed seeds each game.
_OPTIONS = tuple(name for name in OPTIONS if name != "seed")


@dataclass(frozen=True)
class Series:
    """All that is needed to set up any one game of a series, by its number."""

    #: The players' seats, in the order given. The series' seed seeds the bots, anew each game.
    entrants: tuple[Seat, ...]
    seed: int
    options: dict[str, Any]

    def game_seed(self, number: int) -> int:
        return self.derive(number, "deal")

    def order(self, number: int) -> list[int]:
        """The player in each seat. Everyone moves one seat on with each game."""
        count = len(self.entrants)
        return [(seat - number) % count for seat in range(count)]

    def game(self, number: int) -> Game:
        seats = []
        for player in self.order(number):
            entrant = self.entrants[player]
            seed = None if entrant.bot == CUSTOM else self.bot_seed(number, player)
            seats.append(Seat(entrant.name, entrant.bot, seed))
        return Game(seats, self.game_seed(number), **self.options)

    def bot_seed(self, number: int, *purpose: str | int) -> int:
        """A seed for the bots of a game. A number in `purpose` is a player's index."""
        return self.derive(number, *purpose)

    def derive(self, *key: object) -> int:
        """A seed for one purpose, from which no other purpose's seed can be guessed."""
        # A hash, so that seeds 1 and 2 share no deal. Six bytes fit a spreadsheet's 15 digits.
        return int.from_bytes(sha256(repr((self.seed, *key)).encode()).digest()[:6])


@dataclass(frozen=True)
class RoundRobin(Series):
    """A series in which every pair plays each deal from both seats, or every player alone."""

    solo: bool
    #: How many of the last players are baselines, which only a `Gauntlet` has.
    baselines: int = 0

    @property
    def games_per_deal(self) -> int:
        count = len(self.entrants)
        return count if self.solo else count * (count - 1)

    def game_seed(self, number: int) -> int:
        return self.derive(number // self.games_per_deal, "deal")

    def order(self, number: int) -> list[int]:
        # Each run of `count` games has everyone in each seat once, so that the standings are
        # nearly even after an interrupt, and a slow player's games are spread out.
        count = len(self.entrants)
        gap, first = divmod(number % self.games_per_deal, count)
        return [first] if self.solo else [first, (first + gap + 1) % count]


@dataclass(frozen=True)
class Gauntlet(RoundRobin):
    """A series in which every entrant plays each deal against each baseline, from both seats.

    In a solo series every player plays alone, and so do the baselines.
    """

    @property
    def _per_round(self) -> int:
        """The games in a round, in which every entrant has the same deal, baseline and seat."""
        return len(self.entrants) - (0 if self.solo else self.baselines)

    @property
    def games_per_deal(self) -> int:
        return self._per_round * (1 if self.solo else 2 * self.baselines)

    def order(self, number: int) -> list[int]:
        pairing, entrant = divmod(number % self.games_per_deal, self._per_round)
        baseline = self._per_round + pairing // 2
        if self.solo:
            return [entrant]
        return [baseline, entrant] if pairing % 2 else [entrant, baseline]

    def bot_seed(self, number: int, *purpose: str | int) -> int:
        # A round's games share their seeds, so that no result depends on who else has entered.
        seats = [self.order(number).index(one) if isinstance(one, int) else one for one in purpose]
        return self.derive(number // self._per_round, *seats)


def read_entrant(player: object) -> Seat:
    if isinstance(player, str):
        player = Bot(player)
    if type(player) is Bot:  # a subclass plays its own way
        return Seat(player.name or player.level, player.level)
    if isinstance(player, type) or not callable(getattr(player, "choose", None)):
        raise BadOption(Text("simulate.player", got=quoted(player)))
    (seat,) = read_seats([player])  # type: ignore[list-item]
    return Seat(seat.name or type(player).__name__, CUSTOM)


def named_apart(entrants: Sequence[Seat]) -> tuple[Seat, ...]:
    """The entrants with names that are safe to print, and all different."""
    names = distinct([one_line(str(entrant.name)) for entrant in entrants])
    return tuple(Seat(name, entrant.bot) for name, entrant in zip(names, entrants, strict=True))


def read_options(options: dict[str, Any], seats: Iterable[Seat]) -> dict[str, Any]:
    """The options of `Game`, checked, as values that can be used many times."""
    for name in options:
        if name not in _OPTIONS:
            raise BadOption(Text("simulate.option", got=quoted(name), allowed=_OPTIONS))
    setup = Game(seats, 0, **options).setup
    return {name: getattr(setup, name) for name, given in options.items() if given is not None}


def read_series_seed(seed: object) -> int:
    return random.SystemRandom().randrange(1_000_000) if seed is None else read_seed(seed)
