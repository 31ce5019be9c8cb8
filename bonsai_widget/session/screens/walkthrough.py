"""A scenario's walk-through, opened from the set-up screen."""

from ..match import Match
from ..protocol.views import Common, GameView
from ..walkthroughs import recorded, turning_points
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
