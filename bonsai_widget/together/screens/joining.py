"""An invitation, or a seat's link on a new device, before its holder has sat down."""

from ...engine.printing import title
from ...session.protocol.texts import said
from ...session.protocol.together import TakenSeat
from ...session.protocol.views import Common, JoinView
from ...session.screens.screen import Screen
from ..classroom import Classroom
from ..keys import LONGEST_NAME, Admission
from ..place import code_of
from ..table import SharedTable


class JoinScreen(Screen):
    name = "join"

    def __init__(self, place: SharedTable | Classroom, admission: Admission, device: str) -> None:
        super().__init__()
        self._place, self._key, self._device = place, admission.secret, device
        #: Whether the visitor has the seat's own link, and so needs nobody's consent.
        self.is_claim = admission.kind == "claim"
        #: The name that a learner has typed, and the secret of the one who has that name already.
        self._typed, self._namesake = "", ""
        #: The secret of the seat that the visitor has asked for.
        self.asked: str | None = None
        self._state_seen: object = None

    def topics(self) -> set[str]:
        return {self._place.id}

    def catch_up(self) -> bool:
        before, self._state_seen = self._state_seen, self._taken_seat()
        return before != self._state_seen

    def _holders_secret(self) -> str | None:
        """The secret of the seat that the visitor has come for, if somebody has that seat."""
        place, secret = self._place, self._key if self.is_claim else self._namesake
        if isinstance(place, SharedTable) and (seat := place.invited_to(self._key)) is not None:
            return None if place.secrets_of(self._device) else place.guests[seat]["secret"]
        return secret if secret in place.holders else None

    def join(self, typed: str, language: str) -> str | None:
        """Sit down and give the secret, unless a question comes first. Raises `Refused`."""
        place, device = self._place, self._device
        if self._holders_secret():
            return None
        if isinstance(place, SharedTable):
            return place.join(self._key, device, typed)
        if not (namesake := place.namesake(typed)):
            return place.join(device, typed, language)
        self._typed, self._namesake = typed, namesake
        return namesake if place.has_played(namesake, device) else None

    def carry_on(self) -> str | None:
        """Claim the seat and give its secret, or else ask for consent. Raises `Refused`."""
        if not (secret := self._holders_secret()):
            return None
        if self.is_claim:
            self._place.add_device(secret, self._device, by_consent=False)
            return secret
        self._place.ask(secret, self._device)
        self.asked = secret
        return None

    def join_as_namesake(self, language: str) -> str | None:
        """Join a class as a second learner of that name. Raises `Refused`."""
        if not (isinstance(self._place, Classroom) and self._namesake):
            return None
        self.stop_asking()
        return self._place.join(self._device, self._typed, language)

    def stop_asking(self) -> None:
        if self.asked:
            self._place.stop_asking(self._device)

    def _taken_seat(self) -> TakenSeat | None:
        place, device = self._place, self._device
        if not (secret := self._holders_secret()):
            return None
        seat = TakenSeat(name=said(place.name_of(secret)), state="ask", code=code_of(device))
        if self.is_claim:
            seat["state"] = "claim"
        elif (secret, device) in place.turned_away:
            seat["state"] = "refused"
        elif place.asking.get(device) == secret:
            seat["state"] = "waiting"
        return seat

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
            "seated": False,
            "taken": self._taken_seat(),
        }
        if isinstance(place, SharedTable):
            setup = place.match.game.setup
            seat = place.seats_of(self._key)[0] if self.is_claim else place.invited_to(self._key)
            view["title"], view["seat"] = said(title(setup)), seat
            view["players"] = [said(place.name_in(one)) for one in range(len(setup.seats))]
            view["name"] = "" if seat is None else (setup.seats[seat].name or "")[:LONGEST_NAME]
            view["seated"] = not self.is_claim and bool(place.secrets_of(self._device))
        return view
