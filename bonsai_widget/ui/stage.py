"""Which screen a board shows, the way between screens, and which clicks still count."""

import binascii
from base64 import b64decode
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..engine.errors import BadRecord
from ..engine.game import Game
from ..engine.position import Position
from ..locales import Text
from .message import Message
from .screens.screen import Draw, Picture, Screen
from .screens.setup import SetupScreen
from .screens.table import TableScreen
from .wording import Json

if TYPE_CHECKING:
    from ..lessons import Lesson


class Stage:
    """A board without its widget. The caller holds the lock of `screen.game`."""

    def __init__(self, game: Game | None = None) -> None:
        self.show_charts: Callable[[Draw | None, str], None] = lambda _draw, _language: None
        self._table: TableScreen | None = None
        self._lessons: Screen | None = None
        #: By seat, with the end that each reviews: judging the turns again would take seconds.
        self._reviews: dict[int, tuple[Position, Screen]] = {}
        self.screen: Screen = SetupScreen(self, Game())
        self._moment: object = None
        #: Changes with the turn on show. A move made under an older stamp doesn't play.
        self._stamp = 0
        #: Changes with every move. Of two views that ask for the same step, only one gets it.
        self._tick = 0
        if game is not None:
            self.seat(game)

    def seat(self, game: Game) -> None:
        self.present(TableScreen(self, game))

    def present(self, screen: Screen) -> None:
        if isinstance(screen, TableScreen):
            self._table = screen
        elif screen.name == "lessons":
            self._lessons = screen
        self.screen = screen
        self._advance()

    def go_to(self, place: str) -> None:
        # The lessons and the review load only when asked for, to keep the first board quick.
        if place == "table":
            table = self._table or TableScreen(self, self.screen.game)
            table.noticed()  # a cell may have played while another screen was up
            self.present(table)
        elif place == "setup":
            self.present(SetupScreen(self, self._table.game if self._table else Game()))
        elif place == "lessons":
            from ..lessons import LESSONS

            if self._lessons:
                self.present(self._lessons)
            else:
                self.teach(list(LESSONS), None)
        elif place == "sandbox":
            from .screens.sandbox import SandboxScreen

            self.present(SandboxScreen(self))

    def teach(self, lessons: "list[Lesson]", start: int | None) -> None:
        from .screens.lessons import LessonScreen

        self.present(LessonScreen(self, lessons, start))

    def chart(self, draw: Draw, language: str) -> None:
        self.show_charts(draw, language)

    def noticed(self) -> None:
        self.screen.noticed()
        self._advance()

    def _advance(self) -> None:
        self.show_charts(None, "")
        self._tick += 1
        self._restamp()

    def _restamp(self) -> None:
        moment = self.screen, self.screen.moment()
        if moment != self._moment:
            self._moment = moment
            self._stamp += 1

    def picture(self) -> Picture:
        picture = self.screen.picture()
        picture.view |= {
            "screen": self.screen.name,
            "stamp": self._stamp,
            "tick": self._tick,
            "pause": self.screen.pause(),
            "hasTable": self._table is not None,
        }
        return picture

    def answer(self, message: Message) -> Json | None:
        """Do what a message asks. One that is out of date, or not for this screen, does nothing."""
        action = message.get("do", str)
        if action in ("play", "cancel") and message.get("stamp", int) != self._stamp:
            return None
        if action in ("step", "foresee") and message.get("tick", int) != self._tick:
            return None
        if action == "step":
            self._tick += 1
        name = f"on_{action.replace('-', '_')}"
        handler = getattr(self, name, None) or getattr(self.screen, name, None)
        try:
            return handler(message) if handler else None
        finally:
            self._restamp()

    def on_go(self, message: Message) -> None:
        place = message.get("to", str)
        if place != "table" or self._table:
            self.go_to(place)

    def on_load(self, message: Message) -> None:
        """Open a file's bytes, or a game that the browser has kept."""
        data: str | bytes | None = message.maybe("text", str)
        if data is None:
            try:
                data = b64decode(message.get("bytes", str).encode(errors="replace"))
            except binascii.Error:
                raise BadRecord(Text("record.foreign")) from None
        game = Game.from_json(data)
        if message.maybe("coached", bool):
            from ..lessons import coach

            self.present(TableScreen(self, game, coach=coach))
        else:
            self.seat(game)

    def on_review(self, message: Message) -> None:
        from .screens.review import ReviewScreen

        game = self.screen.game
        if self.screen is self._table and game.is_over:
            seat = message.index("seat", len(game.seats))
            known = self._reviews.get(seat)
            if not known or known[0] is not game.position:
                known = self._reviews[seat] = game.position, ReviewScreen(self, game, seat)
            self.present(known[1])
