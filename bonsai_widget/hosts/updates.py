"""Views and replies as JSON text, with nothing large sent twice."""

import json

from ..session.protocol.messages import Reply
from ..session.protocol.views import View

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
# Each of these fields of a view goes apart from the rest, and only if it has changed.
_LARGE = ("trees", "log", "record")


class Updates:
    """What one page is sent. It must get all of it, in order: a new connection needs a new one."""

    def __init__(self) -> None:
        self._sent: dict[str, object] = {}
        self._view: View | None = None
        self._rows: list[object] = []

    def parts(self, view: View) -> dict[str, str]:
        """The large fields that have changed, and the rest as "view". They count as sent."""
        rest, parts = dict(view), {}
        for name in _LARGE:
            value = rest.pop(name, None)
            if name not in self._sent or value != self._sent[name]:
                self._sent[name] = value
                parts[name] = to_json(value)
        if isinstance(rows := rest.pop("learners", None), list):
            parts["rows"] = to_json(self._changed_rows(rows))
        self._view = view
        return parts | {"view": to_json(rest)}

    def _changed_rows(self, rows: list[object]) -> dict[str, object]:
        """A class's list changes with every learner's move, so only its new rows are sent."""
        before, self._rows = self._rows, rows
        changed = {at: row for at, row in enumerate(rows) if at >= len(before) or row != before[at]}
        return {"count": len(rows), "changed": changed}

    def text(self, view: View, reply: Reply | None = None) -> str:
        """An update for the page's `TextTransport`. A view that it has already is left out."""
        parts = {} if view is self._view else self.parts(view)
        if reply:
            parts["reply"] = to_json(reply)
        return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"
