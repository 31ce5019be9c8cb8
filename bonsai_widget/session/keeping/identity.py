"""What a kept game is known by, and whether one game has all the moves of another."""

import json
import os
import re
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, NamedTuple, Self

from ...engine import record
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.setup import Setup

_ID = re.compile("[0-9a-z]{1,24}")


def new_id() -> str:
    return os.urandom(6).hex()


def is_id(value: object) -> bool:
    return isinstance(value, str) and bool(_ID.fullmatch(value))


@dataclass(frozen=True)
class Label:
    """What is kept with a game, besides its moves."""

    id: str = field(default_factory=new_id)
    #: Whether the game was finished elsewhere, so that an unnamed player is not the visitor.
    foreign: bool = False
    #: A "new" game began on this board. A "kept" one came with its id. An "opened" one came from
    #: a file, a link or a cell, and may be a game that is kept already.
    origin: Literal["new", "kept", "opened"] = "new"

    @classmethod
    def for_game(cls, game: Game) -> Self:
        """The label of a game that comes with none."""
        return cls(foreign=game.is_over, origin="opened" if game.last_ply else "new")


def labelled(saved_game: str, label: Label) -> str:
    """The text of `Game.to_json`, with the label as one more key."""
    entry = json.dumps({"id": label.id, "foreign": label.foreign})
    return saved_game.removesuffix("\n}\n") + f',\n  "kept": {entry}\n}}\n'


def read_label(entry: object) -> Label | None:
    """The label in a saved game's key "kept". A spoilt one counts as none."""
    if not isinstance(entry, dict) or not is_id(entry.get("id")):
        return None
    return Label(entry["id"], entry.get("foreign") is True, "kept")


def deal_digest(setup: Setup) -> str:
    """A digest of the players, the options and the deck."""
    return digest(record.write(setup, [], {}))


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:20]


class Course(NamedTuple):
    """A game's deal and moves: all of it but its record of hints and undo."""

    deal: str
    moves: list[Move]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(deal_digest(game.setup), game.moves)

    def holds(self, other: "Course") -> bool:
        """Whether this is the other game, or a continuation of it."""
        return self.deal == other.deal and self.moves[: len(other.moves)] == other.moves

    def digest(self) -> str:
        return digest(" ".join((self.deal, *self.moves)))
