"""What both environments do: deal games, play actions, count rewards and render."""

from collections.abc import Sequence
from operator import sub
from typing import Any

from ..art.game_picture import game_svg
from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.game import Game
from ..engine.parsing.values import read_count
from ..engine.seats import MOST_PLAYERS, Seat
from ..locales import Text
from ..study.simulation.series import read_options
from .numbering import MOVES, legal_numbers, read_action
from .observation import Observer, upper_bounds
from .rewards import Reward, read_reward

#: Several players who only cultivate never end a game. A usual one has under 100 turns.
MAX_TURNS = 300
RENDER_MODES = ("ansi", "human", "svg")
#: Seeds are drawn below this, so that a long training run meets no deal twice.
SEEDS = 2**48


class Episodes:
    """An environment's games, one after another."""

    def __init__(
        self,
        players: int,
        reward: Reward,
        max_turns: int,
        render_mode: str | None,
        options: dict[str, Any],
    ) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            got, name = quoted(render_mode), "render_mode"
            raise BadOption(Text("results.choice", name=name, got=got, allowed=RENDER_MODES))
        self._render_mode = render_mode
        self._standings = read_reward(reward, players)
        self._max_turns = read_count(max_turns, "max_turns", MOST_PLAYERS, 10**6)
        self._options = read_options(options, [Seat()] * players)
        # Until the first deal this game only gives the observation's shape, and takes no move.
        self._begin(Game(players, 0, **self._options))
        self.bounds = upper_bounds(self.game)

    def deal(self, seats: Sequence[Seat], seed: int) -> None:
        self._begin(Game(seats, seed, **self._options))

    def _begin(self, game: Game) -> None:
        self.game = game
        self.observers = [Observer(game, seat) for seat in range(len(game.seats))]
        self._stood = self._standings(game)
        #: The actions that the player to move may take. With none, the episode is over.
        self.legal: list[int] = []

    def play(self, action: Any) -> None:
        """Play an action, or raise `IllegalMove` and change nothing. Call `offer` afterwards."""
        if not self.legal:
            raise IllegalMove(Text("env.reset"))
        number = read_action(action)
        try:
            self.game.play(MOVES[number])
        except IllegalMove as error:
            why = Text("env.illegal", n=number, move=str(MOVES[number]), why=error.reason)
            raise IllegalMove(why) from None
        self.legal = []

    def has_turns_left(self) -> bool:
        return self.game.position.turn < self._max_turns

    def offer(self) -> None:
        """Find the actions that are legal now, and show the position in the "human" mode."""
        game = self.game
        if game.position.turn < self._max_turns:
            self.legal = legal_numbers(game)
        if self._render_mode == "human":
            self.render()

    def collect_rewards(self) -> list[float] | None:
        """Each seat's reward since the last call, or None if all are zero."""
        before, self._stood = self._stood, self._standings(self.game)
        return None if before == self._stood else list(map(sub, self._stood, before))

    def outcomes(self) -> list[dict[str, Any]]:
        """Each seat's `info` at the end. Stable-Baselines3 logs the share of `is_success`."""
        game, winner = self.game, self.game.winner
        return [
            {"score": game.score(seat).total, "is_success": seat == winner}
            for seat in range(len(game.seats))
        ]

    def render(self) -> str | None:
        if self._render_mode == "svg":
            return game_svg(self.game)
        if self._render_mode == "human":
            print(self.game, end="\n\n")
            return None
        return str(self.game)
