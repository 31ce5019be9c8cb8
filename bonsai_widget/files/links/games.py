"""A whole game as a code. A move is its place among the legal ones, and takes two or three bits."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ...engine import record
from ...engine.aids import read_aids
from ...engine.errors import BadLink, Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.numbering import numbered_moves
from ...engine.seats import MOST_PLAYERS
from ...locales import Text
from .deals import Deal
from .packing import pack, to_bytes, unpack
from .setups import FIELDS, read_setup, setup_fields
from .text import LinkHeading, find_link, read_code

MOST_MOVES = 2000
#: The legal moves at every point of a game, added up. The work of opening it grows with this.
MOST_CHOICES = 20_000


@contextmanager
def as_bad_link() -> Iterator[None]:
    """Raise any refusal in the block as a `BadLink`."""
    try:
        yield
    except BadLink:
        raise
    except Refused as error:
        raise BadLink(Text("link.unusable", why=error.reason)) from None


def game_code(game: Game, names: Mapping[int, str]) -> str:
    """A whole game's code. Raises `Refused` if it is over a limit, or its start is impossible.

    Args:
        names: Players' names by seat, in place of the game's own.
    """
    game = game.copy()
    moves = game.moves
    digits: list[tuple[int, int]] = []

    def choose(legal: list[Move]) -> Move:
        move = moves[len(digits)]
        digits.append((legal.index(move), len(legal)))
        return move

    _play(Game.from_setup(game.setup), len(moves), choose)
    number = 1  # what a reader must be left with
    for digit, base in reversed(digits):
        number = number * base + digit
    seats = [replace(one, name=names.get(seat, one.name)) for seat, one in enumerate(game.seats)]
    data = {
        "seats": list(map(record.seat_entry, seats)),
        **setup_fields(game.setup),
        **({"aids": dict(sorted(game.aids.items()))} if game.aids else {}),
        "moves": len(moves),
    }
    return pack("game", data, to_bytes(number))


@as_bad_link()
def read_game_code(packed: bytes) -> Game:
    """The game in the code of a link to a whole game. Raises `BadLink`."""
    data, tail = unpack(packed)
    seats, count, number = data.get("seats"), data.get("moves"), int.from_bytes(tail)
    if not isinstance(seats, list) or type(count) is not int or count < 0:
        raise BadLink(Text("link.damaged"))

    def choose(legal: list[Move]) -> Move:
        nonlocal number
        if not legal:
            raise BadLink(Text("link.damaged"))
        number, digit = divmod(number, len(legal))
        return legal[digit]

    fields: dict[str, Any] = {key: data[key] for key in FIELDS if key in data}
    setup = read_setup(fields, list(map(record.read_seat, seats[: MOST_PLAYERS + 1])))
    game = Game.from_setup(setup)
    _play(game, count, choose)
    if number != 1:
        raise BadLink(Text("link.damaged"))
    game.aids = read_aids(data.get("aids"))
    return game


def _play(game: Game, count: int, choose: Callable[[list[Move]], Move]) -> None:
    if count > MOST_MOVES:
        raise BadLink(Text("link.many-moves", n=MOST_MOVES))
    choices = 0
    for _ in range(count):
        legal = numbered_moves(game)
        choices += len(legal)
        if choices > MOST_CHOICES:
            raise BadLink(Text("link.many-choices", n=MOST_CHOICES))
        game.play(choose(legal))


def unpack_game(kind: str, packed: bytes) -> Game | Deal:
    """What the code of a game, a position, a scenario or a deal holds. Raises `BadLink`."""
    with as_bad_link():
        return read_game_code(packed) if kind == "game" else Deal.from_data(unpack(packed)[0])


def read_game_link(link: str) -> Game | Deal:
    """What `unpack_game` finds in a pasted link. Raises `BadLink` for any other link."""
    text, heading = find_link(link)
    if not heading.has_code or heading.kind == "lessons":
        raise no_game(heading)
    return unpack_game(heading.kind, read_code(text, heading)[1])


def no_game(heading: LinkHeading) -> BadLink:
    return BadLink(Text("link.cut" if heading.kind == "game" else "link.no-game"))
