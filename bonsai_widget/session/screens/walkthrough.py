"""A scenario's walk-through, from the set-up screen, and a deal's win, from the end of a game."""

from ...bots.winnable import winning_game
from ..links.writing import fragment_for_game
from ..protocol.views import Common, GameView
from ..walkthroughs import goal_notes, recorded, turning_points
from .replay import ReplayScreen


class WalkthroughScreen(ReplayScreen):
    """A scenario's recorded win. It is not named "game", so the visitor's game stays."""

    name = "walkthrough"

    def __init__(self, scenario: str) -> None:
        game = recorded(scenario)
        super().__init__(game, turning_points(scenario), f"walkthrough/{game.setup.scenario}")

    def view(self, common: Common) -> GameView:
        return {**super().view(common), "fromSetup": True}


class WinningGameScreen(ReplayScreen):
    name = WalkthroughScreen.name

    def __init__(self, seed: int) -> None:
        game = winning_game(seed)
        super().__init__(game, goal_notes(game), fragment_for_game(game, "game"))

    def view(self, common: Common) -> GameView:
        return {**super().view(common), "fromSetup": True, "win": "shown"}
