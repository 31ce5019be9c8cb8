"""A guest's session: one table or class, for as long as the guest's key holds."""

from typing import Literal

from ..bots import Bot
from ..engine.errors import Refused
from ..lessons import first_game
from ..locales import Text
from ..session.actions import ANYONE, AT_A_TABLE, Visitor, action
from ..session.links.site import read_site
from ..session.protocol.messages import Result
from ..session.screens.screen import Screen
from .classroom import Classroom
from .keys import Admission, fingerprint, split
from .registry import Registry
from .screens.class_lessons import ClassLessonScreen
from .screens.joining import JoinScreen
from .screens.stored_game import LearnerScreen, TableScreen
from .table import SharedTable
from .visit import ServedSession

#: Pages connected at once by one key.
MOST_PAGES = {"seat": 10, "watch": 300, "join": 300}
_VISITORS = {"seat": Visitor.GUEST, "watch": Visitor.WATCHER, "join": Visitor.INVITED}


class GuestSession(ServedSession):
    """The key is checked for each message and each view.

    Args:
        device: A secret that the browser has made up. By it the browser is known again when it
            opens the invitation once more, even if the answer to its joining was lost.
    """

    def __init__(self, registry: Registry, key: str, device: str, after: int = 0) -> None:
        self._place: SharedTable | Classroom | None = None
        self._admitted: object = None
        self._link = ""
        super().__init__(registry, after)
        self.visitor = Visitor.INVITED
        try:
            id, self._secret = split(key)
            self._device, self._place = fingerprint(device), registry.find(id)
        except Refused as error:
            self.shut_out(error.reason)
        self.catch_up()

    def topics(self) -> set[str]:
        return super().topics() | set(self._presence[1:] if self._presence else ())

    def _fragment(self) -> str:
        """The address holds the key on every screen, so that a reload comes back."""
        return self._link

    def catch_up(self) -> bool:
        if self._place and not self.is_closed:
            try:
                admission = self._place.admit(self._secret, self._device)
                if (self._place, admission) != self._admitted:
                    self._enter(self._place, admission)
            except Refused as error:
                self.shut_out(error.reason)
        return super().catch_up()

    def _enter(self, place: SharedTable | Classroom, admission: Admission) -> None:
        kind, secret = admission
        if self._registry.present[place.id + secret] >= MOST_PAGES[kind]:
            raise Refused(Text("limit.pages", n=MOST_PAGES[kind]))
        self._admitted, self._secret = (place, admission), secret
        self.visitor = _VISITORS[kind]
        self._link = f"{kind}/{place.id}{secret}"
        self._be_at((place.id, place.id + secret))
        self._screens.clear()
        if kind == "join":
            self.show(JoinScreen(place, secret, self._device))
        elif isinstance(place, SharedTable):
            self.show(TableScreen(place, secret, self._registry.present))
        elif learner := place.learner(secret):
            if place.lessons:
                self.show(ClassLessonScreen(place, learner))
            if game := self._learners_game(place):
                self.show(game)

    def _learners_game(self, room: Classroom) -> Screen | None:
        if not (learner := room.learner(self._secret)) or not (match := room.match_of(learner)):
            return None
        return LearnerScreen(room, learner, match, self._registry.present, for_teacher=False)

    @action(who=ANYONE)
    def on_open_link(self, text: str) -> Result:
        """The page opens its own address. For another key it makes a new connection."""
        if not self._place or self._place.id not in text.lower():
            raise Refused(Text("guest.not-allowed"))
        return {}

    def on_make_link(self, to: Literal["game", "deal", "position"], name: str = "") -> Result:
        self.site = read_site()  # a link to this server would open only for its owner
        return super().on_make_link(to, name)

    @action(who=ANYONE)
    def on_join(self, name: str) -> None:
        place, secret = self._place, self._secret
        if not isinstance(self.screen, JoinScreen):
            return
        if isinstance(place, Classroom):
            self._secret = place.join(secret, self._device, name, self.language)
        elif place:
            self._secret = place.join(secret, self._device, name)

    @action(who=AT_A_TABLE)
    def on_again(self, same: bool) -> None:
        screen = self.screen
        if isinstance(screen, TableScreen) and screen.company()["rematch"]:
            self._place = self._registry.rematch(screen.table)

    @action(who=AT_A_TABLE)
    def on_first_game(self) -> Screen | None:
        """After a class's lessons comes the coached game. Any other guest has a game already."""
        screen, room = self.screen, self._place
        if isinstance(screen, ClassLessonScreen) and isinstance(room, Classroom):
            screen.leave_step()
            game = first_game(Bot("easy", seed=1))
            game.aids = {"coach": "used"}
            room.begin_game(self._secret, game)
            return self._screens.get("game") or self._learners_game(room)
        return self._screens.get("game")
