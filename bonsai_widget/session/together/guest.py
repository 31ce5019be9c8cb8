"""A guest's session: one table or class, for as long as the guest's key holds."""

from ...bots import Bot
from ...engine.errors import Refused
from ...lessons import first_game
from ...locales import Text
from ..links.site import read_site
from ..protocol.messages import Action, Again, Go, MakeLink, OpenLink, Plain, Result
from ..protocol.together import Join
from ..screens.lessons import LessonScreen
from ..screens.screen import Screen
from ..session import Session
from .classroom import Classroom
from .keys import Admission, fingerprint, split
from .registry import Registry
from .screens.class_lessons import ClassLessonScreen
from .screens.joining import JoinScreen
from .screens.served import ServedScreen
from .screens.stored_game import LearnerScreen, TableScreen
from .table import SharedTable
from .visit import ServedSession

#: Pages connected at once by one key.
MOST_PAGES = {"seat": 10, "watch": 300, "join": 300}
# Besides these, a guest can do only what the screen on show does.
_ALLOWED = ("go", "join", "again", "first-game", "open-link", "figures", "make-link", "make-qr")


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
        try:
            id, self._secret = split(key)
            self._device, self._place = fingerprint(device), registry.find(id)
        except Refused as error:
            self.shut_out(error.reason)
        self.catch_up()

    def topics(self) -> set[str]:
        return super().topics() | set(self._presence[1:] if self._presence else ())

    def _ending(self) -> str:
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

    def show(self, screen: Screen) -> None:
        """Whatever a screen leads to, a guest gets no game of their own, and no editor."""
        is_open = isinstance(screen, ServedScreen) or screen.name in ("lessons", "review")
        if self._admitted and not is_open:
            raise Refused(Text("guest.not-allowed"))
        super().show(screen)

    def _act(self, action: Action) -> Result:
        self.catch_up()
        name = f"on_{action['do'].replace('-', '_')}"
        is_screens = hasattr(self.screen, name) and not hasattr(Session, name)
        if action["do"] in _ALLOWED or is_screens:
            return super()._act(action)
        if hasattr(Session, name) or hasattr(self._library, name):
            raise Refused(Text("guest.not-allowed"))
        return {}

    def on_go(self, action: Go) -> Screen | None:
        if action["to"] not in ("game", "lessons"):
            raise Refused(Text("guest.not-allowed"))
        if action["to"] in self._screens:
            return self._screens[action["to"]]
        return LessonScreen() if "game" in self._screens else None

    def on_open_link(self, action: OpenLink) -> Result:
        """The page opens its own address. For another key it makes a new connection."""
        if not self._place or self._place.id not in action["text"].lower():
            raise Refused(Text("guest.not-allowed"))
        return {}

    def on_make_link(self, action: MakeLink) -> Result:
        self.site = read_site()  # a link to this server would open only for its owner
        return super().on_make_link(action)

    def on_join(self, action: Join) -> None:
        place, secret, name = self._place, self._secret, action["name"]
        if not isinstance(self.screen, JoinScreen):
            return
        if isinstance(place, Classroom):
            self._secret = place.join(secret, self._device, name, self.language)
        elif place:
            self._secret = place.join(secret, self._device, name)

    def on_again(self, _action: Again) -> None:
        screen = self.screen
        if isinstance(screen, TableScreen) and screen.company()["rematch"]:
            self._place = self._registry.rematch(screen.table)

    def on_first_game(self, _action: Plain) -> Screen | None:
        """After a class's lessons comes the coached game. Any other guest has a game already."""
        screen, room = self.screen, self._place
        if isinstance(screen, ClassLessonScreen) and isinstance(room, Classroom):
            screen.leave_step()
            game = first_game(Bot("easy", seed=1))
            game.aids = {"coach": "used"}
            room.begin_game(self._secret, game)
            return self._screens.get("game") or self._learners_game(room)
        return self._screens.get("game")
