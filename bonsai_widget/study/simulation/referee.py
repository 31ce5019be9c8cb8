"""Playing a series' games, in whichever process, and packing each into a few hundred bytes."""

import time
import traceback
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field

import numpy as np
from numpy.typing import NDArray

from ...bots import Bot
from ...engine.errors import IllegalMove, Refused, quoted
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.scoring import PARTS
from ...engine.seats import CUSTOM, Chooser
from ...engine.text import one_line, printable
from ...locales import Text
from .series import Series
from .user_bots import UserBots

#: Several players who only cultivate never end a game. A usual one has under 100 turns.
MOST_TURNS = 1000
#: What is kept of each player's game, in this order.
COLUMNS = (*PARTS, "total", "won")

_NUMBER = np.dtype("<i2")


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a game could not be finished. It is a value, since not every exception pickles."""

    reason: Text
    game: Game
    trace: str


@dataclass(slots=True)
class Batch:
    #: The finished games, packed, by number.
    games: dict[int, bytes] = field(default_factory=dict)
    seconds: float = 0.0
    fault: Fault | None = None


def play_batch(series: Series, user_bots: UserBots, numbers: range) -> Batch:
    """Play these games, up to the first that goes wrong."""
    batch, started = Batch(), time.perf_counter()
    for number in numbers:
        game = series.game(number)
        try:
            with user_bots.for_game(series.game_seed(number)) as own:
                choices = _play(game, [own.get(player) for player in series.order(number)])
        except Refused as error:
            reason = Text("simulate.fault", n=number, turn=game.position.turn + 1, why=error.reason)
            batch.fault = Fault(reason, game, _trace(error.__cause__))
            break
        batch.games[number] = _pack(game, series.order(number), choices)
    batch.seconds = time.perf_counter() - started
    return batch


def _play(game: Game, own: list[Chooser | None]) -> list[int]:
    """Play to the end. Gives each move's place among the legal ones."""
    choosers = [
        Bot(str(seat.bot), seat.seed) if chooser is None else chooser
        for chooser, seat in zip(own, game.seats, strict=True)
    ]
    # Copies of a game share its positions, so users' bots are shown copies of a second game.
    has_own = any(seat.bot == CUSTOM for seat in game.seats)
    twin = Game.from_json(game.to_json()) if has_own else None
    choices = []
    while not game.is_over:
        if game.position.turn >= MOST_TURNS:
            raise Refused(Text("simulate.endless", n=MOST_TURNS))
        seat = game.to_move
        name = game.setup.label(seat)
        shown = twin.copy() if twin and own[seat] is not None else game
        try:
            answer = choosers[seat].choose(shown)
        except (Exception, SystemExit) as error:
            said = one_line("".join(traceback.format_exception_only(error))[:300])
            raise Refused(Text("simulate.raised", name=name, error=said)) from error
        if twin and own[seat] is not None and twin.position != game.position:
            raise Refused(Text("simulate.tampered", name=name))
        legal = game.legal_moves()
        try:
            game.play(move := Move(answer))
        except IllegalMove as error:
            reason = Text("simulate.illegal", name=name, got=quoted(answer), why=error.reason)
            raise Refused(reason) from None
        choices.append(legal.index(move))
        if twin:
            twin.play(move)
    return choices


def _trace(error: BaseException | None) -> str:
    if error is None or error.__traceback__ is None:
        return ""
    lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next)
    return printable("".join(lines))


def _pack(game: Game, order: list[int], choices: list[int]) -> bytes:
    seats = map(order.index, range(len(order)))
    rows = [(*astuple(game.score(seat)), game.winner == seat) for seat in seats]
    # As characters in UTF-8, nearly every choice takes one byte.
    return np.array(rows, _NUMBER).tobytes() + "".join(map(chr, choices)).encode()


def _head(series: Series) -> int:
    return len(series.entrants) * len(COLUMNS) * _NUMBER.itemsize


def unpack_scores(series: Series, games: Mapping[int, bytes]) -> NDArray[np.int64]:
    """The `COLUMNS`, each by game and player."""
    size = _head(series)
    numbers = np.frombuffer(b"".join(packed[:size] for packed in games.values()), _NUMBER)
    table = numbers.reshape(len(games), len(series.entrants), len(COLUMNS))
    return np.moveaxis(table, -1, 0).astype(np.int64, order="C")


def unpack_game(series: Series, number: int, packed: bytes) -> Game:
    game = series.game(number)
    for choice in packed[_head(series) :].decode():
        game.play(game.legal_moves()[ord(choice)])
    return game
