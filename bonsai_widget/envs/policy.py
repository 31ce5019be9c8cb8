"""A trained policy as a bot."""

from typing import Any

import numpy as np

from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.moves import Move
from ..engine.parsing.values import read_count
from ..engine.seats import Seat
from ..files.any_game import AnyGame, read_game
from ..locales import Text
from .numbering import MOVES, legal_numbers, mask_of, read_action
from .observation import observe


def as_bot(policy: Any, name: str = "Policy", *, size: int | None = None) -> "PolicyBot":
    """A bot for a board, `simulate`, a tournament or `opponents`, which asks a policy for moves.

    Args:
        policy: A function `(observation, mask)` that gives an action, or a model such as
            sb3-contrib's `MaskablePPO`, whose `predict` takes `action_masks`.
        name: What to call it at the table.
        size: The length of the observations that a function was trained on, if it is to play
            games with another number of trees. A model knows its own.
    """
    if hasattr(policy, "predict"):
        # A whole model holds its environments and its log's files, which can't be copied.
        network = getattr(policy, "policy", None)
        policy = network if hasattr(network, "predict") else policy
        if size is None and hasattr(policy, "observation_space"):
            size = policy.observation_space.shape[0]
    elif not callable(policy):
        raise BadOption(Text("env.policy", got=quoted(policy)))
    size = None if size is None else read_count(size, "size", 1, 10**6)
    return PolicyBot(policy, Seat(name).name, size)  # a seat refuses a bad name


class PolicyBot:
    """The bot that `as_bot` makes."""

    def __init__(self, policy: Any, name: str | None, size: int | None) -> None:
        self.policy = policy
        self.name = name
        self.size = size

    def choose(self, game: AnyGame) -> Move:
        game = read_game(game)
        if game.is_over:
            raise IllegalMove(Text("refusal.over"))
        numbers = legal_numbers(game)
        if not numbers:  # every legal move is on a cell that has no number
            return game.legal_moves()[0]
        observation, mask = observe(game), mask_of(numbers)
        if self.size is not None:
            # The trees come last, so the policy sees as many of them as it was trained on.
            missing = max(self.size - len(observation), 0)
            observation = np.pad(observation[: self.size], (0, missing))
        if hasattr(self.policy, "predict"):
            action, _ = self.policy.predict(observation, action_masks=mask, deterministic=True)
        else:
            action = self.policy(observation, mask)
        return MOVES[read_action(action)]

    def __deepcopy__(self, memo: dict[int, object]) -> "PolicyBot":
        """Copies share the policy, since torch refuses to copy one that has just been trained."""
        return PolicyBot(self.policy, self.name, self.size)
