"""Every view of a replay, packed for the standalone page (js/src/standalone/recording.js)."""

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping

from ...engine.game import Game, turn_plies
from ..protocol.texts import Said
from ..protocol.views import Common
from ..screens.replay import ReplayScreen
from ..views.assets import assets

_COMMON: Common = {
    "revision": 0,
    "stamp": 0,
    "delay": None,
    "hasGame": False,
    "fragment": "",
    "folder": None,
    "news": None,
}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Pool:
    """A store of each list and dict once, since neighbouring views share most of theirs."""

    def __init__(self) -> None:
        self._places: dict[str, int] = {}
        #: Each value's place, by its `id()`. Holding the value keeps that id from being reused.
        self._seen: dict[int, tuple[int, object]] = {}

    def add(self, value: object) -> int:
        """The value's place in the pool."""
        if id(value) not in self._seen:
            node: object
            if isinstance(value, dict):
                node = {key: self._short(one) for key, one in value.items()}
            elif isinstance(value, list | tuple):
                node = [self._short(one) for one in value]
            self._seen[id(value)] = (
                self._places.setdefault(_to_json(node), len(self._places)),
                value,
            )
        return self._seen[id(value)][0]

    def _short(self, value: object) -> object:
        return [self.add(value)] if isinstance(value, dict | list | tuple) else value

    def text(self) -> str:
        return f"[{','.join(self._places)}]"


def record(game: Game, notes: Mapping[int, Said], language: str | None) -> str:
    """The assets and the views, as deflated JSON in base64."""
    screen, pool = ReplayScreen(game.copy(), notes), _Pool()
    # The reader is an onlooker, who can't move, and sees no face-down card of an unfinished game.
    screen.viewpoint.seats = ()

    def view_at(ply: int, before: bool = False) -> int:
        screen.on_replay(ply, before)
        # A line's id is random, and the same game should always give the same file.
        return pool.add({**screen.view(_COMMON), "id": None})

    rest = {
        "assets": assets(),
        "language": language,
        "after": [view_at(ply) for ply in range(game.ply + 1)],
        "before": {plies.start: view_at(plies.start, True) for plies in turn_plies(game)},
    }
    text = f'{{"pool":{pool.text()},{_to_json(rest)[1:]}'
    return b64encode(zlib.compress(text.encode())).decode()
