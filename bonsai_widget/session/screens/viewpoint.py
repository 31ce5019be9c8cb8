"""A visitor at a match: their seats, the ply on show, and so what they may see and do."""

from collections.abc import Collection

from ...engine.cards import FACE_DOWN
from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.position import Phase, Position
from ...engine.scoring import ranking
from ...locales import Text
from ..match import Match
from .analysis import Analysis


class Viewpoint:
    """What one visitor may see and do at a match. With no `seats`, they have every person's."""

    def __init__(self, match: Match, seats: Collection[int] | None) -> None:
        self.match = match
        #: The game that is drawn. In a replay it may be a copy that runs on past the match's.
        self.game = match.game
        self.analysis = Analysis(self._to_analyse, self.count_as_hint, lambda: match.withholds)
        self.seats = seats
        #: The ply that a replay draws, or None. The game itself stays where it is.
        self.cursor: int | None = None
        self.before_turn = False
        #: The seat that stays on show, except in a replay.
        self.followed: int | None = None
        #: The turn in which the mover has asked to see their own face-down cards.
        self.peek: int | None = None

    def shown_ply(self, game: Game) -> int:
        return game.ply if self.cursor is None else self.cursor

    def shown_seat(self) -> int:
        game, viewer = self.game, self._viewer()
        if self.followed is not None and self.cursor is None:
            return self.followed
        if self.cursor is not None and (self.before_turn or self._shows_options()):
            return game.position_at(self.cursor).seat
        if self.cursor is not None and (viewer is None or game.is_over):
            return game.position_at(max(self.cursor - 1, 0)).seat
        if game.is_over:
            return ranking(game.position, self.own_seats() or range(len(game.seats)))[0]
        return game.to_move if viewer is None else viewer

    def own_seats(self) -> list[int]:
        return [seat for seat in self.match.people if self.seats is None or seat in self.seats]

    def unnamed_seat(self) -> int | None:
        """The visitor's seat, if they have just one and it has no name."""
        seats = self.own_seats()
        return seats[0] if len(seats) == 1 and not self.game.seats[seats[0]].name else None

    def _viewer(self) -> int | None:
        """The visitor's seat that is to move, or else the one of theirs that moved last."""
        mover, count = self.game.to_move, len(self.game.seats)
        return min(self.own_seats(), key=lambda seat: (mover - seat) % count, default=None)

    def uncovered_seat(self) -> int | None:
        """Whose face-down cards are shown. With several people at the screen, only on request."""
        if len(self.own_seats()) > 1 and (self.peek is None or not self.may_move()):
            return None
        return self._viewer()

    def may_peek(self, game: Game) -> bool:
        return _mover_hides(game.position) and len(self.own_seats()) > 1 and self.may_move()

    def bot_to_move(self) -> bool:
        game = self.game
        return self.cursor is None and not game.is_over and game.to_move not in self.match.people

    def may_move(self) -> bool:
        game = self.game
        return self.cursor is None and not game.is_over and game.to_move in self.own_seats()

    def check_may_move(self) -> None:
        """Raise `Refused` unless the visitor may move. At a game's end, the engine refuses."""
        if self.cursor is not None:
            raise Refused(Text("error.replaying"))
        if not self.may_move() and not self.game.is_over:
            raise Refused(Text("error.bots-turn" if self.bot_to_move() else "error.others-turn"))

    def ply_to_edit(self) -> int:
        """The ply to open in the editor, which hides nothing and hints. Raises `Refused`."""
        if self.match.withholds:
            raise Refused(Text("editor.withheld"))
        if not (self.match.allows("hints") or self.game.is_over):
            raise Refused(Text("editor.no-hints"))
        return self.shown_ply(self.game)

    def _to_analyse(self) -> tuple[Position] | Text:
        game, position = self.game, self.game.position_at(self.shown_ply(self.game))
        if position.phase is Phase.OVER:
            return Text("options.over")
        if game.is_over:
            return (position,)
        if not self.match.allows("hints"):
            return Text("options.no-hints")
        if position.seat not in self.own_seats():
            return Text("options.others-turn")
        # The score to expect counts the mover's parchments.
        if _mover_hides(position) and self.uncovered_seat() != position.seat:
            return Text("options.peek" if self.may_move() else "options.covered")
        return (position,)

    def _shows_options(self) -> bool:
        return self.analysis.is_on and not isinstance(self._to_analyse(), Text)

    def count_as_hint(self) -> None:
        if not self.game.is_over:
            self.game.aids = self.match.game.aids = {**self.game.aids, "hints": "used"}


def _mover_hides(position: Position) -> bool:
    return any(card.family in FACE_DOWN for card in position.player.cards)
