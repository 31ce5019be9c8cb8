"""A training run: rounds of play and learning, with a checkpoint to resume from."""

import random
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from ...engine.writing import replacing
from ..search.batching import run_batched
from ..value.inputs import Layout
from ..value.network import Floats, Network
from .learner import Learner, targets
from .recipes import Recipe
from .selfplay import Episode, Outcome, play

# What the errors in the score's parts and the goals count, beside the error in the value.
_WEIGHT_OF_PARTS = 0.3
_LEAST_MEMORY = 2000
# The games of one task share their calls of numpy, so a task is not made too small.
_LEAST_GAMES_TO_A_TASK, _MOST_TASKS = 5, 16


def _play(recipe: Recipe, layers: list[Floats], task: tuple[list[str], float]) -> list[Outcome]:
    modes, seed = task
    rng = random.Random(seed)
    games = [play(mode, recipe.noise, rng) for mode in modes]
    return run_batched(games, Network(layers, recipe.layout, np.matmul).evaluate)


class Run:
    """A round depends only on the seed and the rounds before it, so a pause changes nothing."""

    def __init__(self, seed: int, layout: Layout) -> None:
        self.seed = seed
        self.games = 0
        self.learner = Learner(seed, layout, _WEIGHT_OF_PARTS)
        self.memory: list[Episode] = []

    def round(self, recipe: Recipe, pool: Executor | None = None) -> list[tuple[str, Outcome]]:
        """Play some games, and meanwhile learn from earlier ones. A pool changes only the speed."""
        rng = random.Random(f"{self.seed} {self.games}")
        modes = rng.choices(list(recipe.mix), list(recipe.mix.values()), k=recipe.round)
        size = max(_LEAST_GAMES_TO_A_TASK, recipe.round // _MOST_TASKS)
        tasks = [(modes[at : at + size], rng.random()) for at in range(0, len(modes), size)]
        layers = [layer.copy() for layer in self.learner.average.layers]
        playing = (pool.map if pool else map)(partial(_play, recipe, layers), tasks)
        if self.memory:
            self._learn(recipe, rng)
        played = list(zip(modes, chain.from_iterable(playing), strict=True))
        self.games += recipe.round
        self.memory += [episode for _, outcome in played for episode in outcome.episodes]
        # The first games are played so badly that they would hold back what the next ones teach.
        del self.memory[: -min(recipe.memory, max(self.games // 2, _LEAST_MEMORY))]
        return played

    def _learn(self, recipe: Recipe, rng: random.Random) -> None:
        rate = recipe.rate * 0.5 ** (self.games / recipe.half_life)
        replayed = rng.sample(self.memory, min(recipe.replays * recipe.round, len(self.memory)))
        self.learner.learn(targets(replayed, self.learner.average), rate, rng.getrandbits(64))

    def save(self, path: Path) -> None:
        with replacing(path) as file:
            np.savez(
                file,
                *self.learner.arrays(),
                progress=[self.seed, self.games],
                rows=np.concatenate([episode.rows for episode in self.memory]),
                notes=np.concatenate([episode.notes for episode in self.memory]),
                lengths=[len(episode.rows) for episode in self.memory],
                tallies=np.concatenate([episode.tallies for episode in self.memory]),
                results=[episode.result for episode in self.memory],
            )

    @classmethod
    def load(cls, path: Path, layout: Layout) -> "Run | None":
        """The run in a checkpoint, or None if its network has other inputs or outputs."""
        with np.load(path, allow_pickle=False) as file:
            seed, games = file["progress"].tolist()
            run = cls(seed, layout)
            layers = enumerate(run.learner.network.layers)
            if any(file[f"arr_{index}"].shape != layer.shape for index, layer in layers):
                return None
            run.games = games
            for index, array in enumerate(run.learner.arrays()):
                array[...] = file[f"arr_{index}"]
            cuts = file["lengths"].cumsum()[:-1]
            each = [np.split(file[name], cuts) for name in ("rows", "notes", "tallies")]
            run.memory = list(map(Episode, *each, file["results"]))
        return run
