"""A guest's session: one table or class, for as long as the guest's key holds."""

from typing import Literal

from ..bots import Bot
from ..engine.errors import Refused
from ..lessons import first_game
from ..locales import Text
from ..session.actions import ANYONE, AT_A_TABLE, Visitor, action
from ..session.links.site import read_site
from ..session.protocol.messages import Result
from ..session.protocol.texts import said
from ..session.protocol.together import News
from ..session.screens.screen import Screen
from .classroom import Classroom
from .keys import Admission, fingerprint, split
from .registry import Registry
from .screens.class_lessons import ClassLessonScreen
from .screens.closed import ClosedScreen
from .screens.joining import JoinScreen
from .screens.stored_game import LearnerScreen, TableScreen
from .table import SharedTable
from .visit import ServedSession

#: Pages connected at once by one key.
MOST_PAGES = {"seat": 10, "claim": 10, "watch": 300, "join": 300}
_VISITORS = {"seat": Visitor.GUEST, "watch": Visitor.WATCHER}


class GuestSession(ServedSession):
    """The session of a visitor with a key, which is checked for each message and each view.

    Args:
        device: A secret that the browser has made up. By it the browser is known again when it
            opens the invitation once more, even if the answer to its joining was lost.
    """

    def __init__(self, registry: Registry, key: str, device: str, after: int = 0) -> None:
        self._place: SharedTable | Classroom | None = None
        self._admitted: object = None
        self._link = self._secret = self._device = ""
        #: Whether a class's invitation has led to the place of whoever last used this browser.
        self._may_be_another = False
        #: Whether the visitor has said that they are not that learner.
        self._is_another = False
        super().__init__(registry, after)
        self.visitor = Visitor.INVITED
        try:
            self._device = fingerprint(device)
            id, self._secret = split(key)
            self._place = registry.find(id)
        except Refused as error:
            self.shut_out(error.reason)
        self.catch_up()

    def closed_screen(self, reason: Text) -> Screen:
        return ClosedScreen(reason, self._registry.seats_of(self._device))

    def leave(self) -> None:
        if isinstance(screen := self.screen, JoinScreen):
            screen.stop_asking()
        super().leave()

    def topics(self) -> set[str]:
        return super().topics() | set(self._presence[1:] if self._presence else ())

    def _fragment(self) -> str:
        """The address holds the key on every screen, so that a reload comes back."""
        return self._link

    def _may_answer(self) -> tuple[SharedTable | Classroom, str | None] | None:
        return (
            (self._place, self._secret) if self._place and self.visitor is Visitor.GUEST else None
        )

    def _gather_news(self) -> News:
        news, place = super()._gather_news(), self._place
        if place and self.visitor is Visitor.GUEST and self._secret in place.holders:
            news["newcomer"] = place.has_newcomer(self._secret, self._device)
            news["learner"] = said(place.name_of(self._secret)) if self._may_be_another else None
        return news

    def catch_up(self) -> bool:
        if self._place and not self.is_closed:
            try:
                admission = self._admit(self._place)
                if (self._place, admission) != self._admitted:
                    self._enter(self._place, admission)
            except Refused as error:
                self.shut_out(error.reason)
        return super().catch_up()

    def _admit(self, place: SharedTable | Classroom) -> Admission:
        asked = self.screen.asked if isinstance(self.screen, JoinScreen) else None
        if asked and place.has_played(asked, self._device):
            self._sit_down(asked)
        admission = place.admit(self._secret, self._device)
        if self._is_another:
            return Admission("join", self._secret)
        if isinstance(place, Classroom) and admission.secret != self._secret:
            self._may_be_another = True
        return admission

    def _enter(self, place: SharedTable | Classroom, admission: Admission) -> None:
        kind, secret = admission
        # Whoever is yet to claim a seat doesn't make its holder look connected.
        key = place.id + secret + ("?" if kind == "claim" else "")
        if self._registry.present[key] >= MOST_PAGES[kind]:
            raise Refused(Text("limit.pages", n=MOST_PAGES[kind]))
        self._admitted, self._secret = (place, admission), secret
        self.visitor = _VISITORS.get(kind, Visitor.INVITED)
        self._link = f"{'seat' if kind == 'claim' else kind}/{place.id}{secret}"
        self._be_at((place.id, key))
        self._screens.clear()
        if kind in ("join", "claim"):
            self.show(JoinScreen(place, admission, self._device))
        elif isinstance(place, SharedTable):
            self.show(TableScreen(place, secret, self._registry.present))
        elif learner := place.holders.get(secret):
            game = self._learners_game(place)
            lessons = ClassLessonScreen(place, learner) if place.lessons else None
            in_order = (lessons, game) if learner.get("playing") else (game, lessons)
            for screen in filter(None, in_order):
                self.show(screen)

    def _learners_game(self, room: Classroom) -> Screen | None:
        if not (learner := room.holders.get(self._secret)) or not (match := room.match_of(learner)):
            return None
        return LearnerScreen(room, learner, match, self._registry.present, for_teacher=False)

    def _acted(self) -> None:
        super()._acted()
        room = self._place
        if isinstance(room, Classroom) and room.lessons and self.visitor is Visitor.GUEST:
            room.note_progress(self._secret, playing=self.screen.name != "lessons")

    @action(who=ANYONE)
    def on_open_link(self, text: str) -> Result:
        """The page opens its own address. For another key it makes a new connection."""
        if not self._place or self._place.id not in text.lower():
            raise Refused(Text("guest.not-allowed"))
        return {}

    def on_make_link(self, to: Literal["game", "deal", "position"], name: str = "") -> Result:
        self.site = read_site()  # a link to this server would open only for its owner
        return super().on_make_link(to, name)

    def _sit_down(self, secret: str | None) -> None:
        """Go on with a seat's secret. With None, the visitor has a question to answer first."""
        if secret:
            self._secret, self._is_another = secret, False

    @action(who=ANYONE)
    def on_join(self, name: str) -> None:
        if isinstance(self.screen, JoinScreen):
            self._sit_down(self.screen.join(name, self.language))

    @action(who=Visitor.GUEST | Visitor.INVITED)
    def on_not_me(self) -> None:
        """Join a class as somebody else, or watch the table whose seat's link was opened."""
        place, screen = self._place, self.screen
        if isinstance(screen, JoinScreen) and not screen.is_claim:
            self._sit_down(screen.join_as_namesake(self.language))
        elif isinstance(place, Classroom):
            self._secret = place.entry["invitation"]
            self._is_another, self._may_be_another = True, False
        elif place and isinstance(screen, JoinScreen):
            self._secret = place.entry["watch"]

    @action(who=Visitor.GUEST | Visitor.INVITED)
    def on_its_me(self) -> None:
        if isinstance(self.screen, JoinScreen):
            self._sit_down(self.screen.carry_on())
        self._may_be_another = False

    @action(who=Visitor.GUEST)
    def on_settle_newcomer(self, welcome: bool) -> None:
        if place := self._place:
            self._secret = place.settle_newcomer(self._secret, self._device, is_welcome=welcome)

    @action(who=AT_A_TABLE)
    def on_again(self, same: bool) -> None:
        screen = self.screen
        if isinstance(screen, TableScreen) and screen.company()["rematch"]:
            self._place = self._registry.rematch(screen.table)

    @action(who=AT_A_TABLE)
    def on_first_game(self) -> Screen | None:
        """Begin the coached game after a class's lessons. Any other guest has a game already."""
        screen, room = self.screen, self._place
        if isinstance(screen, ClassLessonScreen) and isinstance(room, Classroom):
            screen.leave_step()
            game = first_game(Bot("easy", seed=1))
            game.aids = {"coach": "used"}
            room.begin_game(self._secret, game)
            return self._screens.get("game") or self._learners_game(room)
        return self._screens.get("game")
