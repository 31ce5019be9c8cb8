"""What tables and classes share: a seat belongs to a person, who may come on several devices."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import Generic, NotRequired, TypedDict, TypeVar

from ..locales import Text
from .keys import Admission, new_secret
from .store import Store

_MOST_DEVICES = 8


class Holder(TypedDict):
    """A seat's person, as an entry stores them."""

    #: The first device. None until somebody has taken the seat.
    device: str | None
    #: The devices that have played the seat since the first, the oldest first.
    others: NotRequired[list[str]]
    #: A device that came by the seat's link, until the holder has been told of it.
    newcomer: NotRequired[str | None]


_Holder = TypeVar("_Holder", bound=Holder)


class Place(Generic[_Holder]):
    """A table or a class. A seat's holder is known by the seat's secret."""

    def __init__(self, id: str, store: Store) -> None:
        self.id, self._store = id, store
        self.lock = store.scheduler.lock()
        #: The people who have sat down, by their secrets. A look-up compares salted hashes first,
        #: so its time tells nothing of a secret.
        self.holders: dict[str, _Holder] = {}
        #: The secret of the seat that each device asks to carry on in, while its page is open.
        self.asking: dict[str, str] = {}
        #: Each refused request: a seat's secret and a device. Others may share that device.
        self.turned_away: set[tuple[str, str]] = set()

    def name_of(self, secret: str) -> Text:
        raise NotImplementedError

    def _change_holder(self, secret: str, changes: dict[str, object]) -> None:
        """Store new values of a holder's fields. The lock is held. Raises `Refused`."""
        raise NotImplementedError

    def has_played(self, secret: str, device: str) -> bool:
        return device in devices_of(self.holders.get(secret))

    def secrets_of(self, device: str) -> list[str]:
        """The secrets of the seats that a device has played, the oldest first."""
        return [secret for secret, one in self.holders.items() if device in devices_of(one)]

    def _admit_to_seat(self, secret: str, device: str) -> Admission:
        """A seat's link may have been passed on by mistake, so a new device is asked first."""
        return Admission("seat" if self.has_played(secret, device) else "claim", secret)

    def add_device(self, secret: str, device: str, *, by_consent: bool) -> None:
        """Let a device play a seat. With no consent, its holder is told. Raises `Refused`."""
        with self.lock():
            if (holder := self.holders.get(secret)) and device not in devices_of(holder):
                others = [*devices_of(holder)[1:], device][1 - _MOST_DEVICES :]
                news: dict[str, object] = {} if by_consent else {"newcomer": device}
                self._change_holder(secret, {"others": others, **news})
        self._announce(secret)

    def has_newcomer(self, secret: str, device: str) -> bool:
        """Whether this device is yet to be told of one that came after it."""
        if not (holder := self.holders.get(secret)) or not (newcomer := holder.get("newcomer")):
            return False
        devices = devices_of(holder)
        return device in devices and newcomer in devices[devices.index(device) + 1 :]

    def settle_newcomer(self, secret: str, device: str, *, is_welcome: bool) -> str:
        """Welcome a later device, or shut it out with a new secret. Gives the seat's secret."""
        with self.lock():
            if not self.has_newcomer(secret, device):
                return secret
            devices, key = devices_of(self.holders[secret]), secret if is_welcome else new_secret()
            others = devices[1 : None if is_welcome else devices.index(device) + 1]
            self._change_holder(secret, {"secret": key, "others": others, "newcomer": None})
        self._announce(secret)
        return key

    def ask(self, secret: str, device: str) -> None:
        """Ask the seat's holder and the owner to let a device carry on, unless it was refused."""
        if (secret, device) not in self.turned_away:
            self.asking[device] = secret
            self._announce(secret)

    def stop_asking(self, device: str) -> None:
        if secret := self.asking.pop(device, None):
            self._announce(secret)

    def answer(self, device: str, *, is_allowed: bool) -> None:
        """Let in a device that is asking, or turn it away. Raises `Refused`."""
        if is_allowed:
            self.add_device(self.asking[device], device, by_consent=True)
        else:
            self.turned_away.add((self.asking[device], device))
        self.stop_asking(device)

    def give_way(self) -> None:
        """Let other visitors go on, in the middle of long work."""
        self._store.scheduler.sleep(0)

    def _announce(self, secret: str) -> None:
        for topic in (self.id, self.id + secret):
            self._store.scheduler.announce(topic)


def devices_of(holder: Holder | None) -> list[str]:
    """The devices that have played a seat, the oldest first."""
    return [first, *holder.get("others", [])] if holder and (first := holder["device"]) else []


def devices_among(holders: Iterable[Holder | None]) -> list[str]:
    return [device for holder in holders for device in devices_of(holder)]


def code_of(device: str) -> str:
    """Three digits that both devices show, so that the right one is let in."""
    return f"{int(device[-8:], 16) % 1000:03}"


def told_apart(name: str, taken: Collection[str | None]) -> str:
    """The name, with a number if another player has it."""
    folded = {one.casefold() for one in taken if one}
    names = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(one for one in names if one.casefold() not in folded)
