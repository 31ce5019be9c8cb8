"""The screen of a teacher's link, which asks for a name before the game begins."""

from dataclasses import replace

from ...engine.errors import Refused
from ...engine.parsing.text import printable
from ...engine.printing import title
from ...engine.seats import Seat
from ...files.links.deals import Deal
from ...locales import Text
from ..actions import action
from ..links.writing import fragment_for_deal, with_option
from ..match import Match
from ..protocol.texts import said
from ..protocol.views import Common, JoinView
from .game import GameScreen
from .screen import Screen

_LONGEST_NAME = 40


class NamingScreen(Screen):
    """The screen that asks for the name of a deal's first person."""

    name = "join"
    yields_to_game = True

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal.game())
        self._fragment = with_option(fragment_for_deal(deal), "name", "ask")

    def fragment(self) -> str:
        return self._fragment

    def view(self, common: Common) -> JoinView:
        return {
            **common,
            "screen": "join",
            "title": said(title(self.game.setup)),
            "players": [],
            "seat": None,
            "name": "",
            "longestName": _LONGEST_NAME,
            "seated": False,
            "taken": None,
        }

    @action()
    def on_join(self, name: str) -> GameScreen:
        name = " ".join(printable(name).split())
        if not name:
            raise Refused(Text("join.no-name"))
        if len(name) > _LONGEST_NAME:
            raise Refused(Text("join.long-name", n=_LONGEST_NAME))
        seats = list(self.game.seats)
        seats[next(at for at, seat in enumerate(seats) if not seat.bot)] = Seat(name)
        self.game.setup = replace(self.game.setup, seats=tuple(seats))
        return GameScreen(Match(self.game))
