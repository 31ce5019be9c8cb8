"""The widget: it carries a session's views down in traits, and the page's messages up to it."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.grid import Cell
from ...engine.parsing.values import read_choice, read_count
from ...files.any_game import AnyGame, read_game
from ...locales import Text, read_language
from ...session.keeping.folder import Folder
from ...session.links.site import read_site
from ...session.match import Match
from ...session.protocol.views import View
from ...session.screens.game import GameScreen
from ...session.screens.screen import Screen
from ...session.session import Session, report
from ...session.static import static_text
from ...session.views.assets import assets_json
from ..allowance import Allowance
from ..updates import Updates, to_json
from .chart_output import ChartOutput
from .shown import plies_to_show, show_ply, shown_scores, shown_table
from .still_picture import still_picture
from .traits import (
    MARKS_AS_TEXT,
    PARTS_AS_TEXT,
    Marks,
    checked,
    read_marks,
    read_parts,
    read_selected,
)

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

# Jupyter's server drops messages that come too fast, the last one too. A whole game fits a burst.
UPDATES_AT_ONCE, _UPDATES_A_SECOND = 300, 20
_FREQUENT = {"shown_ply", "scores", "marks", "show"}
_SETTABLE = ("layout", "shown_ply", "selected_cell", "marks", "show")


def _folder(given: object) -> Folder | None:
    """The `bonsai` command names its folder to every board of its kernels by this variable."""
    if given is None:
        return Folder(path) if (path := os.environ.get("BONSAI_FOLDER")) else None
    if not isinstance(given, str | os.PathLike) or not str(given).strip():
        raise BadOption(Text("error.folder", got=quoted(given)))
    folder = Folder(given)
    folder.path.mkdir(parents=True, exist_ok=True)  # to fail in the cell, and not after a move
    return folder


class Board(anywidget.AnyWidget):
    """The table in a notebook. `play`, `learn`, `replay` and `sandbox` each return one.

    These traits can be watched with `observe`, and linked to other widgets. As with any widget,
    `layout` and those that can be set may also be given as keywords.

    Attributes:
        game: The live `Game`. Moves made on it show at once. Set it to open another game.
        ply: How many moves have been played.
        last_move: The latest `Move`, or None.
        is_over: Whether the game has ended.
        language: "en" or "zh", or None to follow the browser. It can be set.
        shown_ply: The moves played in the position on show. Set it to look elsewhere.
        scores: Each seat's total in that position, as the board shows it.
        selected_cell: The cell that was clicked last, or None.
        marks: Your own texts on moves and cells, as in `{"meditate 3": "+5", (0, 1): "A"}`.
        show: The parts to draw, as in `["goals", "score"]`. [] is the tree alone, and None is all.
    """

    game: Game = traitlets.Instance(Game)  # type: ignore[assignment]
    ply = traitlets.Int(0, read_only=True)
    last_move = traitlets.Any(None, read_only=True)
    is_over = traitlets.Bool(False, read_only=True)
    # JupyterLite drops each None on its way to or from the page, so all that travels is text.
    language = traitlets.Unicode(None, allow_none=True).tag(
        sync=True, to_json=lambda tag, _: tag or "", from_json=lambda tag, _: tag or None
    )
    # A `jslink` may send any number, and has no cell to raise an error in.
    shown_ply: int = checked(0, lambda board, ply: board._read_ply(ply)).tag(
        sync=True, from_json=lambda ply, board: board._nearest_ply(ply)
    )
    scores = traitlets.List(traitlets.Int(), read_only=True).tag(
        sync=True, from_json=lambda _, board: board.scores
    )
    selected_cell: Cell | None = checked(None, lambda _, cell: read_selected(cell))
    marks: Marks = checked({}, lambda _, marks: read_marks(marks)).tag(sync=True, **MARKS_AS_TEXT)
    show: list[str] | None = checked(None, lambda _, parts: read_parts(parts)).tag(
        sync=True, **PARTS_AS_TEXT
    )

    # These are plain traits: given files, anywidget would keep every board alive to watch them.
    _esm = traitlets.Unicode(static_text("board.js")).tag(sync=True)
    _css = traitlets.Unicode(static_text("board.css")).tag(sync=True)
    #: These are JSON as text: Jupyter walks through a dict value by value, which slows each click.
    _assets = traitlets.Unicode(assets_json()).tag(sync=True)
    _view, _trees, _log, _record = (traitlets.Unicode().tag(sync=True) for _ in range(4))
    #: Set when moves came too fast to send. The page then asks for the latest view.
    _behind = traitlets.Bool(False).tag(sync=True)
    #: The widget's `model_id`, which anywidget doesn't show to the page.
    _comm_id = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        game: AnyGame | None = None,
        language: str | None = None,
        *,
        folder: str | os.PathLike[str] | None = None,
        site: str | None = None,
        _screen: Screen | None = None,
        **traits: object,
    ) -> None:
        self._watched: Game | None = None
        self._chart_output = ChartOutput(self)
        for name in traits:
            read_choice(name, "traits", _SETTABLE)
        match = None if game is None else Match(read_game(game))
        self._session = Session(match, folder=_folder(folder), screen=_screen)
        self._session.site = read_site(site)
        self._allowance = Allowance(_UPDATES_A_SECOND, UPDATES_AT_ONCE)
        # Taken after a game's lock, never before.
        self._lock = RLock()
        self._updates = Updates()
        #: The traits that changed while the page was behind.
        self._unsent: set[str] = set()
        language = None if language is None else read_language(language)
        # The widget opens with a view, since a busy page may draw it before any update arrives.
        with self._holding():
            first_view = self._traits_for(self._session.view())
        comm_id = uuid4().hex
        super().__init__(language=language, model_id=comm_id, _comm_id=comm_id, **first_view)
        with self._holding():
            self._update()
        self.on_msg(self._receive)
        for name, value in traits.items():
            setattr(self, name, value)

    @traitlets.validate("language")
    def _read_language(self, proposal: Any) -> str | None:
        return None if proposal.value is None else read_language(proposal.value)

    @traitlets.observe("language")
    def _translate(self, _change: Any) -> None:
        self._draw_charts()

    @traitlets.observe("game")
    def _open(self, change: Any) -> None:
        if change.new is not self._session.screen.game:
            with change.new.lock, self._lock:
                self._session.show(GameScreen(Match(change.new)))
                self._update()

    def _read_ply(self, ply: object) -> int:
        with self._holding():
            plies = plies_to_show(self._session)
        if len(plies) == 1 and ply != plies[0]:
            raise BadOption(Text("widget.no-other-ply", got=quoted(ply), n=plies[0]))
        return read_count(ply, "shown_ply", plies[0], plies[-1])

    def _nearest_ply(self, ply: object) -> int:
        with self._holding():
            plies = plies_to_show(self._session)
        if not isinstance(ply, int | float):
            return self.shown_ply
        if not (ply in plies and isinstance(ply, int)):
            self._unsent.add("shown_ply")  # the page has a value that Python never takes
        return min(max(round(ply), plies[0]), plies[-1])

    def set_state(self, sync_data: dict[str, Any]) -> None:
        with self._holding():
            super().set_state(sync_data)
            if self._unsent and not self._behind:
                self._publish(self._session.view())

    @traitlets.observe("shown_ply")
    def _look(self, _change: Any) -> None:
        with self._holding():
            if show_ply(self._session, self.shown_ply):
                self._update()

    @traitlets.observe("marks", "show")
    def _redraw(self, _change: Any) -> None:
        with self._holding():
            self._update()

    @contextmanager
    def _holding(self) -> Iterator[None]:
        """Hold the game still. On some kernels a cell and a click run at the same time."""
        while True:
            game = self._session.screen.game
            with game.lock, self._lock:
                if game is self._session.screen.game:
                    yield
                    return

    def _receive(self, _widget: object, content: dict[str, Any], _buffers: object) -> None:
        """A message for the session, and with it the cell that was clicked, if one was."""
        with self._holding():
            with self.hold_sync():  # so that all its changes go in one message
                self._watch(None)  # the session's own moves come back in its view
                reply, view = self._session.receive(json.loads(content["json"]))
                try:
                    self._follow(content.get("cell"))
                    self._draw_charts()
                    view = self._session.view()  # an observer may have played
                except Exception as error:
                    reply["error"] = report(error)
                self._publish(view)  # first, since the player is waiting to see it
            self.send({"json": to_json(reply)})

    def _on_move(self) -> None:
        """A cell, or another board, has moved."""
        with self._lock:
            if not self._session.catch_up():  # a `seek` to where the game stands
                show_ply(self._session, self.game.ply)
            self._update()

    def _update(self) -> None:
        """Tell the page and the observers of a change that no click has made."""
        with self.hold_sync():
            if self._allowance.left() >= 1:
                self._allowance.spend(1)
                self._publish(self._session.view())
            else:
                self._behind = True
            self._draw_charts()
            self._follow()

    def _publish(self, view: View) -> None:
        with self.hold_sync():
            for name, text in self._traits_for(view).items():
                setattr(self, name, text)
            self._behind = False
        if unsent := self._unsent:
            self._unsent = set()
            self.send_state(unsent)

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send traits to the page. While it is behind, the public ones wait with the view."""
        if key is not None and self._behind:
            key = {key} if isinstance(key, str) else set(key)
            self._unsent |= key & _FREQUENT
            key -= _FREQUENT
        super().send_state(key)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """The state with the page's code and assets, which `embed_minimal_html` would drop."""
        return super().get_state(key)

    def _traits_for(self, view: View) -> dict[str, str]:
        """The traits that must be set to show a view. They count as sent."""
        return {f"_{name}": text for name, text in self._updates.parts(view).items()}

    def _draw_charts(self) -> None:
        session = self._session
        self._chart_output.show(session.screen.charts, self.language or session.language)

    def _follow(self, clicked: object = None) -> None:
        """Watch the game on show, and tell observers where it stands."""
        game, table = self._session.screen.game, shown_table(self._session, self._behind)
        self._watch(game)
        with self.hold_trait_notifications():
            self.game = game
            self.set_trait("last_move", game.move_at(game.ply - 1) if game.ply else None)
            self.set_trait("is_over", game.is_over)
            self.set_trait("ply", game.ply)
            self.set_trait("scores", shown_scores(self._session, table))
            self.set_trait("shown_ply", table["ply"] if table else 0)
            if clicked:
                self.set_trait("selected_cell", clicked)

    def _watch(self, game: Game | None) -> None:
        if old := self._watched:
            old.watchers = tuple(one for one in old.watchers if one != self._on_move)
        self._watched = game
        if game:
            game.watchers += (self._on_move,)

    # ipywidgets 7, as in Colab, has this method, and IPython would prefer it to the next one.
    _ipython_display_ = None

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        """The board with room for charts below it, and a still picture for pages with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self.comm:
            with self._holding():
                bundle[0][_WIDGET_VIEW]["model_id"] = self._chart_output.model_id()
                bundle[0]["image/svg+xml"] = still_picture(self._session, self.language or "en")
        return bundle

    def close(self) -> None:
        self._watch(None)
        self._chart_output.close()
        if layout := self._trait_values.get("layout"):
            layout.close()
        super().close()

    def __repr__(self) -> str:
        return f"<Board: {self._session.screen.name}>"
