"""What `hard` scores on a daily deal, for the player to hold their own score against."""

from ...bots import Bot
from ...engine.game import Game
from ...engine.moves import Move
from ...files.links.daily import day_of
from ..actions import action
from ..protocol.messages import Result
from ..thinking import think


class Yardstick:
    """Plays the deal with `hard`. The page asks for each turn, so that no click waits long."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._bots_game: Game | None = None

    @action(changes_view=False, sender="page")
    def on_play_as_hard(self) -> Result:
        if not (self._game.is_over and day_of(self._game)):
            return {"outdated": True}
        game = self._bots_game = self._bots_game or self._game.copy(0)
        for move in think(_next_turn, game):
            game.play(move)
        return {"hardScore": game.score(0).total} if game.is_over else {}


def _next_turn(game: Game) -> list[Move]:
    bot, played = Bot("hard", game.seed), game.copy()
    while not played.is_over and played.position.turn == game.position.turn:
        played.play(bot.choose(played))
    return played.moves[game.ply :]
