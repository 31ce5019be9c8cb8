"""What all screens have in common."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import CULTIVATE, Move, Verb
from ..match import Match
from ..protocol.messages import Cancel, MakeLink, Play
from ..protocol.views import Common, View

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: Milliseconds between the moves of a turn that is being shown.
DELAY_IN_DEMO = 750

#: Makes the charts for a language.
Charts = Callable[[str], "list[Figure]"]
#: How plotly.js should draw them.
CHART_CONFIG = {"displayModeBar": False, "responsive": True}


class Screen:
    """The action "play-on" is handled by `on_play_on`, which may give a result or a new screen."""

    name: ClassVar[str]
    #: Whether the game's own screen takes this one's place when a move is made in `game`.
    yields_to_game: ClassVar[bool] = False
    #: What the host should draw beside the board.
    charts: Charts | None = None
    _seen: object = None

    def __init__(self, game: Game) -> None:
        self.game = game

    def view(self, common: Common) -> View:
        raise NotImplementedError

    def ending(self) -> str:
        """What follows the "#" in this screen's address. That link leads back to it."""
        return self.name

    def link_ending(self, action: MakeLink) -> str | None:
        """Of a link to the "game" on show, its "deal" or its "position". Raises `Refused`."""
        return None

    def delay(self) -> int | None:
        """If the screen has work of its own: the milliseconds before the page should ask for it.

        The page drives such work because threads can't update a widget on every kernel.
        """
        return None

    def turn_on_show(self) -> object:
        """A move counts only if this is the same as when the page was drawn."""
        return self.game, self.game.position.turn

    def match_to_keep(self) -> Match | None:
        """The match on show, if it is the visitor's own to keep."""
        return None

    def catch_up(self) -> bool:
        """Whether the game has changed since the last call."""
        before, self._seen = self._seen, (self.game.last_ply, self.game.position)
        changed = before is not None and before != self._seen
        if changed:
            self.charts = None
            self.game_changed()
        return changed

    def game_changed(self) -> None:
        """Drop whatever was about the last position."""


class PlayScreen(Screen):
    """A screen on which moves are made."""

    def game_to_move_in(self) -> Game:
        """Raises `Refused` if the visitor may not move just now."""
        raise NotImplementedError

    def play(self, game: Game, move: Move) -> None:
        game.play(move)

    def change(self, edit: Callable[[Game], object]) -> None:
        edit(self.game_to_move_in())

    def on_play(self, action: Play) -> None:
        self.change(partial(self._play_or_swap, Move(action["move"]), action.get("instead", False)))

    def _play_or_swap(self, move: Move, instead: bool, game: Game) -> None:
        # Picking up a tile commits to nothing: a card may still be taken in its place.
        swaps = move.verb is Verb.MEDITATE and instead and _cancel(game)
        try:
            self.play(game, move)
        except Refused:
            if swaps:
                game.play(CULTIVATE)
            raise

    def on_cancel(self, _action: Cancel) -> None:
        self.change(_cancel)


def _cancel(game: Game) -> bool:
    """Take back a Cultivate in which nothing is placed yet. Whether there was one."""
    begun = game.ply > 0 and game.move_at(game.ply - 1) == CULTIVATE
    if begun:
        game.undo()
    return begun
