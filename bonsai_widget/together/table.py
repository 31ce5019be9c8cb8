"""A table with friends: who holds each seat, and by which key."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypedDict

from ..bots import Bot
from ..engine.errors import Refused
from ..engine.seats import Seat
from ..files.links.deals import FRIEND, ME
from ..locales import Text
from .keys import Admission, guests_name, matches, new_secret
from .store import VERSION, Store
from .stored_match import StoredMatch


class Guest(TypedDict):
    invitation: str
    #: Both are None until someone has taken the seat.
    secret: str | None
    device: str | None


class TableEntry(TypedDict):
    version: int
    #: The saved game, which has the moves, the names and the bots.
    file: str
    watch: str
    #: By seat. None for one that is the owner's, unless a bot has it.
    guests: list[Guest | None]
    #: The id of the next table, where the same secrets hold.
    rematch: str | None


def new_entry(seats: int, friends: Collection[int]) -> TableEntry:
    """The registry names its file."""
    guests = [_invited() if seat in friends else None for seat in range(seats)]
    return TableEntry(version=VERSION, file="", watch=new_secret(), guests=guests, rematch=None)


def _invited() -> Guest:
    return Guest(invitation=new_secret(), secret=None, device=None)


class SharedTable:
    """Changes of its seats are announced under its id.

    Some changes write both the entry and the game. A crash between the two harms nothing.
    """

    def __init__(self, id: str, entry: TableEntry, match: StoredMatch, store: Store) -> None:
        if len(entry["guests"]) != len(match.game.seats):
            raise Refused(Text("stored.damaged"))
        self.id, self.entry, self.match = id, entry, match
        self.lock = store.scheduler.lock()
        self._store = store

    @property
    def guests(self) -> dict[int, Guest]:
        guests = self.entry["guests"]
        return {seat: guest for seat in self.match.people if (guest := guests[seat])}

    def seats_of(self, secret: str | None) -> list[int]:
        """With no secret, the owner's."""
        guests = self.guests
        if secret is None:
            return [seat for seat in self.match.people if seat not in guests]
        return [seat for seat, guest in guests.items() if matches(secret, guest["secret"])]

    def invited_to(self, secret: str) -> int | None:
        found = (seat for seat, one in self.guests.items() if matches(secret, one["invitation"]))
        return next(found, None)

    def secret_of(self, device: str) -> str | None:
        """That of the seat which a browser has taken."""
        found = (one["secret"] for one in self.guests.values() if matches(device, one["device"]))
        return next(found, None)

    def admit(self, secret: str, device: str) -> Admission:
        """Raises `Refused`."""
        if self.match.is_deleted:
            raise Refused(Text("key.unknown"))
        if self.seats_of(secret):
            return Admission("seat", secret)
        if matches(secret, self.entry["watch"]):
            return Admission("watch", secret)
        if (seat := self.invited_to(secret)) is None:
            raise Refused(Text("key.unknown"))
        guest = self.guests[seat]
        if not guest["secret"]:
            return Admission("join", secret)
        if matches(device, guest["device"]):
            return Admission("seat", guest["secret"])
        raise Refused(Text("key.taken"))

    def join(self, invitation: str, device: str, typed: str) -> str:
        """Gives the seat's secret. A browser that has a seat gets that one. Raises `Refused`."""
        name = guests_name(typed)
        with self.lock():
            self.admit(invitation, device)
            seat = self.invited_to(invitation)
            if (secret := self.secret_of(device)) or seat is None:
                return secret or invitation
            if name:
                self.match.reseat(seat, lambda _: Seat(name))
            secret = new_secret()
            self._set_guest(seat, Guest(invitation=invitation, secret=secret, device=device))
            return secret

    def give(self, seat: int, player: str) -> None:
        """To the owner, a friend or a bot. The seat's links stop working. Raises `Refused`."""
        with self.lock():
            if self.match.game.is_over:
                raise Refused(Text("refusal.over"))
            if player not in (ME, FRIEND):
                bot = Bot(player).seat
                self.match.reseat(seat, lambda _: replace(bot, chooser=None))
                return
            self._set_guest(seat, _invited() if player == FRIEND else None)
            if self.match.bots[seat]:
                self.match.reseat(seat, lambda _: Seat())

    def _set_guest(self, seat: int, guest: Guest | None) -> None:
        guests = [guest if at == seat else old for at, old in enumerate(self.entry["guests"])]
        self.save({**self.entry, "guests": guests})

    def save(self, entry: TableEntry) -> None:
        """With the lock held. Raises `Refused`."""
        self._store.mend(self.match.entry, self._store.path / self.match.file)
        self._store.write_entry("tables", self.id, entry)
        self.entry = entry
        self._store.scheduler.announce(self.id)
