"""A series of games: who plays, and how each game is dealt and seated."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from typing import Any

from ...bots import Bot
from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.seats import CUSTOM, MOST_PLAYERS, Seat, read_seats
from ...engine.setup import read_seed
from ...engine.text import one_line
from ...locales import Text
from ..output.labels import distinct
from .user_bots import UserBots

_OPTIONS = ("goals", "tokonoma", "level", "scenario", "deck")


@dataclass(frozen=True, slots=True)
class Series:
    """All that is needed to set up any one game of a series, by its number."""

    #: One for each player, in the order given. The series' seed seeds the bots, anew each game.
    entrants: tuple[Seat, ...]
    seed: int
    options: dict[str, Any]

    def game_seed(self, number: int) -> int:
        return self._derive(number, "deal")

    def order(self, number: int) -> list[int]:
        """The player in each seat. Everyone moves one seat on with each game."""
        count = len(self.entrants)
        return [(seat - number) % count for seat in range(count)]

    def game(self, number: int) -> Game:
        seats = []
        for player in self.order(number):
            entrant = self.entrants[player]
            seed = None if entrant.bot == CUSTOM else self._derive(number, player)
            seats.append(Seat(entrant.name, entrant.bot, seed))
        return Game(seats, self.game_seed(number), **self.options)

    def _derive(self, *key: object) -> int:
        # A hash, so that seeds 1 and 2 share no deal. Six bytes fit a spreadsheet's 15 digits.
        return int.from_bytes(sha256(repr((self.seed, *key)).encode()).digest()[:6])


def read_series(players: object, seed: object, options: dict[str, Any]) -> tuple[Series, UserBots]:
    """Check the players and options of a series. Raises `BadOption`."""
    for name in options:
        if name not in _OPTIONS:
            raise BadOption(Text("simulate.option", got=quoted(name), allowed=_OPTIONS))
    listed = _listed(players)
    seats = [_entrant(player) for player in listed]
    entrants = tuple(
        Seat(name, seat.bot)
        for name, seat in zip(
            distinct([one_line(str(seat.name)) for seat in seats]), seats, strict=True
        )
    )
    # The engine checks the options, and gives them back as values that can be used many times.
    setup = Game(entrants, 0, **options).setup
    checked = {name: getattr(setup, name) for name, given in options.items() if given is not None}
    number = random.SystemRandom().randrange(1_000_000) if seed is None else read_seed(seed)
    own = {place: listed[place] for place, seat in enumerate(seats) if seat.bot == CUSTOM}
    return Series(entrants, number, checked), UserBots(own)


def _listed(players: object) -> list[Any]:
    if isinstance(players, str) or hasattr(players, "choose"):
        return [players]
    if isinstance(players, Iterable) and not isinstance(players, bytes | dict | set | frozenset):
        listed = list(islice(players, MOST_PLAYERS + 1))
        if 1 <= len(listed) <= MOST_PLAYERS:
            return listed
    raise BadOption(Text("simulate.players", got=quoted(players), n=MOST_PLAYERS))


def _entrant(player: object) -> Seat:
    if isinstance(player, str):
        player = Bot(player)
    if type(player) is Bot:  # a subclass plays its own way
        return Seat(player.name or player.level, player.level)
    if isinstance(player, type) or not callable(getattr(player, "choose", None)):
        raise BadOption(Text("simulate.player", got=quoted(player)))
    (seat,) = read_seats([player])  # type: ignore[list-item]
    return Seat(seat.name or type(player).__name__, CUSTOM)
