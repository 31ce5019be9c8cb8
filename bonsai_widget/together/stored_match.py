"""A private match that changes only once the change is on disk, and whose bots move unasked."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from ..engine.errors import BadRecord, Refused
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.seats import Chooser, Seat
from ..engine.setup import Setup
from ..locales import Text
from ..session.keeping.line import KeptLine, with_undone_moves
from ..session.match import Match, bot_in
from ..session.protocol.texts import describe
from ..session.thinking import think
from .store import Store

# Pauses in seconds. A bot's moves come one by one, and faster in a long turn.
_BEFORE_TURN = 0.55
_BETWEEN_MOVES = 0.38
_LONGEST_TURN = 1.1
_BEFORE_RETRY = 3


class StoredMatch(Match):
    """A match whose game is always the one in its file, so no view shows what could be lost."""

    def __init__(self, game: Game, file: str, entry: Path, store: Store) -> None:
        super().__init__(game, private=True)
        #: The game's path from the store's folder, and the topic of its changes.
        self.file = file
        #: The file with the keys to this game.
        self.entry = entry
        self.is_deleted = False
        #: When the game last changed, in seconds since 1970.
        self.changed_at = time.time()
        self._store, self._scheduler = store, store.scheduler
        self._lock = store.scheduler.lock()
        self._stored_aids = game.aids
        self._bots_playing = False

    def change(self, edit: Callable[[Game], object]) -> None:
        """Make an edit on a copy, store that, and then make it in the game. Raises `Refused`."""
        position = self.game.position
        with self._lock():
            if self.game.position is not position:  # it was meant for the position before
                raise Refused(Text("stored.overtaken"))
            self._commit(edit)

    def reseat(self, seat: int, occupant: Seat) -> None:
        """Change who sits in a seat, and store that. Raises `Refused`."""
        with self._lock():
            seats = list(self.game.seats)
            seats[seat] = occupant
            self._commit(partial(_set_seats, tuple(seats)))

    def store_aids(self) -> None:
        """Store a hint's use, which is noted in the game without a move. Raises `Refused`."""
        if self.game.aids != self._stored_aids:
            self.change(lambda _: None)

    def _commit(self, edit: Callable[[Game], object]) -> None:
        if not self.is_deleted and not self.entry.exists():
            self._store.mend(self.entry)
            # With nobody at it, a deleted game's keys can't be put back.
            self.is_deleted = not self.entry.exists()
        if self.is_deleted:
            raise Refused(Text("key.unknown"))
        trial = with_undone_moves(self.game)
        edit(trial)
        if trial.ply < trial.last_ply:
            KeptLine(trial)  # which notes the undo in the game
        self._store.write_game(self.file, trial.to_json())
        self._stored_aids, seats = trial.aids, self.game.seats
        edit(self.game)
        self.changed_at = time.time()
        self.line.catch_up()
        if self.game.seats is not seats:
            self.bots = [bot_in(seat) for seat in self.game.seats]
        self._fault = None
        self._scheduler.announce(self.file)
        self.wake_bots()

    def move_away(self, move: Callable[[], None]) -> None:
        """Stop for good, and let `move` take the file, once no write is under way."""
        with self._lock():
            move()
            self.is_deleted = True

    def seek(self, ply: int) -> None:
        self.change(lambda game: game.seek(ply))

    def undo_target(self, game: Game, seats: Collection[int]) -> int | None:
        return super().undo_target(game, seats) if _is_turn_of(game, seats) else None

    def redo_target(self, game: Game, seats: Collection[int]) -> int | None:
        return super().redo_target(game, seats) if _is_turn_of(game, seats) else None

    def wake_bots(self) -> None:
        if self.bot_to_move and not self._bots_playing:
            self._bots_playing = True
            self._scheduler.start(self._play_bots)

    def _play_bots(self) -> None:
        try:
            while (bot := self.bot_to_move) and not self.is_deleted:
                try:
                    self._play_turn(bot)
                except Exception as error:
                    self._fail(error)
        finally:
            self._bots_playing = False

    def _play_turn(self, bot: Chooser) -> None:
        game, began = self.game, time.monotonic()
        seat, position = game.to_move, game.position
        moves = think(_plan_turn, bot, game.setup.starting_at(position))
        pause = _BEFORE_TURN - (time.monotonic() - began)
        # Whoever has waited long for the thinking is shown the turn more quickly.
        between = min(_BETWEEN_MOVES, max(_LONGEST_TURN + min(pause, 0), 0) / len(moves))
        for move in moves:
            self._scheduler.sleep(pause)
            with self._lock():
                # The bot's seat may have gone to a person meanwhile.
                if game.position is not position or self.bots[seat] is not bot:
                    return
                self._commit(partial(Game.play, move=move))
                position = game.position
            pause = between

    def _fail(self, error: Exception) -> None:
        """Note that the bots could not move. A full disk or a killed process may recover."""
        name = self.game.setup.label(self.game.to_move)
        why = error.reason if isinstance(error, Refused) else describe(error)
        self._fault = Text("stored.bot-waits", name=name, why=why), self.game.ply
        self._scheduler.announce(self.file)
        self._scheduler.sleep(_BEFORE_RETRY)


class Matches:
    """A match stays in memory only while someone is at it, or its bots are moving."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._open: WeakValueDictionary[str, StoredMatch] = WeakValueDictionary()

    def create(self, file: str, entry: Path, game: Game) -> StoredMatch:
        """Store a new match, whose bots wait for `wake_bots`. Raises `Refused`."""
        match = StoredMatch(game, file, entry, self.store)
        self.store.write_game(file, game.to_json())
        self._open[file] = match
        return match

    def open(self, file: str, entry: Path) -> StoredMatch:
        """The match in a file, which is read unless it is open already. Raises `Refused`."""
        match = self._open.get(file)
        if not match or match.is_deleted:
            try:
                game = Game.load(self.store.path / file)
            except FileNotFoundError:
                raise Refused(Text("key.unknown")) from None
            except (OSError, BadRecord):  # its reason could quote the deck
                raise Refused(Text("stored.damaged")) from None
            match = self._open[file] = StoredMatch(game, file, entry, self.store)
            match.changed_at = (self.store.path / file).stat().st_mtime
            match.wake_bots()
        return match

    def in_play(self) -> list[StoredMatch]:
        return [match for match in self._open.values() if not match.is_deleted]

    def delete(self, file: str, move: Callable[[], None]) -> None:
        if match := self._open.get(file):
            match.move_away(move)
        else:
            move()


def _plan_turn(bot: Chooser, setup: Setup) -> list[Move]:
    """A whole turn at once, since each trip to another process takes time."""
    game = Game.from_setup(setup)
    start: Position = game.position
    while not game.is_over and game.position.turn == start.turn:
        game.play(bot.choose(game))
    return game.moves


def _set_seats(seats: tuple[Seat, ...], game: Game) -> None:
    game.setup = replace(game.setup, seats=seats)


def _is_turn_of(game: Game, seats: Collection[int]) -> bool:
    return not game.is_over and game.to_move in seats
