"""A game: its set-up, its moves, and the positions that they lead through."""

import os
from collections.abc import Callable, Iterable
from itertools import pairwise
from threading import RLock
from typing import Any, Self, TypeAlias

from ..locales import Text
from . import record, scoring
from .cards import Card
from .display import Pictured
from .errors import BadRecord, IllegalMove, quoted
from .goals import Goal
from .legal import legal_moves
from .moves import Move
from .position import Phase, Player, Position
from .printing import describe, summarise
from .refusals import refusal
from .seats import Players, Seat
from .setup import Setup, set_up
from .tiles import KINDS
from .tree import Tree
from .turn import after
from .values import read_count

_OVER = Phase.OVER


class Game(Pictured):
    """A game of Bonsai. It takes only legal moves, and can take them back.

    Args:
        players: A count, or a list of names and computer players. Left out: 1 with a level or
            a scenario, else 2.
        seed: The same seed deals the same game on every machine and in every release.
        goals: Three colours; None for random ones; [] for none.
        tokonoma: Whether the parchments are shuffled into the top half of the deck.
        level: Solo: "seito", "gakusei" (the default), "senmon", "sensei" or "yusha".
        scenario: Solo: "autumn", "winter", "spring", "summer" or "emperor".
        deck: The whole deck's card names, top first, in place of a shuffle.
    """

    def __init__(
        self,
        players: Players | None = None,
        seed: int | None = None,
        goals: Iterable[str] | None = None,
        tokonoma: bool = False,
        level: str | None = None,
        scenario: str | None = None,
        deck: Iterable[str] | None = None,
    ) -> None:
        setup = set_up(players, seed, goals, tokonoma, level, scenario, deck)
        self._begin(setup, [setup.opening()], [])

    def _begin(self, setup: Setup, positions: list[Position], moves: list[Move]) -> None:
        self.setup = setup
        # Both lists run on past `_ply` where moves were undone.
        self._positions = positions
        self._moves = moves
        # On some kernels a cell and a click run at the same time.
        self.lock = RLock()
        #: Each is called after any change, with the lock held.
        self.watchers: tuple[Callable[[], None], ...] = ()
        self._stand_at(len(moves))

    @classmethod
    def _staged(cls, setup: Setup, position: Position | None = None) -> Self:
        """A game from a ready set-up. With a position, one that starts there and can't be saved."""
        game = cls.__new__(cls)
        game._begin(setup, [position or setup.opening()], [])
        return game

    def _stand_at(self, ply: int) -> None:
        position = self._positions[ply]
        # One statement, so that Ctrl+C can't leave a position with another position's moves.
        self._ply, self.position, self._legal = ply, position, legal_moves(position)
        for watcher in self.watchers:
            watcher()

    def legal_moves(self) -> list[Move]:
        """The moves that may be played now, in a stable order. Empty only at the end."""
        return [*self._legal]

    def play(self, move: Move | str) -> None:
        """Play a move, or its text. Raises `IllegalMove`, changing nothing."""
        if type(move) is not Move:
            move = Move(move)
        with self.lock:
            if move not in self._legal:
                raise IllegalMove(refusal(self.position, move))
            ply, moves, positions = self._ply, self._moves, self._positions
            position = after(self.position, move)
            if ply < len(moves):
                del moves[ply:], positions[ply + 1 :]
            moves.append(move)
            positions.append(position)
            # `_stand_at`, written out: this is the hot path.
            self._ply, self.position, self._legal = ply + 1, position, legal_moves(position)
            for watcher in self.watchers:
                watcher()

    def undo(self) -> None:
        """Take back one move. Raises `IllegalMove` if there is none."""
        with self.lock:
            if not self._ply:
                raise IllegalMove(Text("refusal.no-undo"))
            self._stand_at(self._ply - 1)

    def redo(self) -> None:
        """Play again the move last taken back. Raises `IllegalMove` if there is none."""
        with self.lock:
            if self._ply == len(self._moves):
                raise IllegalMove(Text("refusal.no-redo"))
            self._stand_at(self._ply + 1)

    def seek(self, ply: int) -> None:
        """Undo or redo until `ply` moves are played."""
        with self.lock:
            self._stand_at(_number(ply, "ply", len(self._moves)))

    def copy(self, ply: int | None = None) -> Self:
        """A separate game with the moves so far, or with the first `ply` of them."""
        with self.lock:
            ply = self._ply if ply is None else _number(ply, "ply", self._ply)
            game = type(self).__new__(type(self))
            game._begin(self.setup, self._positions[: ply + 1], self._moves[:ply])
        return game

    __copy__ = copy

    @property
    def moves(self) -> list[Move]:
        return self._moves[: self._ply]

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return self._ply

    @property
    def last_ply(self) -> int:
        """How far `redo` can go."""
        return len(self._moves)

    def position_at(self, ply: int) -> Position:
        """The position after `ply` moves, up to `last_ply`."""
        return self._positions[ply]

    def move_at(self, ply: int) -> Move:
        """The move that was played from `position_at(ply)`."""
        return self._moves[ply]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def seed(self) -> int | None:
        return self.setup.seed

    @property
    def to_move(self) -> int:
        return self.position.seat

    @property
    def is_over(self) -> bool:
        return self.position.phase is _OVER

    @property
    def winner(self) -> int | None:
        """The winner's seat. None until the end, and for a lost solo game."""
        return scoring.winner(self.position)

    @property
    def market(self) -> list[Card | None]:
        return list(self.position.market)

    @property
    def goals(self) -> list[Goal]:
        """The goal tiles still on the table."""
        return list(self.position.goals)

    @property
    def cards_left(self) -> int:
        return len(self.position.deck)

    def _player(self, seat: int) -> Player:
        return self.position.players[_number(seat, "seat", len(self.seats) - 1)]

    def hand(self, seat: int = 0) -> dict[str, int]:
        return dict(zip(KINDS, self._player(seat).hand, strict=True))

    def cards(self, seat: int = 0) -> list[Card]:
        """A player's cards, in the order taken, face-down ones included."""
        return list(self._player(seat).cards)

    def claimed(self, seat: int = 0) -> list[Goal]:
        return [claim.goal for claim in self._player(seat).claims]

    def tree(self, seat: int = 0, pot: int = 0) -> Tree:
        trees = self._player(seat).trees
        return trees[_number(pot, "pot", len(trees) - 1)]

    def score(self, seat: int = 0) -> scoring.Score:
        """The score as things stand. A hot summer takes its tiles only when the game ends."""
        return scoring.score(self._player(seat))

    def conditions(self) -> list[scoring.Condition]:
        """What a solo win takes, and whether each is met."""
        return scoring.conditions(self.position)

    def to_json(self) -> str:
        """The text that `save` writes."""
        with self.lock:
            if self._positions[0] != self.setup.opening():
                raise BadRecord(Text("record.staged"))
            turns = [position.turn for position in self._positions[: self._ply]]
            starts = [ply for ply, turn in enumerate(turns) if not ply or turn != turns[ply - 1]]
            spans = pairwise([*starts, self._ply])
            return record.write(self.setup, [self._moves[start:stop] for start, stop in spans])

    @classmethod
    def from_json(cls, data: str | bytes) -> Self:
        """The game in a saved game's text or bytes. Raises `BadRecord`."""
        setup, moves = record.read(data)
        game = cls._staged(setup)
        for number, move in enumerate(moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                reason = Text("record.move", n=number, got=quoted(move), why=error.reason)
                raise BadRecord(reason) from None
        return game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file. A failure leaves a file that was there as it was."""
        record.write_file(path, self.to_json())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game. Raises `BadRecord` for a bad file."""
        return cls.from_json(record.read_file(path))

    def __getstate__(self) -> tuple[Any, ...]:
        with self.lock:
            return self.setup, self._positions[:], self._moves[:], self._ply

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._begin(*state[:3])
        self._stand_at(state[3])

    def __str__(self) -> str:
        return describe(self.setup, self.position)

    def __repr__(self) -> str:
        return f"<Game: {summarise(self.setup, self.position)}>"


def _number(value: object, name: str, most: int) -> int:
    return read_count(int(value) if isinstance(value, bool) else value, name, 0, most)


#: A game, or the path of its file.
Saved: TypeAlias = Game | str | os.PathLike[str]
