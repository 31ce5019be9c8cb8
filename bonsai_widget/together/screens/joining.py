"""An invitation, before its holder has sat down."""

from ...engine.game import Game
from ...engine.printing import title
from ...session.protocol.texts import said
from ...session.protocol.views import Common, JoinView
from ...session.screens.screen import Screen
from ..classroom import Classroom
from ..keys import LONGEST_NAME
from ..table import SharedTable


class JoinScreen(Screen):
    name = "join"

    def __init__(self, place: SharedTable | Classroom, invitation: str, device: str) -> None:
        super().__init__(Game())
        self._place, self._invitation, self._device = place, invitation, device

    def topics(self) -> set[str]:
        return {self._place.id}

    def view(self, common: Common) -> JoinView:
        place = self._place
        view: JoinView = {
            **common,
            "screen": "join",
            "title": place.title if isinstance(place, Classroom) else {},
            "players": [],
            "seat": None,
            "name": "",
            "longestName": LONGEST_NAME,
            "seated": place.secret_of(self._device) is not None,
        }
        if isinstance(place, SharedTable):
            setup, seat = place.match.game.setup, place.invited_to(self._invitation)
            view["title"], view["seat"] = said(title(setup)), seat
            view["players"] = [said(setup.label(one)) for one in range(len(setup.seats))]
            view["name"] = "" if seat is None else (setup.seats[seat].name or "")[:LONGEST_NAME]
        return view
