"""A table with friends: who holds each seat, and by which key."""

import time
from collections.abc import Collection
from dataclasses import replace
from typing import NotRequired, TypedDict, cast

from ..bots import Bot
from ..engine.errors import Refused
from ..engine.seats import Seat
from ..files.links.deals import FRIEND, ME
from ..locales import Text
from .keys import Admission, guests_name, matches, new_secret
from .place import Holder, Place, devices_among, devices_of, told_apart
from .store import VERSION, Store
from .stored_match import StoredMatch

_STAND_IN_LEVEL = "normal"
#: After this many seconds, the others may let the computer play for a mover who has gone, or for
#: one whose page is open.
PATIENCE_IF_GONE, PATIENCE_IF_CONNECTED = 3 * 60, 10 * 60


class Guest(Holder):
    invitation: str
    #: None until somebody has taken the seat.
    secret: str | None


class StandIn(TypedDict):
    """A seat that the computer plays until its person takes it back."""

    seat: int
    name: str | None


class TableEntry(TypedDict):
    version: int
    #: The saved game, which has the moves, the names and the bots.
    file: str
    watch: str
    #: Each seat's guest. None for a seat that the owner or a bot has.
    guests: list[Guest | None]
    #: The id of the next table, where the same secrets hold.
    rematch: str | None
    standIns: NotRequired[list[StandIn]]


def new_entry(seats: int, friends: Collection[int]) -> TableEntry:
    """A new table's entry, whose file the registry has yet to name."""
    guests = [_invited() if seat in friends else None for seat in range(seats)]
    return TableEntry(version=VERSION, file="", watch=new_secret(), guests=guests, rematch=None)


def _invited() -> Guest:
    return Guest(invitation=new_secret(), secret=None, device=None)


class SharedTable(Place[Guest]):
    """A table with friends. Changes of its seats are announced under its id.

    Some changes write both the entry and the game. A crash between the two harms nothing.
    """

    def __init__(self, id: str, entry: TableEntry, match: StoredMatch, store: Store) -> None:
        if len(entry["guests"]) != len(match.game.seats):
            raise Refused(Text("stored.damaged"))
        super().__init__(id, store)
        self.entry, self.match = entry, match
        #: When each key's last page was closed, in seconds since 1970.
        self.left_at: dict[str, float] = {}
        self._read_seats()

    def _read_seats(self) -> None:
        """Work out who holds each seat. Call this after each change of the entry or the bots."""
        bots, guests = self.match.bots, self.entry["guests"]
        names = {one["seat"]: one["name"] for one in self.entry.get("standIns", [])}
        #: The names of the people for whom the computer plays, by seat.
        self.stand_ins = {at: names[at] for at, bot in enumerate(bots) if bot and at in names}
        people = sorted([*self.match.people, *self.stand_ins])
        self.guests = {seat: guest for seat in people if (guest := guests[seat])}
        self.holders = {secret: one for one in self.guests.values() if (secret := one["secret"])}
        self._owners_seats = [seat for seat in people if seat not in self.guests]
        self._store.note_devices(self.id, devices_among(guests))

    def seats_of(self, secret: str | None) -> list[int]:
        """A guest's seats, or with no secret the owner's. The computer may be playing some."""
        if secret is None:
            return self._owners_seats
        holder = self.holders.get(secret)
        return [seat for seat, guest in self.guests.items() if guest is holder]

    def name_in(self, seat: int) -> Text:
        """The name of a seat's person, also while the computer plays for them."""
        if seat not in self.stand_ins:
            return self.match.game.setup.label(seat)
        name = self.stand_ins[seat]
        return Text("seat.named", name=name) if name else Text("seat.person", n=seat + 1)

    def name_of(self, secret: str) -> Text:
        return self.name_in(self.seats_of(secret)[0])

    def key_of(self, seat: int) -> str:
        """The key under which a seat's person counts as connected."""
        guest = self.entry["guests"][seat]
        return self.id + (guest["secret"] or "nobody" if guest else "")

    def invited_to(self, secret: str) -> int | None:
        found = (seat for seat, one in self.guests.items() if matches(secret, one["invitation"]))
        return next(found, None)

    def admit(self, secret: str, device: str) -> Admission:
        """What a secret lets a visitor do at this table. Raises `Refused`."""
        if self.match.is_deleted:
            raise Refused(Text("key.unknown"))
        if secret in self.holders:
            return self._admit_to_seat(secret, device)
        if matches(secret, self.entry["watch"]):
            return Admission("watch", secret)
        if (seat := self.invited_to(secret)) is None:
            raise Refused(Text("key.unknown"))
        guest = self.guests[seat]
        if guest["secret"] and device in devices_of(guest):
            return Admission("seat", guest["secret"])
        return Admission("join", secret)

    def join(self, invitation: str, device: str, typed: str) -> str:
        """Seat a guest, or find their browser's seat, and give its secret. Raises `Refused`."""
        name = guests_name(typed)
        with self.lock():
            self.admit(invitation, device)
            seat = self.invited_to(invitation)
            if (own := self.secrets_of(device)) or seat is None:
                return own[0] if own else invitation
            if self.guests[seat]["secret"]:
                raise Refused(Text("key.taken"))
            if name:
                self._name(seat, name)
            secret = new_secret()
            self._set_guest(seat, Guest(invitation=invitation, secret=secret, device=device))
            return secret

    def rename(self, seat: int, typed: str) -> None:
        """Correct the name of a seat's person. Raises `Refused`."""
        name = guests_name(typed)
        with self.lock():
            self._name(seat, name)

    def _name(self, seat: int, name: str | None) -> None:
        names = dict(enumerate(one.name for one in self.match.game.seats)) | self.stand_ins
        name = name and told_apart(name, [one for at, one in names.items() if at != seat])
        if seat in self.stand_ins:
            self._set_stand_ins(self.stand_ins | {seat: name})
        elif not self.match.bots[seat]:
            self._reseat(seat, Seat(name))

    def give(self, seat: int, player: str) -> None:
        """Give a seat to the owner, a friend or a bot. Its links stop working. Raises `Refused`."""
        with self.lock():
            self._check_in_play()
            if player not in (ME, FRIEND):
                self._seat_bot(seat, player)
            else:
                old = self.guests.get(seat)
                self._set_guest(seat, _invited() if player == FRIEND else None)
                # The name stays only if the same friend is still awaited.
                if player == ME or not old or old["secret"] or self.match.bots[seat]:
                    self._reseat(seat, Seat())
            self._end_stand_in(seat)

    def is_overdue(self, is_connected: bool) -> bool:
        """Whether the person to move has kept the others waiting too long."""
        if self.match.game.is_over or self.match.bot_to_move:
            return False
        left_at = self.left_at.get(self.key_of(self.match.game.to_move), 0)
        since = self.match.changed_at if is_connected else max(self.match.changed_at, left_at)
        return time.time() - since > (PATIENCE_IF_CONNECTED if is_connected else PATIENCE_IF_GONE)

    def stand_in(self, seat: int) -> None:
        """Let the computer play a person's seat, whose links go on working. Raises `Refused`."""
        with self.lock():
            self._check_in_play()
            if not self.match.bots[seat]:
                self._set_stand_ins(self.stand_ins | {seat: self.match.game.seats[seat].name})
                self._seat_bot(seat, _STAND_IN_LEVEL)

    def take_back(self, seat: int) -> None:
        """Give a seat that the computer plays back to its person. Raises `Refused`."""
        with self.lock():
            if seat in self.stand_ins:
                self._reseat(seat, Seat(self.stand_ins[seat]))
                self._end_stand_in(seat)

    def _check_in_play(self) -> None:
        if self.match.game.is_over:
            raise Refused(Text("refusal.over"))

    def _seat_bot(self, seat: int, level: str) -> None:
        self._reseat(seat, replace(Bot(level).seat, chooser=None))

    def _reseat(self, seat: int, occupant: Seat) -> None:
        self.match.reseat(seat, occupant)
        self._read_seats()

    def _end_stand_in(self, seat: int) -> None:
        if any(one["seat"] == seat for one in self.entry.get("standIns", [])):
            self._set_stand_ins({at: name for at, name in self.stand_ins.items() if at != seat})

    def _set_stand_ins(self, names: dict[int, str | None]) -> None:
        listed = [StandIn(seat=seat, name=name) for seat, name in names.items()]
        self.save({**self.entry, "standIns": listed})

    def _change_holder(self, secret: str, changes: dict[str, object]) -> None:
        seat = self.seats_of(secret)[0]
        self._set_guest(seat, cast(Guest, {**self.guests[seat], **changes}))

    def _set_guest(self, seat: int, guest: Guest | None) -> None:
        guests = [guest if at == seat else old for at, old in enumerate(self.entry["guests"])]
        self.save({**self.entry, "guests": guests})

    def save(self, entry: TableEntry) -> None:
        """Store a new entry. The lock is held. Raises `Refused`."""
        self._store.mend(self.match.entry, self._store.path / self.match.file)
        self._store.write_entry("tables", self.id, entry)
        self.entry = entry
        self._read_seats()
        self._store.scheduler.announce(self.id)
