from zlib import crc32

import numpy as np
import pytest

import bonsai_widget as bonsai
from bonsai_widget.envs import as_bot, gym_env


def hashing(observation, mask):
    """A policy whose every choice depends on the whole observation."""
    legal = np.flatnonzero(mask)
    return legal[crc32(observation) % len(legal)]


class Model:
    """The part of MaskablePPO that a bot uses."""

    def __init__(self, env):
        self.observation_space = env.observation_space

    def predict(self, observation, state=None, deterministic=False, action_masks=None):
        assert deterministic
        assert observation in self.observation_space
        return np.array(hashing(observation, action_masks)), state


def test_a_bot_plays_in_a_tournament_as_its_policy_does_in_the_environment():
    rival = as_bot(lambda _, mask: mask.argmax(), "First")
    standings = bonsai.tournament([as_bot(hashing, "Mine"), rival], 1, seed=1, workers=1)
    assert (standings.players, standings.forfeits) == (("Mine", "First"), [])
    for seat, game in enumerate(standings):
        env = gym_env(opponents=[rival], seat=seat)
        observation, info = env.reset(seed=game.seed)
        while not env.game.is_over:
            observation, *_, info = env.step(hashing(observation, info["action_mask"]))
        assert env.game.moves == game.moves


@pytest.mark.parametrize("trained", [{}, {"opponents": ["easy"] * 2}], ids=str)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_model_plays_with_any_number_of_trees(trained, players):
    bot = as_bot(Model(gym_env(**trained)))
    results = bonsai.simulate([bot, *["random"] * (players - 1)], 1, seed=1, workers=1)
    assert results.replay(0).is_over
