"""A game that the server keeps, at a table or in a class."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from ...engine.errors import Refused
from ...engine.game import Game
from ...session.actions import PLAYERS, Visitor, action
from ...session.match import Match
from ...session.protocol.reading import index
from ...session.protocol.texts import said
from ...session.protocol.together import Company, SeatState
from ...session.protocol.views import Common, GameView
from ...session.screens.game import GameScreen
from ..classroom import Classroom, Learner, learners_id
from ..scheduler import CLOCK
from ..stored_match import StoredMatch
from ..table import SharedTable


class StoredGameScreen(GameScreen):
    match: StoredMatch

    def __init__(self, match: StoredMatch, id: str) -> None:
        super().__init__(match, ())
        self._id = id
        self._company: Company | None = None
        self._seats_seen = match.game.seats

    def company(self) -> Company:
        raise NotImplementedError

    def catch_up(self) -> bool:
        before = self._company, self._seats_seen
        self._company, self._seats_seen = self.company(), self.game.seats
        self.viewpoint.seats = self._company["own"]
        return super().catch_up() or before != (self._company, self._seats_seen)

    def game_changed(self) -> None:
        """Take in a change to the game. Another's move doesn't end this visitor's replay."""
        cursor = self.viewpoint.cursor
        super().game_changed()
        if cursor is not None and cursor < self.game.ply:
            self.viewpoint.cursor = cursor

    def view(self, common: Common) -> GameView:
        return {**super().view(common), "id": self._id, "company": self._company}

    def change(self, edit: Callable[[Game], object]) -> None:
        self.viewpoint.check_may_move()
        self.match.change(edit)

    def save(self) -> None:
        with suppress(Refused):  # the next move stores them too
            self.match.store_aids()

    def match_to_keep(self) -> Match | None:
        return None

    def offers_win(self) -> bool:
        """Never offer the winning game, which would give the deal away to those who still play."""
        return False

    # The server moves the bots, and no visitor can hurry them or hold them up.

    def delay(self) -> int | None:
        return None

    def on_advance(self) -> None:
        pass

    def on_pause(self, paused: bool) -> None:
        pass


class TableScreen(StoredGameScreen):
    """The game at a table. `secret` is a guest's key, or None for the owner."""

    def __init__(self, table: SharedTable, secret: str | None, present: Counter[str]) -> None:
        super().__init__(table.match, table.id)
        self.table, self._secret, self._present = table, secret, present

    def fragment(self) -> str:
        return f"table/{self.table.id}"

    def topics(self) -> set[str]:
        return {self.table.id, self.match.file, CLOCK}

    def _held_seats(self) -> list[int]:
        return self.table.seats_of(self._secret)

    def is_own_turn(self) -> bool:
        game = self.game
        return not (game.is_over or self.match.bot_to_move) and game.to_move in self._held_seats()

    def _may_stand_in(self) -> bool:
        """Whether this visitor may let the computer play for the mover."""
        held, mover = self._held_seats(), self.game.to_move
        is_waiting = (self._secret is None or bool(held)) and mover not in held
        return is_waiting and self.table.is_overdue(self.table.key_of(mover) in self._present)

    def company(self) -> Company:
        table, is_owner = self.table, self._secret is None
        held, watch = self._held_seats(), table.id + table.entry["watch"]
        own = [seat for seat in held if not self.match.bots[seat]]
        may_begin = self.game.is_over and (is_owner or bool(held))
        return {
            "own": own,
            "mover": self.game.to_move,
            "seats": [self._seat_state(seat) for seat in range(len(self.game.seats))],
            "watchers": self._present[watch],
            "watch": f"watch/{watch}" if is_owner else None,
            "rematch": "begun" if table.entry["rematch"] else "offered" if may_begin else None,
            "mayStandIn": self._may_stand_in(),
            "mayTakeBack": own != held,
            "inClass": False,
            "classPage": None,
        }

    def _seat_state(self, seat: int) -> SeatState:
        table, guest = self.table, self.table.entry["guests"][seat]
        is_here = table.key_of(seat) in self._present
        if self.match.bots[seat]:
            person = said(table.name_in(seat)) if seat in table.stand_ins else None
            return {**_seat_state("bot", True), "standsInFor": person}
        if not guest or guest["secret"]:
            return _seat_state("guest" if guest else "owner", is_here)
        fragment = f"join/{table.id}{guest['invitation']}" if self._secret is None else None
        return {**_seat_state("invited", False), "invitation": fragment}

    @action(who=Visitor.GUEST)
    def on_leave(self) -> None:
        for seat in self._held_seats():
            self.table.stand_in(seat)

    @action(who=PLAYERS, made_on="turn")
    def on_stand_in(self) -> None:
        if self._may_stand_in():
            self.table.stand_in(self.game.to_move)

    @action(who=PLAYERS)
    def on_take_back(self) -> None:
        for seat in self._held_seats():
            self.table.take_back(seat)

    @action(who=PLAYERS)
    def on_rename(self, seat: int, name: str) -> None:
        if self._secret is None or seat in self._held_seats():
            self.table.rename(index(seat, len(self.game.seats), "seat"), name)

    @action()
    def on_give_seat(self, seat: int, player: str) -> None:
        """Give a seat to "me", a "friend" or a bot's level."""
        self.table.give(index(seat, len(self.game.seats), "seat"), player)


class LearnerScreen(StoredGameScreen):
    """A learner's game, as they play it or as the teacher watches it."""

    def __init__(
        self,
        room: Classroom,
        learner: Learner,
        match: StoredMatch,
        present: Counter[str],
        *,
        for_teacher: bool,
    ) -> None:
        super().__init__(match, learners_id(learner))
        self._key, self._present = room.id + learner["secret"], present
        self.room, self._for_teacher = room, for_teacher
        if for_teacher:  # who has come to see the learner, whoever moves or wins
            self.viewpoint.followed = next(iter(match.people), 0)

    def fragment(self) -> str:
        return f"class/{self.room.id}/{self._id}"

    def topics(self) -> set[str]:
        return {self._key, self.match.file}

    def company(self) -> Company:
        here = self._key in self._present
        return {
            "own": [] if self._for_teacher else self.match.people,
            "mover": self.game.to_move,
            "seats": [
                _seat_state("bot", True) if bot else _seat_state("guest", here)
                for bot in self.match.bots
            ],
            "watchers": 0,
            "watch": None,
            "rematch": None,
            "mayStandIn": False,
            "mayTakeBack": False,
            "inClass": True,
            "classPage": f"class/{self.room.id}" if self._for_teacher else None,
        }


def _seat_state(holder: Literal["owner", "guest", "invited", "bot"], connected: bool) -> SeatState:
    return {"holder": holder, "connected": connected, "invitation": None, "standsInFor": None}
