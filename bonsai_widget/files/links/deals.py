"""A game that has yet to begin, as a link gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from ...engine.aids import switched_off
from ...engine.errors import BadLink
from ...engine.game import Game
from ...engine.parsing.values import read_flag
from ...engine.seats import CUSTOM, MOST_PLAYERS, Seat
from ...engine.setup import fresh_seed, read_seed
from ...locales import Text
from .setups import FIELDS, read_setup, setup_fields

ME, FRIEND = "me", "friend"


@dataclass(frozen=True)
class Deal:
    """An ordinary deal, a scenario or a position. It is checked as it is made."""

    #: Who takes each seat: "me", "friend", or a bot's level.
    players: tuple[str, ...]
    #: Some of `setups.FIELDS`, as data that JSON can hold.
    fields: Mapping[str, Any] = field(default_factory=dict)
    hints: bool = True
    undo: bool = True
    #: The players' names, if a board is to show the position in the table editor, for its score.
    scored: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise BadLink(Text("link.players", n=MOST_PLAYERS))
        if self.scored is not None and "position" not in self.fields:
            raise BadLink(Text("link.damaged"))
        self.game(self.scored or ())

    @property
    def friends(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player == FRIEND]

    def game(self, names: Sequence[str | None] = (), seed: int | None = None) -> Game:
        """A new game, in which a friend is a person like any other.

        Args:
            names: The players' names, by seat.
            seed: Shuffles the cards, unless the deal has a seed or a deck of its own.
        """
        own = self.fields.get("seed")
        # With the deal's seed, a class that shares a link also meets the same rival.
        bots_seed = fresh_seed() if own is None else read_seed(own)
        seats = [
            Seat(name) if player in (ME, FRIEND) else Seat(name, player, bots_seed)
            for player, name in zip_longest(self.players, names[: len(self.players)])
        ]
        shuffle = {} if "deck" in self.fields else {"seed": seed}
        game = Game.from_setup(read_setup(shuffle | dict(self.fields), seats))
        game.aids = switched_off(hints=self.hints, undo=self.undo)
        return game

    def to_data(self) -> dict[str, Any]:
        usual, aids = usual_aids(self.players), {"hints": self.hints, "undo": self.undo}
        unusual = {aid: allowed for aid, allowed in aids.items() if allowed != usual[aid]}
        scored = {} if self.scored is None else {"scored": list(self.scored)}
        return {"players": list(self.players), **self.fields, **unusual, **scored}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Deal":
        """The deal in what `to_data` gives. Raises `Refused`."""
        players = _read_words(data.get("players"))
        scored = _read_words(data["scored"]) if "scored" in data else None
        usual = usual_aids(players)
        hints, undo = (read_flag(data.get(aid, usual[aid]), aid) for aid in ("hints", "undo"))
        fields = {key: data[key] for key in FIELDS if data.get(key) is not None}
        return cls(players, fields, hints, undo, scored)


def _read_words(given: object) -> tuple[str, ...]:
    if not isinstance(given, list) or not all(isinstance(one, str) for one in given):
        raise BadLink(Text("link.damaged"))
    return tuple(given)


def usual_aids(players: Sequence[str]) -> dict[str, bool]:
    return {"hints": FRIEND not in players, "undo": True}


def deal_of(game: Game) -> Deal:
    """The game's start, with its rules and its bots, but none of its names."""
    return Deal(_players(game), setup_fields(game.setup), *_allowed(game))


def position_of(game: Game, text: str | None = None) -> Deal:
    """The game's position without the deck's order. A person takes the seat that is to move."""
    players = [ME if seat == game.to_move else one for seat, one in enumerate(_players(game))]
    scenario = game.setup.scenario
    story = {"scenario": scenario.changes()} if scenario and scenario.story else {}
    return Deal(
        tuple(players), {"position": text or game.position_text(), **story}, *_allowed(game)
    )


def _allowed(game: Game) -> tuple[bool, bool]:
    return game.aids.get("hints") != "off", game.aids.get("undo") != "off"


def _players(game: Game) -> tuple[str, ...]:
    return tuple(seat.bot if seat.bot and seat.bot != CUSTOM else ME for seat in game.seats)
