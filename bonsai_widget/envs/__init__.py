"""Environments for reinforcement learning. Only the two environments need the extra `rl`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ..engine.seats import Chooser
from ..locales import Text
from .episode import MAX_TURNS
from .numbering import MOVES, NUMBERS, action_mask
from .observation import observation_parts, observe
from .policy import as_bot
from .rewards import Reward

if TYPE_CHECKING:
    from .gymnasium_env import GymEnv
    from .pettingzoo_aec import PettingZooEnv

__all__ = [
    "MOVES",
    "NUMBERS",
    "action_mask",
    "as_bot",
    "gym_env",
    "observation_parts",
    "observe",
    "pettingzoo_env",
]


def gym_env(
    *,
    opponents: Iterable[str | Chooser] | str | Chooser = (),
    seat: int | None = None,
    reward: Reward = "points",
    max_turns: int = MAX_TURNS,
    render_mode: str | None = None,
    **options: Any,
) -> "GymEnv":
    """A Gymnasium environment: a solo game, a scenario, or one seat against bots.

    Args:
        opponents: Up to three bots, each a level's name or an object with `choose(game)`.
        seat: The agent's seat, from 0. Left out, one is drawn for each game.
        reward: "points", "win", or a function `(game, seat)` whose change is the reward.
        max_turns: The game is truncated after this many turns, counting every player's.
        render_mode: "ansi" for text, "svg" for a picture, or "human" to print each step.
        **options: Those of `Game`: `level`, `scenario`, `goals`, `tokonoma` and `deck`.
    """
    with _naming_the_extra():
        from .gymnasium_env import GymEnv

    return GymEnv(opponents, seat, reward, max_turns, render_mode, **options)


def pettingzoo_env(
    players: int = 2,
    *,
    reward: Reward = "win",
    max_turns: int = MAX_TURNS,
    render_mode: str | None = None,
    **options: Any,
) -> "PettingZooEnv":
    """A PettingZoo AEC environment for 2 to 4 players. The other arguments are as for `gym_env`."""
    with _naming_the_extra():
        from .pettingzoo_aec import PettingZooEnv

    return PettingZooEnv(players, reward, max_turns, render_mode, **options)


@contextmanager
def _naming_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(str(Text("env.extra", name=str(error.name)))) from error
