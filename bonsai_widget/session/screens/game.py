"""The game's own screen: its view, and its actions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from ...bots.hints import hint_as_seen
from ...bots.reasons import with_names
from ...bots.winnable import is_winnable
from ...engine.errors import BadRecord, Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.position import Phase, Position
from ...engine.scoring import without_parchments
from ...files.links.daily import day_of
from ...locales import LANGUAGES, Text
from ..actions import AT_A_TABLE, PLAYERS, action
from ..keeping.summary import kept_game
from ..match import Match
from ..moving import play_or_swap, put_back
from ..protocol.messages import Result
from ..protocol.reading import index
from ..protocol.texts import Said, said, said_if
from ..protocol.views import BotsState, Common, GameToKeep, GameView, HintView, MoveEffects, Table
from ..rematch import played_on, rematch
from ..thinking import think
from ..views.log import Log, latest_entry
from ..views.previews import previews
from ..views.table import scene_cache, table_view, trees_view
from .screen import Screen, game_charts
from .viewpoint import Viewpoint
from .yardstick import Yardstick

_DELAY_BEFORE_TURN = 650
_DELAY_IN_TURN = 380


class GameScreen(Screen):
    name = "game"

    def __init__(self, match: Match, seats: Collection[int] | None = None) -> None:
        super().__init__(match.game)
        self.match, self.viewpoint = match, Viewpoint(match, seats)
        self._log: Log | None = None
        self._yardstick = Yardstick(match.game)
        self._scene = scene_cache()
        self._hint: HintView | None = None
        self._bots_seen: BotsState | None = None
        #: Each seat's review, with the end position that it judged. It takes seconds to make.
        self._reviews: dict[int, tuple[Position, Screen]] = {}

    def parts(self) -> Sequence[object]:
        return self.viewpoint.analysis, self._yardstick

    def catch_up(self) -> bool:
        before, self._bots_seen = self._bots_seen, self._bots_state()
        return super().catch_up() or before != self._bots_seen

    def game_changed(self) -> None:
        self._hint = self.viewpoint.cursor = None
        if self.match.private and self.game.is_over:  # nothing needs guessing now
            self.viewpoint.analysis.forget()
        if self.viewpoint.peek != self.game.position.turn:
            self.viewpoint.peek = None
        self.match.line.catch_up()

    def match_to_keep(self) -> Match | None:
        return self.match

    def turn_on_show(self) -> object:
        return self.game.position.turn, self.viewpoint.cursor

    def delay(self) -> int | None:
        if self.match.paused or self.match.fault or not self.viewpoint.bot_to_move():
            return None
        return _DELAY_BEFORE_TURN if self.game.position.phase is Phase.ACTION else _DELAY_IN_TURN

    def view(self, common: Common) -> GameView:
        game, match, viewpoint = self.viewpoint.game, self.match, self.viewpoint
        ply, replaying = viewpoint.shown_ply(game), viewpoint.cursor is not None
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
            "replaying": replaying,
            "beforeTurn": replaying and viewpoint.before_turn,
            "coached": match.coached,
            "without": [aid for aid, use in game.aids.items() if use == "off"],
            "day": None if match.withholds else day_of(game),
            "kept": self._kept() if record else None,
            "bots": self._bots_state(),
            "analysis": viewpoint.analysis.view(
                game.setup, game.move_at(ply) if replaying else None
            ),
            "noted": None,
            "fromSetup": False,
            "win": "offered" if self.offers_win() else None,
            "log": self._log.around(ply, viewpoint.uncovered_seat()) if self._log else None,
            "record": record,
            "company": None,
            "seed": None if match.withholds else _seed(game),
        }

    def shown_table(self) -> Table:
        """The view's table without its moves, which is far quicker to make than the view."""
        viewpoint, game = self.viewpoint, self.viewpoint.game
        seat, viewer = viewpoint.shown_seat(), viewpoint.uncovered_seat()
        return table_view(game, viewpoint.shown_ply(game), seat, (), viewer)

    def _table_and_effects(self, game: Game) -> tuple[Table, MoveEffects]:
        """The table's view, for the match's game or a copy that is one move further on."""
        viewpoint = self.viewpoint
        ply, viewer = viewpoint.shown_ply(game), viewpoint.uncovered_seat()
        live, seats = viewpoint.cursor is None, viewpoint.own_seats()
        moves = game.legal_moves() if viewpoint.may_move() else []
        return table_view(game, ply, viewpoint.shown_seat(), moves, viewer), {
            "latest": latest_entry(game, ply, viewer),
            "plies": game.ply,
            "canUndo": live and self.match.undo_target(game, seats) is not None,
            "canRedo": live and self.match.redo_target(game, seats) is not None,
            "hint": None,
            "advice": self._advice(game, ply),
            "peeking": viewpoint.peek is not None if viewpoint.may_peek(game) else None,
        }

    def notes(self) -> Mapping[int, Said]:
        """What is said after some turns, by their numbers."""
        return {}

    def offers_win(self) -> bool:
        """Whether to offer the deal's winning game. That shows the deck, so only at the end."""
        return self.game.is_over and is_winnable(self.game)

    def _kept(self) -> GameToKeep | None:
        line = self.match.line
        if not self.match_to_keep() or not line.game.ply:
            return None
        record = None if line.game is self.game else line.game.to_json()
        return {**kept_game(line.game, line.label), "record": record}

    def _bots_state(self) -> BotsState | None:
        match = self.match
        if len(match.people) == len(match.bots):
            return None
        fault = said_if(match.fault)
        to_move = self.viewpoint.bot_to_move()
        return {"toMove": to_move, "paused": to_move and match.paused, "fault": fault}

    def _advice(self, game: Game, ply: int) -> Said | None:
        if self.match.coached and self.viewpoint.may_move():
            from ...lessons import coach

            return said_if(think(coach, game, game.to_move))
        return None

    def link_fragment(self, to: str, name: str) -> str:
        from ..links.writing import fragment_for_game

        if self.match.withholds:
            raise Refused(Text("link.withheld"))
        seat, name = self.viewpoint.unnamed_seat(), name.strip()
        game = self.viewpoint.game
        shown = game.copy(self.viewpoint.shown_ply(game) if to == "position" else None)
        names = {seat: name} if name and seat is not None else {}
        return think(fragment_for_game, shown, to, names)

    def change(self, edit: Callable[[Game], object]) -> None:
        self.viewpoint.check_may_move()
        edit(self.game)

    @action(who=PLAYERS, made_on="turn")
    def on_play(self, move: str, instead: bool = False) -> None:
        self.change(lambda game: play_or_swap(game, Move(move), instead, game.play))

    @action(who=PLAYERS, made_on="turn")
    def on_cancel(self) -> None:
        self.change(put_back)

    @action(made_on="view", sender="page")
    def on_advance(self) -> None:
        """Do one piece of the screen's own work, which here is a bot's move."""
        if self.viewpoint.cursor is None:
            self.match.move_bot()

    @action(made_on="view", changes_view=False, sender="page")
    def on_preview(self, kind: str | None) -> Result:
        if not self.viewpoint.may_move():
            return {}
        return {"previews": previews(self.viewpoint.game, kind, self._table_and_effects)}

    @action()
    def on_pause(self, paused: bool) -> None:
        self.match.pause(paused)

    @action()
    def on_take_over(self) -> None:
        if self.viewpoint.seats is None:
            self.match.take_over()

    @action(who=PLAYERS)
    def on_undo(self) -> None:
        self._seek(self.match.undo_target(self.viewpoint.game, self.viewpoint.own_seats()))

    @action(who=PLAYERS)
    def on_redo(self) -> None:
        self._seek(self.match.redo_target(self.viewpoint.game, self.viewpoint.own_seats()))

    def _seek(self, ply: int | None) -> None:
        # During a replay the game would change out of sight.
        if ply is not None and self.viewpoint.cursor is None:
            self.match.seek(ply)

    @action(who=AT_A_TABLE)
    def on_open_log(self) -> None:
        self._log = self._log or Log(self.viewpoint.game)

    @action(who=AT_A_TABLE)
    def on_replay(self, to: int, before: bool = False) -> None:
        """Show the table after `to` moves: with `before`, from the player about to move."""
        game = self.viewpoint.game
        self.on_open_log()
        # An undo that the page has not drawn yet may have taken back the move that was clicked.
        ply = index(min(to, game.ply), game.ply + 1, "to")
        self.viewpoint.cursor = None if ply == game.ply else ply
        self.viewpoint.before_turn = before
        self._hint = self.viewpoint.peek = None

    @action(who=PLAYERS, made_on="turn")
    def on_peek(self, shown: bool) -> None:
        viewpoint = self.viewpoint
        viewpoint.peek = viewpoint.game.position.turn if shown and viewpoint.may_move() else None
        self._hint = None

    @action(who=PLAYERS)
    def on_hint(self) -> None:
        if self.viewpoint.may_move() and self.match.allows("hints"):
            position = self.viewpoint.game.position
            covered = self.viewpoint.uncovered_seat() is None
            seen = without_parchments(position) if covered else position
            found = think(hint_as_seen, position, seen, self.match.withholds)
            self.viewpoint.count_as_hint()
            reason = with_names(found.reason, self.viewpoint.game.setup)
            self._hint = {"move": found.move, "reason": said(reason)}

    @action()
    def on_play_on(self) -> Screen | None:
        is_over = self.viewpoint.game.is_over
        if self.viewpoint.cursor is None or not (self.match.allows("undo") or is_over):
            return None
        return GameScreen(played_on(self.match, self.viewpoint.cursor))

    @action()
    def on_again(self, same: bool) -> Screen:
        return GameScreen(rematch(self.match, same))

    @action(who=AT_A_TABLE)
    def on_review(self, seat: int) -> Screen | None:
        from .review import ReviewScreen  # it loads numpy

        game, seat = self.viewpoint.game, self._checked(seat)
        if not game.is_over:
            return None
        known = self._reviews.get(seat)
        if not known or known[0] is not game.position:
            known = self._reviews[seat] = game.position, ReviewScreen(game, seat)
        return known[1]

    @action(who=AT_A_TABLE, changes_view=False)
    def on_export(self, seat: int, mirrored: bool = False) -> Result:
        from ...art.pictures import trees_svg

        game, seat = self.viewpoint.game, self._checked(seat)
        trees = game.position_at(self.viewpoint.shown_ply(game)).players[seat].trees
        draw = partial(trees_svg, trees, glaze=seat, mirrored=mirrored)
        return {"svg": {language: draw(language) for language in LANGUAGES}}

    @action(who=AT_A_TABLE, changes_view=False, sender="panel")
    def on_charts(self, seat: int) -> None:
        game, seat = self.viewpoint.game, self._checked(seat)
        if game.is_over:
            self.charts = partial(game_charts, game, seat)

    def _checked(self, seat: int) -> int:
        return index(seat, len(self.game.seats), "seat")


def _seed(game: Game) -> str | None:
    """The seed as text, since JavaScript would round it. None for a game from a position."""
    return None if game.seed is None or game.setup.start else str(game.seed)


def _record(game: Game) -> str | None:
    try:
        return game.to_json()
    except BadRecord:  # an impossible position, as the editor may hold, can't be saved
        return None
