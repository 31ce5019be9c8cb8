"""What the sessions of a server's owner and of its guests have in common."""

from typing import Any

from ..locales import Text
from ..session.actions import PLAYERS, action
from ..session.keeping.folder import Folder
from ..session.protocol.messages import Result
from ..session.protocol.texts import said
from ..session.protocol.together import Asking, News
from ..session.screens.screen import Screen
from ..session.session import Session
from .classroom import Classroom
from .place import code_of
from .registry import Registry
from .screens.closed import ClosedScreen
from .screens.stored_game import TableScreen
from .table import SharedTable


class ServedSession(Session):
    """A session that lasts as long as its connection. All that must last longer is in files.

    Args:
        after: The last revision that the page has seen. Counting on from there keeps a click on
            an old view from counting in this session.
    """

    def __init__(self, registry: Registry, after: int, folder: Folder | None = None) -> None:
        self._registry = registry
        #: The id of the table or class where this visitor counts as connected, and under what.
        self._presence: tuple[str, str] | None = None
        self._news_seen: News | None = None
        super().__init__(folder=folder, revision=after)

    def topics(self) -> set[str]:
        """The topics whose announcement may change this session's view."""
        game, answering = self._screens.get("game"), self._may_answer()
        own = {answering[0].id + (answering[1] or "")} if answering else set()
        return self.screen.topics() | (game.topics() if game else set()) | own

    def _may_answer(self) -> tuple[SharedTable | Classroom, str | None] | None:
        """Where this visitor may let a device in: to one seat, or with no secret to any."""
        return None

    def _next_request(self) -> tuple[SharedTable | Classroom, str] | None:
        """The first device that waits for this visitor's answer, and where it waits."""
        if answering := self._may_answer():
            place, own = answering
            for device, secret in place.asking.items():
                if own in (None, secret) and secret in place.holders:
                    return place, device
        return None

    def _gather_news(self) -> News:
        game, asking = self._screens.get("game"), None
        if request := self._next_request():
            place, device = request
            asking = Asking(name=said(place.name_of(place.asking[device])), code=code_of(device))
        is_due = isinstance(game, TableScreen) and game is not self.screen and game.is_own_turn()
        return {"asking": asking, "yourTurn": is_due, "newcomer": False, "learner": None}

    def news(self) -> News | None:
        return self._news_seen

    def catch_up(self) -> bool:
        before, self._news_seen = self._news_seen, self._gather_news()
        if super().catch_up():
            return True
        if has_news := before != self._news_seen:
            self._revise()
        return has_news

    @action(who=PLAYERS)
    def on_answer_device(self, code: str, allowed: bool) -> None:
        if request := self._next_request():
            place, device = request
            if code_of(device) == code:
                place.answer(device, is_allowed=allowed)

    def closed_screen(self, reason: Text) -> Screen:
        return ClosedScreen(reason)

    @property
    def is_closed(self) -> bool:
        return isinstance(self.screen, ClosedScreen)

    def shut_out(self, reason: Text) -> None:
        """End the visit: from now on the session shows only the reason, and does nothing."""
        self.leave()
        self._screens.clear()
        self.show(self.closed_screen(reason))

    def leave(self) -> None:
        self._be_at(None)

    def _be_at(self, presence: tuple[str, str] | None) -> None:
        before, self._presence = self._presence, presence
        if before and before != presence:
            self._registry.count_present(*before, -1)
        if presence and before != presence:
            self._registry.count_present(*presence, 1)

    def _act(self, sent: dict[str, Any]) -> Result:
        self.catch_up()
        if self.is_closed:
            return {}
        screen, result = self.screen, super()._act(sent)
        if screen is not self.screen:
            screen.save()
        self._acted()
        return result

    def _acted(self) -> None:
        """Store what the last action has led to. Raises `Refused`."""
        self.screen.save()
