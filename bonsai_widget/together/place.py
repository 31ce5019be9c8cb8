"""What tables and classes share: a seat belongs to a person, who may come on several devices."""

from collections.abc import Collection
from itertools import count
from typing import Generic, NotRequired, TypedDict, TypeVar

from ..engine.errors import Refused
from ..locales import Text
from .keys import Admission, matches, new_secret
from .store import Store

_MOST_DEVICES = 8


class LaterDevices(TypedDict):
    #: The devices that have played the seat since the first, the oldest first.
    others: NotRequired[list[str]]
    #: The one of them that came by the seat's link, until its holder has been told.
    newcomer: NotRequired[str | None]


_Holder = TypeVar("_Holder", bound=LaterDevices)


class Place(Generic[_Holder]):
    """A table or a class. A seat's holder is known by the seat's secret."""

    def __init__(self, id: str, store: Store) -> None:
        self.id, self._store = id, store
        self.lock = store.scheduler.lock()
        #: By device: the secret of the seat that it asks to carry on in. A question lasts only
        #: while its page is open.
        self.asking: dict[str, str] = {}
        self.turned_away: set[str] = set()

    def holders(self) -> dict[str, _Holder]:
        """The people who have sat down, by their secrets."""
        raise NotImplementedError

    def name_of(self, secret: str) -> Text:
        raise NotImplementedError

    def _change_holder(self, secret: str, changes: dict[str, object]) -> None:
        """Store new values of a holder's fields. The lock is held. Raises `Refused`."""
        raise NotImplementedError

    def holder(self, secret: str) -> _Holder | None:
        return next((one for key, one in self.holders().items() if matches(secret, key)), None)

    def has_played(self, secret: str, device: str) -> bool:
        return bool((holder := self.holder(secret)) and device in devices_of(holder))

    def secrets_of(self, device: str) -> list[str]:
        """The secrets of the seats that a device has played, the oldest first."""
        return [secret for secret, one in self.holders().items() if device in devices_of(one)]

    def _admit_to_seat(self, secret: str, device: str) -> Admission:
        """A seat's link may have been passed on by mistake, so a new device is asked first."""
        return Admission("seat" if self.has_played(secret, device) else "claim", secret)

    def add_device(self, secret: str, device: str, *, by_consent: bool) -> None:
        """Raises `Refused`."""
        with self.lock():
            if (holder := self.holder(secret)) and device not in devices_of(holder):
                others = [*devices_of(holder)[1:], device][1 - _MOST_DEVICES :]
                news: dict[str, object] = {} if by_consent else {"newcomer": device}
                self._change_holder(secret, {"others": others, **news})
        self._announce(secret)

    def has_newcomer(self, secret: str, device: str) -> bool:
        """Whether this device is yet to be told of one that came after it."""
        holder = self.holder(secret)
        devices = devices_of(holder) if holder else []
        later = devices[devices.index(device) + 1 :] if device in devices else []
        return bool(holder and holder.get("newcomer") in later)

    def settle_newcomer(self, secret: str, device: str, *, is_welcome: bool) -> str:
        """Welcome a later device, or shut it out with a new secret. Gives the seat's secret."""
        with self.lock():
            if not (holder := self.holder(secret)) or not self.has_newcomer(secret, device):
                return secret
            devices, key = devices_of(holder), secret if is_welcome else new_secret()
            others = devices[1 : None if is_welcome else devices.index(device) + 1]
            self._change_holder(secret, {"secret": key, "others": others, "newcomer": None})
        self._announce(secret)
        return key

    def ask(self, secret: str, device: str) -> None:
        """Ask the seat's holder and the owner to let a device carry on. Raises `Refused`."""
        if device in self.turned_away:
            raise Refused(Text("seat.turned-away"))
        self.asking[device] = secret
        self._announce(secret)

    def stop_asking(self, device: str) -> None:
        if secret := self.asking.pop(device, None):
            self._announce(secret)

    def answer(self, device: str, *, is_allowed: bool) -> None:
        """Raises `Refused`."""
        if is_allowed:
            self.add_device(self.asking[device], device, by_consent=True)
        else:
            self.turned_away.add(device)
        self.stop_asking(device)

    def give_way(self) -> None:
        """Let other visitors go on, in the middle of long work."""
        self._store.scheduler.sleep(0)

    def _announce(self, secret: str) -> None:
        for topic in (self.id, self.id + secret):
            self._store.scheduler.announce(topic)


def devices_of(holder: LaterDevices) -> list[str]:
    first = dict(holder).get("device")
    return [first, *holder.get("others", [])] if isinstance(first, str) else []


def code_of(device: str) -> str:
    """Three digits that both devices show, so that the right one is let in."""
    return f"{int(device[-8:], 16) % 1000:03}"


def told_apart(name: str, taken: Collection[str | None]) -> str:
    """The name, with a number if another player has it."""
    folded = {one.casefold() for one in taken if one}
    names = (f"{name} ({n})" if n > 1 else name for n in count(1))
    return next(one for one in names if one.casefold() not in folded)
