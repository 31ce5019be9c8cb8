"""A game: its set-up, its moves, and the positions that they lead through."""

import os
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise
from threading import RLock
from typing import Any, Self

from ..locales import Text
from . import record
from .aids import Aids
from .display import Pictured
from .errors import BadRecord, IllegalMove, quoted
from .legal import legal_moves
from .moves import Move
from .options import Options
from .parsing.values import read_index
from .position import Position
from .positions.text import set_up_position
from .printing import describe, summarise
from .readers import Readers
from .refusals import refusal
from .rows import Origin, RealGame, Row, Turn, real_rows
from .scenarios import Scenario
from .seats import Players
from .setup import Setup, read_seed, set_up, shuffled_deck
from .turn import after
from .writing import write_file


class Game(Readers, Pictured):
    """A game of Bonsai. It takes only legal moves, and can take them back.

    Args:
        players: A count, or a list of names and computer players. Left out: 1 with a level or
            a scenario, else 2.
        seed: The same seed deals the same game on every machine and in every release.
        goals: Three colours; None for random ones; [] for none.
        tokonoma: Whether the parchments are shuffled into the top half of the deck.
        level: Solo: "seito", "gakusei" (the default), "senmon", "sensei" or "yusha".
        scenario: Solo: "autumn", "winter", "spring", "summer", "emperor", or a `Scenario`.
        deck: The whole deck's card names, top first, in place of a shuffle.
    """

    #: `load_games` sets it, so that charts and rows can name a game after any sorting or filtering.
    origin = Origin()

    def __init__(
        self,
        players: Players | None = None,
        seed: int | None = None,
        goals: Iterable[str] | None = None,
        tokonoma: bool = False,
        level: str | None = None,
        scenario: Scenario | str | None = None,
        deck: Iterable[str] | None = None,
    ) -> None:
        options = Options(
            seed=seed, goals=goals, tokonoma=tokonoma, level=level, scenario=scenario, deck=deck
        )
        setup = set_up(players, options)
        self._begin(setup, [setup.opening()], [])

    def _begin(self, setup: Setup, positions: list[Position | None], moves: list[Move]) -> None:
        self.setup = setup
        # Both lists run on past `_ply` where moves were undone. A sample starts with None for
        # each earlier position, and works them out only if one is asked for.
        self._positions = positions
        self._moves = moves
        #: Whether hints and undo were allowed and used. Copies share it, so replace it whole.
        self.aids: Aids = {}
        # On some kernels a cell and a click run at the same time.
        self.lock = RLock()
        #: Functions that are called after any change, with the lock held.
        self.watchers: tuple[Callable[[], None], ...] = ()
        self._stand_at(len(moves))

    @classmethod
    def from_position(
        cls, text: str | None = None, seed: int | None = None, **keywords: Any
    ) -> Self:
        """A game that starts in a position. An impossible one raises a `ValueError`.

        Args:
            text: What `position_text` gives.
            seed: Shuffles the cards that are left.
            keywords: `players`, as for `Game`. In place of a text, the position in the words of
                `Step`: `tree`, `hand`, `cards`, `claimed`, `market`, `goals`, `cards_left`,
                `level`, `rival` and `placing`, and the others in docs/positions.md.
        """
        return cls.from_setup(set_up_position(text, keywords | {"seed": seed}))

    @classmethod
    def from_setup(cls, setup: Setup) -> Self:
        """A game with no moves yet, for the package's own use. The set-up is not checked."""
        return cls.standing_in(setup, [], setup.opening())

    @classmethod
    def standing_in(cls, setup: Setup, moves: list[Move], position: Position) -> Self:
        """A game whose moves lead to `position`, unchecked, for the package's own use."""
        game = cls.__new__(cls)
        game._begin(setup, [*[None] * len(moves), position], moves)
        return game

    def _stand_at(self, ply: int) -> None:
        position = self.position_at(ply)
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
            self._stand_at(read_index(ply, "ply", len(self._moves)))

    def redo_along(self, other: "Game") -> None:
        """Take the moves to redo from a game that continues this one, for the package's own use."""
        with self.lock:
            self._positions[self._ply + 1 :] = other._positions[self._ply + 1 :]
            self._moves[self._ply :] = other._moves[self._ply :]

    def copy(self, ply: int | None = None) -> Self:
        """A separate game with the moves so far, or with the first `ply` of them."""
        with self.lock:
            ply = self._ply if ply is None else read_index(ply, "ply", self._ply)
            game = type(self).__new__(type(self))
            game._begin(self.setup, self._positions[: ply + 1], self._moves[:ply])
            game.aids = self.aids
        return game

    __copy__ = copy

    def sample(self, seed: int | None = None) -> Self:
        """A copy with the unseen cards reshuffled. It holds neither the real order nor the seed.

        The same seed gives the same order, whatever the real one is.
        """
        rand = random.Random(None if seed is None else read_seed(seed)).random
        with self.lock:
            setup, position, moves = self.setup, self.position.copy(), self.moves
        position.deck = shuffled_deck(sorted(position.deck), setup.cards, setup.tokonoma, rand)
        deck = setup.deck[: len(setup.deck) - len(position.deck)] + position.deck
        seats = setup.seats
        if any(seat.seed is not None for seat in seats):  # a board gives its bots the deal's seed
            seats = tuple(replace(s, seed=None) if s.seed == setup.seed else s for s in seats)
        return self.standing_in(replace(setup, seed=None, deck=deck, seats=seats), moves, position)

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
        try:
            position = self._positions[ply]
        except (IndexError, TypeError):
            position = self._positions[read_index(ply, "ply", len(self._moves))]
        return position or self._replay()[ply]

    def _replay(self) -> list[Position]:
        with self.lock:
            positions = list(accumulate(self._moves, after, initial=self.setup.opening()))
            self._positions[:] = [a or b for a, b in zip(self._positions, positions, strict=True)]
            return positions

    def move_at(self, ply: int) -> Move:
        """The move that was played from `position_at(ply)`."""
        return self._moves[ply]

    def rows(self, per: str = "game") -> list[Row]:
        """Flat dicts for pandas or polars: one for the "game", or one for each "seat" or "turn"."""
        return real_rows([for_rows(self)], per)

    def to_json(self) -> str:
        """The text that `save` writes."""
        with self.lock:
            turns = [self._moves[plies.start : plies.stop] for plies in turn_plies(self)]
            return record.write(self.setup, turns, self.aids)

    @classmethod
    def from_json(cls, data: str | bytes) -> Self:
        """The game in a saved game's text or bytes. Raises `BadRecord`."""
        setup, moves, aids = record.read(data)
        game = cls.from_setup(setup)
        game.aids = aids
        for number, move in enumerate(moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                reason = Text("record.move", n=number, got=quoted(move), why=error.reason)
                raise BadRecord(reason) from None
        return game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file. A failure leaves a file that was there as it was."""
        write_file(path, record.within_limit(self.to_json()))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a saved game. Raises `BadRecord` for a bad file."""
        return cls.from_json(record.read_file(path))

    def __getstate__(self) -> tuple[Any, ...]:
        with self.lock:
            return self.setup, self._positions[:], self._moves[:], self._ply, self.aids

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._begin(*state[:3])
        self._stand_at(state[3])
        self.aids = state[4]

    def __str__(self) -> str:
        return describe(self.setup, self.position)

    def __repr__(self) -> str:
        return f"<Game: {summarise(self.setup, self.position)}>"


def turn_plies(game: Game) -> list[range]:
    """The plies of each turn that has begun. The last turn may be unfinished."""
    turns = [game.position_at(ply).turn for ply in range(game.ply)]
    starts = [ply for ply, turn in enumerate(turns) if not ply or turn != turns[ply - 1]]
    return [range(*ends) for ends in pairwise([*starts, game.ply])]


def played_turns(game: Game) -> Iterator[Turn]:
    """Each turn that has begun, with the positions before and after it."""
    for plies in turn_plies(game):
        moves = [game.move_at(ply) for ply in plies]
        yield Turn(game.position_at(plies.start), moves, game.position_at(plies.stop))


def for_rows(game: Game) -> RealGame:
    """A game as `real_rows` takes it. It is a copy, since a board may play on meanwhile."""
    copy = game.copy()
    return RealGame(game.origin.name, copy, played_turns(copy))


def finished_turns(game: Game, seat: int) -> list[range]:
    """The plies of each turn that a seat has finished."""
    starts = ((game.position_at(plies.start), plies) for plies in turn_plies(game))
    return [plies for at, plies in starts if at.seat == seat and at.turn != game.position.turn]
