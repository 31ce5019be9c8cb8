"""A computer player."""

import random

from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.legal import legal_moves
from ..engine.moves import Move
from ..engine.parsing.spelling import tidy
from ..engine.seats import CUSTOM, Seat
from ..engine.setup import read_seed
from ..files.any_game import AnyGame, read_game
from ..locales import Text
from .decision import decide
from .levels import LEVELS, SETTINGS
from .search.seeding import seeded_rand
from .usage import bot_mark, note_use


class Bot:
    """A computer player for any mode. It knows which cards are left, never their order.

    Args:
        level: "random", "easy", "normal", "skilled" or "hard".
        seed: The same seed and position give the same move. Left out, one is drawn.
        name: What to call it at the table.
    """

    def __init__(
        self, level: str = "normal", seed: int | None = None, name: str | None = None
    ) -> None:
        if not isinstance(level, str) or tidy(level) not in LEVELS:
            what = Text("noun.bot-level")
            raise BadOption(Text("option.unknown", what=what, got=quoted(level), allowed=LEVELS))
        self.level = tidy(level)
        self.seed = random.SystemRandom().randrange(1_000_000) if seed is None else read_seed(seed)
        self.name = Seat(name).name  # a seat refuses a bad name

    @property
    def seat(self) -> Seat:
        if type(self) is not Bot:  # a subclass plays its own way, which no file can hold
            return Seat(self.name or type(self).__name__, CUSTOM, chooser=self)
        return Seat(self.name, bot=self.level, seed=self.seed, chooser=self)

    def choose(self, game: AnyGame) -> Move:
        """One legal move for the player to move. Raises `IllegalMove` if the game is over."""
        note_use(bot_mark(self.level))
        position = read_game(game).position
        legal = legal_moves(position)
        if not legal:
            raise IllegalMove(Text("refusal.over"))
        if len(legal) == 1:
            return legal[0]
        rand = seeded_rand(position, self.seed)
        if self.level not in SETTINGS:
            return legal[int(rand() * len(legal))]
        return decide(position, SETTINGS[self.level], rand)[0]

    def __repr__(self) -> str:
        name = "" if self.name is None else f", name={self.name!r}"
        return f"Bot({self.level!r}, seed={self.seed}{name})"
