"""A scenario's walk-through, from the set-up screen, and a deal's win, from the end of a game."""

from ...bots.winnable import winning_game
from ..links.writing import ending_for_game
from ..match import Match
from ..protocol.views import Common, GameView
from ..walkthroughs import goal_notes, recorded, turning_points
from .game import GameScreen


class WalkthroughScreen(GameScreen):
    """It has a name of its own, so that the visitor's game stays where it is."""

    name = "walkthrough"

    def __init__(self, scenario: str) -> None:
        super().__init__(Match(recorded(scenario)), notes=turning_points(scenario))

    def ending(self) -> str:
        return f"walkthrough/{self.game.setup.scenario}"

    def view(self, common: Common) -> GameView:
        return {**super().view(common), "fromSetup": True}


class WinningGameScreen(GameScreen):
    name = WalkthroughScreen.name

    def __init__(self, seed: int) -> None:
        game = winning_game(seed)
        super().__init__(Match(game), notes=goal_notes(game))
        self._ending = ending_for_game(game, "game")

    def ending(self) -> str:
        return self._ending

    def view(self, common: Common) -> GameView:
        return {**super().view(common), "fromSetup": True, "win": "shown"}
