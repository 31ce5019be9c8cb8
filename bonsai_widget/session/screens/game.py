"""The game's own screen: its view, and its actions."""

from collections.abc import Collection
from functools import partial

from ... import art
from ...bots.hints import hint_as_seen
from ...bots.winnable import is_winnable
from ...engine.errors import BadRecord, Refused
from ...engine.game import Game
from ...engine.position import Phase, Position
from ...engine.scoring import without_parchments
from ...locales import LANGUAGES, Text
from ..keeping.summary import summary
from ..links.writing import ending_for_game
from ..match import Match
from ..protocol.messages import (
    Advance,
    Again,
    AskPreviews,
    Export,
    ForSeat,
    MakeLink,
    Pause,
    Peek,
    Plain,
    Replay,
    Result,
)
from ..protocol.reading import index
from ..protocol.texts import Said, said, said_if
from ..protocol.views import BotsState, Common, GameToKeep, GameView, HintView, MoveEffects, Table
from ..rematch import played_on, rematch
from ..thinking import think
from ..views.charts import game_charts
from ..views.log import Log, latest_entry
from ..views.previews import previews
from ..views.table import scene_cache, table_view, trees_view
from .screen import Screen
from .seated import SeatedScreen

_DELAY_BEFORE_TURN = 650
_DELAY_IN_TURN = 380


class GameScreen(SeatedScreen):
    name = "game"

    def __init__(self, match: Match, seats: Collection[int] | None = None) -> None:
        super().__init__(match, seats)
        self._log: Log | None = None
        self._scene = scene_cache()
        self._hint: HintView | None = None
        self._bots_seen: BotsState | None = None
        #: By seat, with the end that each reviews: judging the turns again would take seconds.
        self._reviews: dict[int, tuple[Position, Screen]] = {}

    def catch_up(self) -> bool:
        before, self._bots_seen = self._bots_seen, self._bots_state()
        return super().catch_up() or before != self._bots_seen

    def game_changed(self) -> None:
        self._hint = self._cursor = None
        if self.match.private and self.game.is_over:  # nothing needs guessing now
            self.forget_analysis()
        if self._peek != self.game.position.turn:
            self._peek = None
        self.match.line.catch_up()

    def match_to_keep(self) -> Match | None:
        return self.match

    def turn_on_show(self) -> object:
        return self.game.position.turn, self._cursor

    def delay(self) -> int | None:
        if self.match.paused or self.match.fault or not self._bot_to_move():
            return None
        return _DELAY_BEFORE_TURN if self.game.position.phase is Phase.ACTION else _DELAY_IN_TURN

    def view(self, common: Common) -> GameView:
        game, match, ply = self.game, self.match, self._shown_ply(self.game)
        table, effects = self._table_and_effects(game)
        effects["hint"] = self._hint
        record = None if match.withholds else _record(game)
        return {
            **common,
            **effects,
            "screen": "game",
            "id": None if match.withholds else match.line.id,
            "table": table,
            "trees": trees_view(game.position_at(ply), self._scene),
            "finished": game.is_over,
            "replaying": self._cursor is not None,
            "beforeTurn": self._cursor is not None and self._before_turn,
            "coached": match.coached,
            "without": [aid for aid, use in game.aids.items() if use == "off"],
            "kept": self._kept() if record else None,
            "bots": self._bots_state(),
            "analysis": self.analysis_view(None if self._cursor is None else game.move_at(ply)),
            "noted": None,
            "fromSetup": False,
            "win": "offered" if self.offers_win() else None,
            "log": self._log.around(ply, self._uncovered_seat()) if self._log else None,
            "record": record,
            "company": None,
            "seed": None if match.withholds else _seed(game),
        }

    def _table_and_effects(self, game: Game) -> tuple[Table, MoveEffects]:
        """For the match's game, or for a copy of it that is one move further into the turn."""
        ply, viewer, live = self._shown_ply(game), self._uncovered_seat(), self._cursor is None
        moves = game.legal_moves() if self._may_move() else []
        return table_view(game, ply, self.shown_seat(), moves, viewer), {
            "latest": latest_entry(game, ply, viewer),
            "plies": game.ply,
            "canUndo": live and self.match.undo_target(game, self._own_seats()) is not None,
            "canRedo": live and self.match.redo_target(game, self._own_seats()) is not None,
            "hint": None,
            "advice": self._advice(game, ply),
            "peeking": self._peek is not None if self._may_peek(game) else None,
        }

    def offers_win(self) -> bool:
        """The winning game shows the deck, so it waits until the player's own is over."""
        return self.game.is_over and is_winnable(self.game)

    def _kept(self) -> GameToKeep | None:
        line = self.match.line
        if not self.match_to_keep() or not line.game.ply:
            return None
        record = None if line.game is self.game else line.game.to_json()
        return {
            **summary(line.game),
            "id": line.label.id,
            "foreign": line.label.foreign,
            "origin": line.label.origin,
            "record": record,
        }

    def _bots_state(self) -> BotsState | None:
        match = self.match
        if len(match.people) == len(match.bots):
            return None
        fault = said_if(match.fault)
        return {"toMove": self._bot_to_move(), "paused": match.paused, "fault": fault}

    def _advice(self, game: Game, ply: int) -> Said | None:
        if self.match.coached and self._may_move():
            from ...lessons import coach

            return said_if(think(coach, game, game.to_move))
        return None

    def link_ending(self, action: MakeLink) -> str:
        if self.match.withholds:
            raise Refused(Text("link.withheld"))
        to, seat, name = action["to"], self.unnamed_seat(), action.get("name", "").strip()
        shown = self.game.copy(self._shown_ply(self.game) if to == "position" else None)
        names = {seat: name} if name and seat is not None else {}
        return think(ending_for_game, shown, to, names)

    def on_advance(self, _action: Advance) -> None:
        if self._cursor is None:
            self.match.move_bot()

    def on_preview(self, action: AskPreviews) -> Result:
        if not self._may_move():
            return {}
        return {"previews": previews(self.game, action["kind"], self._table_and_effects)}

    def on_pause(self, action: Pause) -> None:
        self.match.paused = action["paused"]

    def on_take_over(self, _action: Plain) -> None:
        if self._seats is None:
            self.match.take_over()

    def on_undo(self, _action: Plain) -> None:
        self._seek(self.match.undo_target(self.game, self._own_seats()))

    def on_redo(self, _action: Plain) -> None:
        self._seek(self.match.redo_target(self.game, self._own_seats()))

    def _seek(self, ply: int | None) -> None:
        # During a replay the game would change out of sight.
        if ply is not None and self._cursor is None:
            self.match.seek(ply)

    def on_open_log(self, _action: Plain) -> None:
        self._log = self._log or Log(self.game)

    def on_replay(self, action: Replay) -> None:
        self._log = self._log or Log(self.game)
        # An undo that the page has not drawn yet may have taken back the move that was clicked.
        ply = index(min(action["to"], self.game.ply), self.game.ply + 1, "to")
        self._cursor = None if ply == self.game.ply else ply
        self._before_turn = action.get("before", False)
        self._hint = self._peek = None

    def on_peek(self, action: Peek) -> None:
        self._peek = self.game.position.turn if action["shown"] and self._may_move() else None
        self._hint = None

    def on_hint(self, _action: Plain) -> None:
        if self._may_move() and self.match.allows("hints"):
            position = self.game.position
            covered = self._uncovered_seat() is None
            seen = without_parchments(position) if covered else position
            found = think(hint_as_seen, position, seen, self.guesses())
            self.count_as_hint()
            self._hint = {"move": found.move, "reason": said(found.reason)}

    def on_play_on(self, _action: Plain) -> Screen | None:
        if self._cursor is None or not (self.match.allows("undo") or self.game.is_over):
            return None
        return GameScreen(played_on(self.match, self._cursor))

    def on_again(self, action: Again) -> Screen:
        return GameScreen(rematch(self.match, action["same"]))

    def on_review(self, action: ForSeat) -> Screen | None:
        from .review import ReviewScreen  # it loads numpy

        game, seat = self.game, self._seat(action)
        if not game.is_over:
            return None
        known = self._reviews.get(seat)
        if not known or known[0] is not game.position:
            known = self._reviews[seat] = game.position, ReviewScreen(game, seat)
        return known[1]

    def on_export(self, action: Export) -> Result:
        seat = self._seat(action)
        trees = self.game.position_at(self._shown_ply(self.game)).players[seat].trees
        draw = partial(art.trees_svg, trees, glaze=seat, mirrored=action.get("mirrored", False))
        return {"svg": {language: draw(language) for language in LANGUAGES}}

    def on_charts(self, action: ForSeat) -> None:
        game, seat = self.game, self._seat(action)
        if game.is_over:
            self.charts = partial(game_charts, game, seat)

    def _seat(self, action: ForSeat | Export) -> int:
        return index(action["seat"], len(self.game.seats), "seat")


def _seed(game: Game) -> str | None:
    """As text, since JavaScript would round it. No seed deals a game that starts in a position."""
    return None if game.seed is None or game.setup.start else str(game.seed)


def _record(game: Game) -> str | None:
    try:
        return game.to_json()
    except BadRecord:  # an impossible position, as the sandbox may hold, can't be saved
        return None
