"""A player's own costliest turns, from any of their games, to play again until they are solved."""

from collections.abc import Callable
from contextlib import suppress
from functools import reduce

from ...bots.reasons import with_names
from ...bots.search.turn import Moves
from ...engine.errors import Refused
from ...engine.game import Game, finished_turns
from ...engine.turn import after
from ...locales import Text
from ...study.output.figures import chance
from ...study.review import judge_moves
from ...study.turn_review import TurnReview
from ..actions import action
from ..keeping.my_progress import people, turn_id
from ..protocol.my_progress import GameSource, TurnSource
from ..protocol.reading import BadMessage
from ..protocol.texts import Said, said
from ..protocol.views import Common, PracticeView, VerdictView
from ..thinking import think
from ..views.log import tell
from .one_turn import OneTurnScreen
from .review import NEARLY_BEST

MOST_TURNS = 20
# A try passes with this share of the first cost: it needn't find the computer's very cells.
_SHARE_ALLOWED = 0.25


class PracticeScreen(OneTurnScreen):
    """The page chooses the turns, and keeps which are solved. Raises `Refused`."""

    name = "practice"

    def __init__(self, turns: list[TurnSource], load: Callable[[GameSource], Game]) -> None:
        if not 0 < len(turns) <= MOST_TURNS:
            raise BadMessage("turns", len(turns))
        self._turns, self._load = turns, load
        self._number = -1
        self._go_on()

    @action(made_on="turn")
    def on_next_turn(self) -> None:
        if self._number + 1 < len(self._turns):
            self._go_on()

    def _go_on(self) -> None:
        """Open the next turn. One whose game is gone or changed is skipped, unless it is last."""
        last = len(self._turns) - 1
        for number in range(self._number + 1, last):
            with suppress(Refused, OSError):
                return self._open(number)
        return self._open(last)

    def _open(self, number: int) -> None:
        source = self._turns[number]
        game, ply = self._load(source["game"]), source["ply"]
        turns = {
            plies.start: plies
            for person in people(game)
            for plies in finished_turns(game, person["seat"])
        }
        if ply not in turns:
            raise BadMessage("ply", ply)
        self._number = number
        self._id, self._in_game = turn_id(game, ply), tuple(map(game.move_at, turns[ply]))
        self._judged: TurnReview | None = None
        self.begin(game.copy(ply))

    def _as_played(self) -> TurnReview:
        """The review of the turn that was played in the game."""
        self._judged = self._judged or think(judge_moves, self.start.position, self._in_game)
        return self._judged

    def delay(self) -> int | None:
        return super().delay() if self._judged else 0

    def on_advance(self) -> None:
        if self._judged:
            super().on_advance()
        else:
            self._as_played()

    def answer(self) -> Moves:
        return self._as_played().best

    def judge(self) -> VerdictView:
        start, before = self.start.position, self._as_played()
        if self.trial.is_shown:
            words = tell(start, before.best)
            text = {one: Text("practice.shown", words=words[one]).say(one) for one in words}
            return {"passed": True, "text": text, "cells": []}
        # An estimate has noise, which must never fail the very turn that is given as the answer.
        is_answer = self.game.position == reduce(after, before.best, start)
        now = None if is_answer else think(judge_moves, start, self.trial.played)
        if not now or not now.reason or now.cost < min(NEARLY_BEST, before.cost):
            return {"passed": True, "text": said(Text("practice.solved")), "cells": []}
        if now.cost < _SHARE_ALLOWED * before.cost and not now.missed_win:
            text = said(Text("practice.improved", lost=_lost(now)))
            return {"passed": True, "text": text, "cells": []}
        lost = Text("practice.miss", lost=_lost(now))
        reason = with_names(now.reason, self.start.setup)
        why = reason if now.missed_win else Text("miss.both", a=lost, b=reason)
        return {"passed": False, "text": said(why), "cells": []}

    def _cost(self) -> Said | None:
        if not (turn := self._judged):
            return None
        key = "practice.cost-win" if turn.missed_win else "practice.cost"
        return said(Text(key, lost=_lost(turn)))

    def view(self, common: Common) -> PracticeView:
        return {
            **self.turn_view(common),
            "screen": "practice",
            "id": self._id,
            "number": self._number,
            "count": len(self._turns),
            "round": self.start.position.round,
            "played": tell(self.start.position, self._in_game),
            "cost": self._cost(),
        }


def _lost(turn: TurnReview) -> Text:
    """The points, the win chance or both, whichever are not next to nothing."""
    figures = {"points": f"{turn.loss:.1f}", "chance": chance(turn.win_chance_lost)}
    what = "points" if turn.win_chance_lost < 0.01 else "both" if turn.loss else "chance"
    return Text(f"practice.lost-{what}", **figures)
