"""A game at the table: people's moves, computer players' turns, hints and the replay."""

import os
from collections.abc import Callable, Mapping
from copy import copy
from typing import ClassVar

from ... import art
from ...bots import LEVELS, Bot, hint
from ...engine import record
from ...engine.errors import IllegalMove, Refused, quoted
from ...engine.game import Game
from ...engine.position import Phase
from ...engine.scoring import ranking
from ...engine.seats import Chooser, Seat
from ...engine.setup import set_up
from ...locales import Text
from ..foresight import foresee
from ..journal import Journal, turn_start
from ..message import Message
from ..view import table_view, trees_view
from ..wording import Json, Said, describe, said, said_if
from .screen import Host, Picture, Screen

Coach = Callable[[Game, int], Text | None]

_PAUSE_BEFORE_TURN = 650
_PAUSE_IN_TURN = 380
# Beyond this, a record is kept with its moves on one line, which is far quicker to write.
_USUAL_PLIES = 600


class TableScreen(Screen):
    name: ClassVar[str] = "table"

    def __init__(
        self,
        host: Host,
        game: Game,
        *,
        coach: Coach | None = None,
        notes: Mapping[int, Said] | None = None,
    ) -> None:
        super().__init__(host, game)
        self._id = os.urandom(6).hex()
        self._bots = [_chooser(seat) for seat in game.seats]
        self._journal = Journal(game)
        self._coach = coach
        self._notes = notes
        self._paused = False
        self._fault: Text | None = None
        self._hint: Json | None = None
        #: While replaying, the ply that is drawn. The game itself stays where it is.
        self._cursor: int | None = None if notes is None else 0

    def noticed(self) -> None:
        self._hint = self._fault = self._cursor = None

    def moment(self) -> object:
        return self.game.position.turn, self._cursor

    def pause(self) -> int | None:
        if self._paused or self._fault or not self._bot_to_move():
            return None
        return _PAUSE_BEFORE_TURN if self.game.position.phase is Phase.ACTION else _PAUSE_IN_TURN

    def picture(self) -> Picture:
        ply = self._shown_ply()
        trees = trees_view(self.game.position_at(ply))
        turns = self._journal.around(ply, self._viewer())
        return Picture(self._view(), trees, turns, self._record())

    def _shown_ply(self) -> int:
        return self.game.ply if self._cursor is None else self._cursor

    def _view(self) -> Json:
        game, ply, viewer = self.game, self._shown_ply(), self._viewer()
        seat = viewer
        if seat is None or (self._cursor is not None and game.is_over):
            seat = game.position_at(ply if self._cursor is None else max(ply - 1, 0)).seat
        if ply == game.ply and game.is_over:
            # The best placed person, or computer if there is none.
            seat = ranking(game.position, self._people() or range(len(game.seats)))[0]
        moves = game.legal_moves() if self._person_to_move() else []
        # A replay shows no more than the game in hand does.
        seated = game.is_over or seat == viewer
        return {
            "table": table_view(game, ply, seat, moves, seated=seated),
            "id": self._id,
            "latest": self._journal.latest(ply, viewer),
            "plies": game.ply,
            "finished": game.is_over,
            "replaying": self._cursor is not None,
            "canUndo": self._cursor is None and self._undo_target() is not None,
            "canRedo": self._cursor is None and game.ply < game.last_ply,
            "bots": {
                "toMove": self._bot_to_move(),
                "paused": self._paused,
                "fault": said_if(self._fault),
            }
            if any(self._bots)
            else None,
            "hint": self._hint,
            "coached": self._coach is not None,
            "advice": self._advice(ply, bool(moves)),
            "noted": None if self._notes is None else self._noted_plies(),
        }

    def _view_of(self, trial: Game) -> Json:
        """The view if the game were this one."""
        screen = copy(self)
        screen.game, screen._journal = trial, Journal(trial)
        screen.noticed()
        return screen._view()

    def _people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self._bots) if bot is None]

    def _viewer(self) -> int | None:
        """The person to move, or else the one who moved last."""
        mover, count = self.game.to_move, len(self._bots)
        return min(self._people(), key=lambda seat: (mover - seat) % count, default=None)

    def _is_live(self) -> bool:
        return self._cursor is None and not self.game.is_over

    def _bot_to_move(self) -> bool:
        return self._is_live() and self._bots[self.game.to_move] is not None

    def _person_to_move(self) -> bool:
        return self._is_live() and self._bots[self.game.to_move] is None

    def _advice(self, ply: int, to_move: bool) -> Said | None:
        if self._notes is not None and ply:
            return self._notes.get(self.game.position_at(ply - 1).turn + 1)
        if self._coach and to_move:
            return said_if(self._coach(self.game, self.game.to_move))
        return None

    def _noted_plies(self) -> list[int]:
        return [turn_start(self.game, turn) for turn in sorted(self._notes or ())]

    def _record(self) -> str:
        game = self.game
        if game.position_at(0) != game.setup.opening():
            return ""
        if game.ply <= _USUAL_PLIES:
            return game.to_json()
        return record.write(game.setup, [game.moves])

    def check_open(self) -> None:
        if self._cursor is not None:
            raise Refused(Text("error.replaying"))
        if self._bot_to_move():
            raise Refused(Text("error.bots-turn"))

    def on_step(self, _message: Message) -> None:
        """Let the computer player make one move."""
        game = self.game
        bot = self._bots[game.to_move]
        if bot is None or not self._is_live():
            return
        name = game.setup.label(game.to_move)
        try:
            move = bot.choose(game.copy())  # a copy, so that no bot can harm the game
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            self._fault = Text("error.bot-raised", name=name, error=describe(error))
            return
        try:
            game.play(move)
        except IllegalMove as error:
            self._fault = Text("error.bot-illegal", name=name, got=quoted(move), why=error.reason)

    def on_foresee(self, message: Message) -> Json | None:
        kind = message.maybe("kind", str)
        return foresee(self.game, kind, self._view_of) if self._person_to_move() else None

    def on_pause(self, message: Message) -> None:
        self._paused = message.get("paused", bool)

    def on_take_over(self, _message: Message) -> None:
        if self._fault:
            self._bots[self.game.to_move] = self._fault = None

    def _is_decision(self, ply: int) -> bool:
        """Whether undo and redo stop here. With no people they stop everywhere."""
        return self._bots[self.game.position_at(ply).seat] is None or all(self._bots)

    def _undo_target(self) -> int | None:
        return next(filter(self._is_decision, reversed(range(self.game.ply))), None)

    def on_undo(self, _message: Message) -> None:
        if (ply := self._undo_target()) is not None:
            self._seek(ply)

    def on_redo(self, _message: Message) -> None:
        ahead = range(self.game.ply + 1, self.game.last_ply)
        self._seek(next(filter(self._is_decision, ahead), self.game.last_ply))

    def _seek(self, ply: int) -> None:
        if self._cursor is None:  # or the game would change out of sight
            self._paused = self._paused or all(self._bots)
            self.game.seek(ply)

    def on_replay(self, message: Message) -> None:
        ply = message.index("to", self.game.ply + 1)
        self._cursor = None if ply == self.game.ply else ply
        self._hint = None

    def on_play_on(self, _message: Message) -> None:
        if self._cursor is not None:
            self._notes = None
            self.game.seek(self._cursor)

    def on_hint(self, _message: Message) -> None:
        if self._person_to_move():
            found = hint(self.game)
            self._hint = {"move": found.move, "reason": said(found.reason)}

    def on_again(self, message: Message) -> None:
        setup = self.game.setup
        if not message.get("same", bool):
            rest = setup.tokonoma, setup.level, setup.scenario, None
            were_drawn = set_up(setup.seats, setup.seed or 0, None, *rest).goals == setup.goals
            setup = set_up(setup.seats, None, None if were_drawn else setup.goals, *rest)
        self.host.present(TableScreen(self.host, Game._staged(setup), coach=self._coach))

    def on_export(self, message: Message) -> Json:
        seat = message.index("seat", len(self._bots))
        trees = self.game.position_at(self._shown_ply()).players[seat].trees
        return {"svg": art.trees_svg(trees, message.language, glaze=seat)}

    def on_charts(self, message: Message) -> None:
        if not self.game.is_over:
            return
        from ...study import charts  # plotly takes a while to load

        game, seat = self.game, message.index("seat", len(self._bots))
        self.host.chart(
            lambda language: [
                charts.breakdown(game, language=language),
                charts.timeline(game, seat=seat, language=language),
                charts.tree_points(game, seat=seat, language=language),
            ],
            message.language,
        )


def _chooser(seat: Seat) -> Chooser | None:
    """Who moves for a seat. A saved game can't hold a player's own bot, so a person takes over."""
    if seat.chooser is None and seat.bot in LEVELS:
        return Bot(seat.bot, seat.seed)
    return seat.chooser
