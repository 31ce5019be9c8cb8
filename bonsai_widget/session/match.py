"""What everyone at one table shares: the game, its bots, and what the table allows."""

from collections.abc import Collection

from ..bots import LEVELS, Bot
from ..bots.shown import ShownGame
from ..engine.aids import Aid
from ..engine.errors import IllegalMove, Refused, quoted
from ..engine.game import Game
from ..engine.position import Position
from ..engine.seats import Chooser, Seat
from ..locales import Text
from .keeping.identity import Label
from .keeping.line import line_of
from .protocol.texts import describe
from .thinking import think


class Match:
    """A game with its bots and what the table allows. Any number of sessions can share one.

    Args:
        private: Whether to withhold the deck's order and the seed until the game is over.
        coached: Whether the person to move gets a tip at each decision.
        label: What the game is kept under, if that is known.
    """

    def __init__(
        self,
        game: Game,
        *,
        private: bool = False,
        coached: bool = False,
        label: Label | None = None,
    ) -> None:
        self.game = game
        self.private = private
        if not game.last_ply:
            game.aids = {"hints": "unused", "undo": "unused", **game.aids}
        if coached:
            game.aids = {**game.aids, "coach": "used"}
        self.line = line_of(game, label)
        #: Each seat's bot, or None where a person plays.
        self.bots = [bot_in(seat) for seat in game.seats]
        self._paused = False
        #: The end of a game that was given to be looked through.
        self.given_end: Position | None = None
        self._resumed_in: Position | None = None
        #: Why the bot to move has failed, and the ply at which it did.
        self._fault: tuple[Text, int] | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    @property
    def coached(self) -> bool:
        return self.game.aids.get("coach") == "used"

    def allows(self, aid: Aid) -> bool:
        return self.game.aids.get(aid) != "off"

    @property
    def withholds(self) -> bool:
        return self.private and not self.game.is_over

    @property
    def bot_to_move(self) -> Chooser | None:
        return None if self.game.is_over else self.bots[self.game.to_move]

    @property
    def paused(self) -> bool:
        """Whether the bots wait. Until resumed, they do at `given_end` and before undone moves."""
        game = self.game
        if self._paused or game.position is self._resumed_in:
            return self._paused
        return game.ply < game.last_ply or game.position is self.given_end

    def pause(self, paused: bool) -> None:
        self._paused, self._resumed_in = paused, self.game.position

    @property
    def fault(self) -> Text | None:
        return self._fault[0] if self._fault and self._fault[1] == self.game.ply else None

    def move_bot(self) -> None:
        """Let the bot to move make one move. If it fails, `fault` says how."""
        if (bot := self.bot_to_move) is not None:
            fault = _ask(bot, self.game)
            self._fault = (fault, self.game.ply) if fault else None

    def take_over(self) -> None:
        """Give the seat of a bot that has failed to a person."""
        if self.fault:
            self.bots[self.game.to_move] = self._fault = None

    def undo_target(self, game: Game, seats: Collection[int]) -> int | None:
        """Where an undo by the holder of these seats leads, in this game or a trial copy of it."""
        ply = next((ply for ply in reversed(range(game.ply)) if self._is_stop(game, ply)), None)
        if ply is None or not self.allows("undo") or not self._is_own(game, ply, seats):
            return None
        then, now = game.position_at(ply), game.position
        # Undo stops here, or a player could look at the next card and take the move back.
        if self.private and (then.turn, len(then.deck)) != (now.turn, len(now.deck)):
            return None
        return ply

    def redo_target(self, game: Game, seats: Collection[int]) -> int | None:
        if game.ply == game.last_ply or not self._is_own(game, game.ply, seats):
            return None
        ahead = range(game.ply + 1, game.last_ply)
        return next((ply for ply in ahead if self._is_stop(game, ply)), game.last_ply)

    def seek(self, ply: int) -> None:
        self._paused = self._paused or not self.people  # or the bots would play straight on
        self.game.seek(ply)

    def _is_stop(self, game: Game, ply: int) -> bool:
        """Whether undo and redo stop at a ply: if a person decides there, or only bots play."""
        return self.bots[game.position_at(ply).seat] is None or not self.people

    def _is_own(self, game: Game, ply: int, seats: Collection[int]) -> bool:
        mover = game.position_at(ply).seat
        return mover in seats or self.bots[mover] is not None


def bot_in(seat: Seat) -> Chooser | None:
    """The bot that plays a seat, if any. A person plays the seat of a user's own saved bot."""
    if seat.chooser is None and seat.bot in LEVELS:
        return Bot(seat.bot, seat.seed)
    return seat.chooser


def _ask(bot: Chooser, game: Game) -> Text | None:
    """Play the bot's move, or say why it can't be played."""
    name = game.setup.label(game.to_move)
    shown = None if type(bot) is Bot else ShownGame(game)  # a subclass is a user's code
    try:
        move = think(bot.choose, shown.game if shown else game)
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        if not shown and isinstance(error, Refused):
            raise  # The host's trouble, such as a failed download. The page will ask again.
        return Text("error.bot-raised", name=name, error=describe(error))
    if shown and shown.is_altered:
        return Text("error.bot-tampered", name=name)
    try:
        game.play(move)
    except IllegalMove as error:
        return Text("error.bot-illegal", name=name, got=quoted(move), why=error.reason)
    return None
