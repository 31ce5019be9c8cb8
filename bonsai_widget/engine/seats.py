"""Who sits at the table."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any, Protocol, SupportsIndex, TypeAlias, runtime_checkable

from ..locales import Text
from .errors import BadOption, quoted
from .parsing.values import is_text

MOST_PLAYERS = 4
LONGEST_NAME = 1000

#: `Seat.bot` for a player's own program, which a saved game can't hold.
CUSTOM = "custom"


@runtime_checkable
class Chooser(Protocol):
    """Anything that can pick a move, and so can take a seat."""

    def choose(self, game: Any, /) -> Any: ...


@dataclass(frozen=True, slots=True)
class Seat:
    name: str | None = None
    #: A computer player's level, or `CUSTOM`. None for a person.
    bot: str | None = None
    seed: int | None = None
    #: The object that was seated. It is not saved.
    chooser: Chooser | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        for text in (self.name, self.bot):
            if text is not None and not _is_name(text):
                raise BadOption(Text("option.name", got=quoted(text), n=LONGEST_NAME))


Players: TypeAlias = SupportsIndex | Iterable[str | Seat | Chooser | None]

_UNNAMED = Seat()


def _is_name(text: object) -> bool:
    return is_text(text) and len(text) <= LONGEST_NAME


def read_seats(players: Players) -> tuple[Seat, ...]:
    """The seats for a count, or for a list of names and computer players."""
    if type(players) is int and 1 <= players <= MOST_PLAYERS:
        return (_UNNAMED,) * players  # the usual case, spared the slow tests of type below
    seats: tuple[Seat, ...] = ()
    if isinstance(players, str | bytes | bool | Mapping | Set):
        pass
    elif isinstance(players, Iterable):
        # One more than allowed is enough to refuse, however long the list is.
        seats = tuple(_seat(one) for _, one in zip(range(MOST_PLAYERS + 1), players, strict=False))
    elif hasattr(players, "__index__"):
        seats = (_UNNAMED,) * min(max(players.__index__(), 0), MOST_PLAYERS + 1)
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise BadOption(Text("option.players", got=quoted(players), n=MOST_PLAYERS))
    return seats


def _seat(player: object) -> Seat:
    if isinstance(player, Seat):
        return player
    if player is None or isinstance(player, str):
        return Seat(player.strip() or None if player else None)
    if isinstance(player, type) or not isinstance(player, Chooser):
        raise BadOption(Text("option.player", got=quoted(player)))
    # The package's own bots say how they are saved.
    if isinstance(seat := getattr(player, "seat", None), Seat):
        return seat
    name = getattr(player, "name", None)
    return Seat(name if isinstance(name, str) else type(player).__name__, CUSTOM, chooser=player)
