"""The Gymnasium environment: one agent, alone or against bots."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from ..bots import Bot
from ..bots.shown import ShownGame
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.moves import MEDITATE
from ..engine.parsing.values import read_index
from ..engine.seats import MOST_PLAYERS, Chooser, Seat, read_seats
from ..locales import Text
from ..study.simulation.series import read_entrant
from .episode import MAX_TURNS, RENDER_MODES, SEEDS, Episodes
from .numbering import MOVES, NUMBERS, mask_of
from .observation import Observation
from .rewards import Reward

_ALWAYS_LEGAL_AT_FIRST = [NUMBERS[move] for move in MEDITATE]


class LegalActions(gymnasium.spaces.Discrete):
    """The moves' numbers. With no mask, `sample` draws one that is legal now.

    Tutorials and Gymnasium's own checker step with a plain `sample()`, which would nearly always
    be refused.
    """

    def __init__(self) -> None:
        super().__init__(len(MOVES))
        self.legal = _ALWAYS_LEGAL_AT_FIRST

    def seed(self, seed: int | None = None) -> Any:
        # Gymnasium's checker expects one seed to give one sample, and plays it after a reset.
        if seed is not None:
            self.legal = _ALWAYS_LEGAL_AT_FIRST
        return super().seed(seed)

    def sample(self, mask: Any = None, *args: Any, **keywords: Any) -> Any:
        if mask is None and not args and keywords.get("probability") is None:
            return self.np_random.choice(self.legal or _ALWAYS_LEGAL_AT_FIRST)
        return super().sample(mask, *args, **keywords)


class GymEnv(gymnasium.Env[Observation, Any]):
    """The environment that `gym_env` makes. A step is one move of the agent's."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012
    action_space: LegalActions

    def __init__(
        self,
        opponents: Iterable[str | Chooser] | str | Chooser = (),
        seat: int | None = None,
        reward: Reward = "points",
        max_turns: int = MAX_TURNS,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._opponents = _read_opponents(opponents)
        rivals = len(self._opponents)
        self._fixed_seat = None if seat is None else read_index(seat, "seat", rivals)
        self._episodes = Episodes(1 + rivals, reward, max_turns, render_mode, options)
        #: The agent's seat in the game that is being played.
        self.seat = self._fixed_seat or 0
        self.render_mode = render_mode
        self.action_space = LegalActions()
        self.observation_space = gymnasium.spaces.Box(0, self._episodes.bounds, dtype=np.uint8)
        given = {"opponents": self._opponents, "seat": seat, "reward": reward, **options}
        given |= {"max_turns": max_turns, "render_mode": render_mode}
        self.spec = EnvSpec("Bonsai-v0", f"{__name__}:GymEnv", kwargs=given)

    @property
    def game(self) -> Game:
        """The game that is being played, with all its secrets."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal a new game. A seed deals what it deals in `Game`."""
        super().reset(seed=seed)
        draws = self.np_random.integers(SEEDS, size=MOST_PLAYERS + 1).tolist()
        deal, seat, *bot_seeds = draws
        if self._fixed_seat is None:
            self.seat = seat % (1 + len(self._opponents))
        bots = [
            Bot(one, bot_seed) if isinstance(one, str) else one
            for one, bot_seed in zip(self._opponents, bot_seeds, strict=False)
        ]
        seats = [*read_seats(bots)] if bots else []
        seats.insert(self.seat, Seat())
        self._episodes.deal(seats, deal if seed is None else seed)
        self._let_opponents_play()
        return self._offer()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play a move, and then the opponents' turns. An illegal one raises `IllegalMove`."""
        episodes = self._episodes
        episodes.play(action)
        if self._opponents:
            self._let_opponents_play()
        observation, info = self._offer()
        rewards = episodes.collect_rewards()
        reward = rewards[self.seat] if rewards else 0.0
        if episodes.legal:
            return observation, reward, False, False, info
        if self.game.is_over:
            info |= episodes.outcomes()[self.seat]
        return observation, reward, self.game.is_over, not self.game.is_over, info

    def _let_opponents_play(self) -> None:
        game = self.game
        while game.to_move != self.seat and not game.is_over and self._episodes.has_turns_left():
            bot = game.seats[game.to_move].chooser
            assert bot is not None
            game.play(bot.choose(game if type(bot) is Bot else ShownGame(game).game))

    def _offer(self) -> tuple[Observation, dict[str, Any]]:
        episodes = self._episodes
        episodes.offer()
        self.action_space.legal = episodes.legal
        observation = episodes.observers[self.seat].observe(episodes.game.position)
        return observation, {"action_mask": mask_of(episodes.legal)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, under the name that sb3-contrib looks for."""
        return mask_of(self._episodes.legal).view(np.bool_)

    def render(self) -> Any:
        return self._episodes.render()


def _read_opponents(given: Any) -> list[str | Chooser]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = [] if given is None else [given]
    opponents = list(islice(given, MOST_PLAYERS))
    if len(opponents) == MOST_PLAYERS:
        raise BadOption(Text("env.opponents", got=quoted(given), n=MOST_PLAYERS - 1))
    for opponent in opponents:
        read_entrant(opponent)  # refuses what is no player
    return opponents
