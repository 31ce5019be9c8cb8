"""Rewards. Each is the change in a seat's standing, such as its score."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.position import Player
from ..engine.scoring import points_by_part
from ..locales import Text

Reward: TypeAlias = str | Callable[[Game, int], float]
#: A function that gives each seat's standing.
Standings: TypeAlias = Callable[[Game], list[float]]


class _Points:
    """A cache of the seats' scores, which most moves leave alone and which are slow to count."""

    def __init__(self, players: int) -> None:
        self._counted: list[Player | None] = [None] * players
        self._totals = [0.0] * players

    def __call__(self, game: Game) -> list[float]:
        for seat, new in enumerate(game.position.players):
            old = self._counted[seat]
            if old is new:
                continue
            self._counted[seat] = new
            if not (
                old
                and old.trees is new.trees
                and old.cards is new.cards
                and old.claims is new.claims
            ):
                self._totals[seat] = float(sum(points_by_part(new)))
        return self._totals.copy()


def _wins(game: Game) -> list[float]:
    players = len(game.position.players)
    if not game.is_over:
        return [0.0] * players
    winner = game.winner
    return [1.0 if seat == winner else -1.0 for seat in range(players)]


def _of_each_seat(standing: Callable[[Game, int], float], game: Game) -> list[float]:
    return [float(standing(game, seat)) for seat in range(len(game.seats))]


def read_reward(reward: object, players: int) -> Standings:
    named: dict[str, Standings] = {"points": _Points(players), "win": _wins}
    if isinstance(reward, str) and reward in named:
        return named[reward]
    if callable(reward):
        return partial(_of_each_seat, reward)
    raise BadOption(Text("env.reward", got=quoted(reward), allowed=list(named)))
