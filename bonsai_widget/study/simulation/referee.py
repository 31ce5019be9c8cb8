"""Playing one game of a series, and checking all that users' bots do in it."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from ...bots import Bot
from ...bots.shown import ShownGame
from ...engine.errors import IllegalMove, Refused, quoted
from ...engine.moves import Move
from ...engine.numbering import numbered_moves
from ...engine.parsing.text import one_line, printable
from ...engine.seats import CUSTOM, Chooser
from ...locales import Text
from .packing import pack
from .series import Series
from .user_bots import seeded

#: Several players who only cultivate never end a game. A usual one has under 100 turns.
MOST_TURNS = 1000


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a game could not be finished. It is a value, since not every exception pickles."""

    #: The seats at fault.
    seats: tuple[int, ...]
    turn: int
    reason: Text
    trace: str = ""


class Played(NamedTuple):
    #: The game as far as it got.
    packed: bytes
    fault: Fault | None
    #: The package's bots and analysis that each seat's bot asked. Only tournaments record it.
    used: tuple[frozenset[str], ...] = ()


class Referee:
    """Plays one game of a series."""

    def __init__(self, series: Series, number: int) -> None:
        self.series = series
        self.number = number
        self.game = series.game(number)
        #: Each move's number, by `numbered_moves`.
        self.choices: list[int] = []
        #: The seat whose bot is being loaded or asked.
        self.seat = 0

    def play(self, load: Callable[[int], Chooser]) -> Played:
        """Play to the end, or to a fault. `load` gives a user's bot, by its index in the series."""
        try:
            bots = [self._load(seat, load) for seat in range(len(self.game.seats))]
            if any(seat.bot == CUSTOM for seat in self.game.seats):
                with seeded(self.series.bot_seed(self.number, "bots")):
                    self._play(bots)
            else:
                self._play(bots)
        except Refused as error:
            return self.stop((self.seat,), error.reason, _trace(error.__cause__))
        if not self.game.is_over:
            everyone = tuple(range(len(self.game.seats)))
            return self.stop(everyone, Text("simulate.endless", n=MOST_TURNS))
        return Played(pack(self.game, self.choices, [self.game.winner]), None)

    def stop(self, seats: tuple[int, ...], reason: Text, trace: str = "") -> Played:
        """End the game where it stands. The seats that are not at fault win it."""
        winners = set(range(len(self.game.seats))) - set(seats)
        fault = Fault(seats, self.game.position.turn + 1, reason, trace)
        return Played(pack(self.game, self.choices, winners), fault)

    @property
    def name(self) -> Text:
        return self.game.setup.label(self.seat)

    @contextmanager
    def users_code(self, loading: bool = False) -> Iterator[None]:
        """Surround a call to a user's bot, and turn whatever it raises into a fault."""
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise Refused(
                Text("simulate.raised", name=self.name, error=described(error))
            ) from error

    def built_in_move(self, bot: Chooser) -> object:
        return bot.choose(self.game)

    def _load(self, seat: int, load: Callable[[int], Chooser]) -> Chooser:
        self.seat, occupant = seat, self.game.seats[seat]
        if occupant.bot != CUSTOM:
            return Bot(str(occupant.bot), occupant.seed)
        with self.users_code(loading=True):
            return load(self.series.order(self.number)[seat])

    def _play(self, bots: list[Chooser]) -> None:
        game = self.game
        while not game.is_over and game.position.turn < MOST_TURNS:
            self.seat = seat = game.to_move
            if game.seats[seat].bot == CUSTOM:
                shown = ShownGame(game)
                with self.users_code():
                    answer = bots[seat].choose(shown.game)
                if shown.is_altered:
                    raise Refused(Text("simulate.tampered", name=self.name))
            else:
                answer = self.built_in_move(bots[seat])
            legal = numbered_moves(game)
            try:
                game.play(move := Move(answer))
            except IllegalMove as error:
                why = Text("simulate.illegal", name=self.name, got=quoted(answer), why=error.reason)
                raise Refused(why) from None
            self.choices.append(legal.index(move))


def described(error: BaseException) -> str:
    """An exception of a user's code, in one short line."""
    said = "".join(traceback.format_exception_only(error))
    if isinstance(error, SyntaxError):
        said = f"{type(error).__name__}: {error}"  # this form has the line's number
    return one_line(said[:300]).rstrip(".")


def _trace(error: BaseException | None) -> str:
    """The traceback, from the first frame that is not the referee's."""
    if error is None:
        return ""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, "contextlib"):
        frames = frames.tb_next
    return printable("".join(traceback.format_exception(type(error), error, frames)))
