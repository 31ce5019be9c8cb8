"""Finished games of a few turns, which are quick to review."""

from bonsai_widget import Card, Game, Scenario
from tests.random_games import playing

_FEW = {str(card): int(card.family in ("master", "helper")) for card in Card}
SHORT = Scenario("Short", goals=["green-small"], points=20, cards=_FEW)


def short_game(seed, name=None):
    game = Game([name], scenario=SHORT, seed=seed)
    list(playing(game, seed, "grower"))
    return game
