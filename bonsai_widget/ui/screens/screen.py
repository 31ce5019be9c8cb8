"""What all screens have in common."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Protocol

from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import CULTIVATE, Move, Verb
from ..message import Message
from ..wording import Json

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

#: Milliseconds between the moves of a turn that is being shown.
PAUSE_IN_DEMO = 750

#: Makes the charts for a language.
Draw = Callable[[str], "list[Figure]"]


@dataclass(slots=True)
class Picture:
    """All that a screen shows. Each part has a trait of its own, and is sent only if it changed."""

    view: Json
    trees: list[list[str]] = field(default_factory=list)
    turns: str = "[]"
    record: str = ""


class Host(Protocol):
    """What a screen may ask of the board."""

    def go_to(self, place: str) -> None:
        """Go to "setup", "lessons" or "table"."""

    def present(self, screen: "Screen") -> None: ...

    def chart(self, draw: Draw, language: str) -> None: ...


class Screen:
    """A message `{"do": "undo"}` is answered by `on_undo`, whose result goes back to the page."""

    name: ClassVar[str]
    game: Game

    def __init__(self, host: Host, game: Game) -> None:
        self.host = host
        self.game = game

    def picture(self) -> Picture:
        raise NotImplementedError

    def pause(self) -> int | None:
        """If the screen has work of its own: the milliseconds before the page asks for a step.

        The page drives such work because threads can't update a widget on every kernel.
        """
        return None

    @property
    def in_play(self) -> Game:
        """The game that clicks move in."""
        return self.game

    def moment(self) -> object:
        """A move counts only if this is the same as when the page was drawn."""
        return self.in_play, self.in_play.position.turn

    def noticed(self) -> None:
        """The game has changed, by a click or from a cell."""

    def check_open(self) -> None:
        """Raises `Refused` if no click may move just now."""

    def play(self, move: Move) -> None:
        self.in_play.play(move)

    def on_play(self, message: Message) -> None:
        move = Move(message.get("move", str))
        self.check_open()
        # Picking up a tile commits to nothing: a card may still be taken in its place.
        swaps = move.verb is Verb.MEDITATE and message.maybe("instead", bool) and self._cancel()
        try:
            self.play(move)
        except Refused:
            if swaps:
                self.in_play.redo()
            raise

    def on_cancel(self, _message: Message) -> None:
        self.check_open()
        self._cancel()

    def _cancel(self) -> bool:
        """Take back a Cultivate in which nothing is placed yet. Whether there was one."""
        game = self.in_play
        begun = game.ply > 0 and game.move_at(game.ply - 1) == CULTIVATE
        if begun:
            game.undo()
        return begun
