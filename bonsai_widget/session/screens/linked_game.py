"""A finished game that a link has brought."""

from ...engine.game import Game
from ..match import Match
from .game import GameScreen


class LinkedGameScreen(GameScreen):
    """It opens as a replay. It joins the visitor's own games only if they play it differently."""

    def __init__(self, game: Game, ending: str) -> None:
        super().__init__(Match(game))
        self._ending, self._end = ending, game.position
        self.on_replay({"do": "replay", "to": 0})

    def _is_as_it_came(self) -> bool:
        return self.game.position_at(self.game.last_ply) is self._end

    def ending(self) -> str:
        return self._ending if self._is_as_it_came() else super().ending()

    def match_to_keep(self) -> Match | None:
        return None if self._is_as_it_came() else self.match
