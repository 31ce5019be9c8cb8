"""The screen of a visitor whom a server has refused."""

from collections.abc import Sequence

from ...locales import Text
from ...session.protocol.texts import said
from ...session.protocol.together import OwnSeat
from ...session.protocol.views import ClosedView, Common
from ...session.screens.screen import Screen


class ClosedScreen(Screen):
    """Why the visitor can't come in, or can't stay. The host then closes the connection."""

    name = "closed"

    def __init__(self, reason: Text, seats: Sequence[OwnSeat] = ()) -> None:
        super().__init__()
        self._reason, self._seats = reason, seats

    def view(self, common: Common) -> ClosedView:
        return {**common, "screen": "closed", "reason": said(self._reason), "seats": self._seats}
