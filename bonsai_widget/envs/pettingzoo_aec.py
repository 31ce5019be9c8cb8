"""The PettingZoo environment: an agent in each seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from ..engine.game import Game
from ..engine.parsing.values import read_count
from ..engine.seats import MOST_PLAYERS, Seat
from .episode import RENDER_MODES, SEEDS, Episodes
from .numbering import MOVES, mask_of
from .rewards import Reward


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """The environment that `pettingzoo_env` makes. An agent stays selected for its whole turn."""

    metadata = {  # noqa: RUF012
        "name": "bonsai_v0",
        "render_modes": list(RENDER_MODES),
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int, reward: Reward, max_turns: int, render_mode: str | None, **options: Any
    ) -> None:
        super().__init__()
        players = read_count(players, "players", 2, MOST_PLAYERS)
        self._episodes = Episodes(players, reward, max_turns, render_mode, options)
        self._seats = {f"player_{seat}": seat for seat in range(players)}
        self._no_rewards = dict.fromkeys(self._seats, 0.0)
        self._random = np.random.default_rng()
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._episodes.bounds, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """The game that is being played, with all its secrets."""
        return self._episodes.game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game. A seed deals what it deals in `Game`."""
        if seed is None:
            seed = int(self._random.integers(SEEDS))
        else:
            self._random = np.random.default_rng(seed)
        self._episodes.deal([Seat()] * len(self._seats), seed)
        self._episodes.offer()
        self.agents = list(self._seats)
        self.agent_selection = self.agents[0]
        self.rewards = self._no_rewards.copy()
        self._cumulative_rewards = self._no_rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        episodes, seat = self._episodes, self._seats[agent]
        observation = episodes.observers[seat].observe(episodes.game.position)
        legal = episodes.legal if agent == self.agent_selection else ()
        return {"observation": observation, "action_mask": mask_of(legal)}

    def step(self, action: Any) -> None:
        """Play the selected agent's move. An illegal one raises `IllegalMove`."""
        episodes = self._episodes
        if self.agents and not episodes.legal:
            self._was_dead_step(action)
            return
        episodes.play(action)
        episodes.offer()
        self._cumulative_rewards[self.agent_selection] = 0.0
        if rewards := episodes.collect_rewards():
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        else:
            self.rewards = self._no_rewards.copy()
        game = episodes.game
        self.agent_selection = self.possible_agents[game.position.seat]
        if episodes.legal:
            return
        self.terminations = dict.fromkeys(self.agents, game.is_over)
        self.truncations = dict.fromkeys(self.agents, not game.is_over)
        if game.is_over:
            self.infos = dict(zip(self.agents, episodes.outcomes(), strict=True))

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this wherever there is a `render`."""
