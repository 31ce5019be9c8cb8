"""The widget. State goes down to the page in traits, and clicks come up as messages."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from threading import RLock
from typing import Any

import anywidget
import traitlets

from .. import art
from ..engine.errors import BadOption, Refused, quoted
from ..engine.game import Game
from ..engine.seats import MOST_PLAYERS
from ..locales import Text, read_language
from .easel import Easel
from .kit import kit
from .message import Message
from .pace import Pace
from .stage import Stage
from .wording import Json, compact, describe, said

_LONGEST_ID = 40
_RECORD_BLOCK = 1024
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@cache
def _static(name: str) -> str:
    return (files("bonsai_widget") / "static" / name).read_text(encoding="utf-8")


class Board(anywidget.AnyWidget):
    """The table in a notebook. `play`, `learn`, `replay` and `sandbox` each return one.

    These traits can be watched with `observe`:

    Attributes:
        game: The live `Game`. Moves made on it show at once. Set it to open another game.
        ply: How many moves have been played.
        last_move: The latest `Move`, or None.
        is_over: Whether the game has ended.
        language: "en" or "zh", or None to follow the browser. It can be set.
    """

    game: Game = traitlets.Instance(Game)  # type: ignore[assignment]
    ply = traitlets.Int(0, read_only=True)
    last_move = traitlets.Any(None, read_only=True)
    is_over = traitlets.Bool(False, read_only=True)
    language = traitlets.Unicode(None, allow_none=True).tag(sync=True)

    # As plain traits: given files, anywidget would keep every board alive to watch them.
    _esm = traitlets.Unicode(_static("board.js")).tag(sync=True)
    _css = traitlets.Unicode(_static("board.css")).tag(sync=True)
    _kit = traitlets.Unicode().tag(sync=True)
    #: These are JSON as text: hosts walk through a dict value by value, which slows each click.
    _view = traitlets.Unicode("{}").tag(sync=True)
    #: A trait to a seat, so that a tile sends one player's trees alone.
    _trees0, _trees1, _trees2, _trees3 = (
        traitlets.List(traitlets.Unicode()).tag(sync=True) for _ in range(MOST_PLAYERS)
    )
    _turns = traitlets.Unicode("[]").tag(sync=True)
    #: The saved game grows at its end. In two parts, a click sends little of a long one.
    _record_head = traitlets.Unicode().tag(sync=True)
    _record_tail = traitlets.Unicode().tag(sync=True)
    #: Set when moves came too fast to send. The page then asks for the latest picture.
    _behind = traitlets.Bool(False).tag(sync=True)

    def __init__(
        self, game: Game | None = None, language: str | None = None, *, _stage: Stage | None = None
    ) -> None:
        self._watched: Game | None = None
        self._easel = Easel(self)
        if not isinstance(game, Game | None):
            raise BadOption(Text("error.wants-game", got=quoted(game)))
        self._stage = _stage or Stage(game)
        self._stage.show_charts = self._easel.show
        self._pace = Pace()
        # Taken after a game's lock, never before.
        self._lock = RLock()
        self._answering = False
        self._reply: Json | None = None
        language = None if language is None else read_language(language)
        super().__init__(language=language, _kit=kit())
        with self._holding():
            self._follow()
            self._publish()
        self.on_msg(self._receive)

    @traitlets.validate("language")
    def _read_language(self, proposal: Any) -> str | None:
        return None if proposal.value is None else read_language(proposal.value)

    @traitlets.observe("language")
    def _translate(self, change: Any) -> None:
        if change.new:
            self._easel.translate(change.new)

    @traitlets.observe("game")
    def _open(self, change: Any) -> None:
        if change.new is not self._watched:
            with change.new.lock, self._lock:
                self._stage.seat(change.new)
                self._follow()
                self._publish()

    @contextmanager
    def _holding(self) -> Iterator[None]:
        """Hold the game still. On some kernels a cell and a click run at the same time."""
        while True:
            game = self._stage.screen.game
            with game.lock, self._lock:
                if game is self._stage.screen.game:
                    yield
                    return

    def _follow(self) -> None:
        """Watch the game on show, and tell observers where it stands."""
        game = self._stage.screen.game
        if game is not self._watched:
            self._unwatch()
            self._watched = game
            game.watchers += (self._noticed,)
        with self.hold_trait_notifications():
            self.game = game
            self.set_trait("last_move", game.move_at(game.ply - 1) if game.ply else None)
            self.set_trait("is_over", game.is_over)
            self.set_trait("ply", game.ply)

    def _unwatch(self) -> None:
        if game := self._watched:
            game.watchers = tuple(w for w in game.watchers if w != self._noticed)
        self._watched = None

    def _noticed(self) -> None:
        with self._lock:
            self._stage.noticed()
            if not self._answering:
                if self._pace.allows():
                    self._publish()
                else:
                    self._behind = True
            self._follow()

    def _publish(self) -> None:
        picture = self._stage.picture()
        with self.hold_sync():
            for seat, scenes in zip_longest(range(MOST_PLAYERS), picture.trees):
                if getattr(self, f"_trees{seat}") != (scenes or []):
                    setattr(self, f"_trees{seat}", scenes or [])
            cut = max(len(picture.record) // _RECORD_BLOCK - 1, 0) * _RECORD_BLOCK
            self._record_head, self._record_tail = picture.record[:cut], picture.record[cut:]
            self._turns = picture.turns
            self._behind = False
            self._view = compact(picture.view | {"reply": self._reply})

    def _receive(self, _widget: object, content: object, _buffers: object) -> None:
        message = Message(content)
        reply: Json = {"to": (message.maybe("id", str) or "")[:_LONGEST_ID]}
        with self._holding():
            self._answering = True
            try:
                reply["result"] = self._stage.answer(message)
                self._follow()
            except Refused as error:
                reply["refusal"] = said(error.reason)
            except Exception as error:
                reply["error"] = _report(error)
            finally:
                self._answering = False
            self._reply = reply
            try:
                self._publish()
            except Exception as error:
                failed = {"reply": reply | {"error": _report(error)}}
                self._view = json.dumps(json.loads(self._view) | failed)
            # A result can be large, and is about a position that may not last.
            self._reply = reply | {"result": None}

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The board with room for charts below it, and a still picture for pages with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self.comm:
            with self._holding():
                bundle[0][_WIDGET_VIEW]["model_id"] = self._easel.put_up()
                if self._stage.screen.name in ("table", "review"):
                    bundle[0]["image/svg+xml"] = art.game_svg(self.game, self.language or "en")
        return bundle

    def close(self) -> None:
        self._unwatch()
        self._easel.close()
        if layout := self._trait_values.get("layout"):
            layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Board: {self._stage.screen.name}>"


def _report(error: Exception) -> Json:
    """Jupyter shows an exception in a message handler nowhere, so the board must."""
    logging.getLogger("bonsai_widget").debug("a message from the page failed", exc_info=error)
    return said(Text("error.unexpected", error=describe(error)))
