"""What the sessions of a server's owner and of its guests have in common."""

from typing import Any

from ..locales import Text
from ..session.keeping.folder import Folder
from ..session.protocol.messages import Result
from ..session.session import Session
from .registry import Registry
from .screens.served import ClosedScreen


class ServedSession(Session):
    """It lasts as long as its connection. All that must outlast that is in files.

    Args:
        after: The last revision that the page has seen. Counting on from there keeps a click on
            an old view from counting in this session.
    """

    def __init__(self, registry: Registry, after: int, folder: Folder | None = None) -> None:
        self._registry = registry
        #: The id of the table or class where this visitor counts as connected, and under what.
        self._presence: tuple[str, str] | None = None
        super().__init__(folder=folder, revision=after)

    def topics(self) -> set[str]:
        """The host should ask for the view when one of these is announced."""
        return self.screen.topics()

    @property
    def is_closed(self) -> bool:
        return isinstance(self.screen, ClosedScreen)

    def shut_out(self, reason: Text) -> None:
        """From now on it shows only the reason, and does nothing."""
        self.leave()
        self._screens.clear()
        self.show(ClosedScreen(reason))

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
        screen.save()
        return result
