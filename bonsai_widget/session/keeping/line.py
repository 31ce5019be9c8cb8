"""Which moves of a game are kept, so that undo loses nothing that a person would miss."""

import os

from ...engine.game import Game
from ...engine.moves import CULTIVATE
from ...engine.position import Phase, Position


class KeptLine:
    """A short undo corrects the kept game. After a longer one the undone moves stay kept, and
    playing on differently begins another kept game.
    """

    def __init__(self, game: Game) -> None:
        #: What the game is kept under.
        self.id = _new_id()
        self._game = game
        #: While moves are undone: their last position, and a copy of the game that has them.
        self._undone: tuple[Position, Game] | None = None
        self._is_far_back = False
        self.catch_up()

    @property
    def game(self) -> Game:
        """The game to keep."""
        if self._undone and (self._is_far_back or not self._game.ply):
            return self._undone[1]
        return self._game

    def catch_up(self) -> None:
        """Call this after each change of the game. It also notes in the game that undo was used."""
        game = self._game
        end = game.position_at(game.last_ply)
        if self._undone and self._undone[0] is not end:
            if self._is_far_back:
                self.id = _new_id()
                game.aids = {**game.aids, "undo": "used"}
            self._undone = None
        if game.ply == game.last_ply:
            self._undone = None
            return
        undone = [game.move_at(ply) for ply in range(game.ply, game.last_ply)]
        finished = end.phase is Phase.OVER
        # Neither putting a tile back nor looking back from the end helps a player.
        if undone != [CULTIVATE] and not finished:
            game.aids = {**game.aids, "undo": "used"}
        self._is_far_back = finished or end.turn - game.position.turn > len(game.seats)
        if not self._undone:
            whole = game.copy()
            for move in undone:
                whole.play(move)
            self._undone = end, whole


def _new_id() -> str:
    return os.urandom(6).hex()
