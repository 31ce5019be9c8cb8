"""What a server's screens have in common."""

from ....engine.game import Game
from ....locales import Text
from ...protocol.texts import said
from ...protocol.views import ClosedView, Common
from ...screens.screen import Screen


class ServedScreen(Screen):
    def topics(self) -> set[str]:
        """What must be announced for its view to change unasked."""
        return set()

    def save(self) -> None:
        """Store what an action has changed and has not stored itself. Raises `Refused`."""


class ClosedScreen(ServedScreen):
    """Why the visitor can't come in, or can't stay. The host then closes the connection."""

    name = "closed"

    def __init__(self, reason: Text) -> None:
        super().__init__(Game())
        self._reason = reason

    def view(self, common: Common) -> ClosedView:
        return {**common, "screen": "closed", "reason": said(self._reason)}
