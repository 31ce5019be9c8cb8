"""Trying a turn, or being shown it: in lessons, puzzles, practice and the review."""

from collections.abc import Callable, Iterable

from ...engine.errors import Refused
from ...engine.game import Game
from ...engine.moves import Move
from ...engine.position import Position
from ...locales import Text
from ..actions import AT_A_TABLE, action
from ..moving import play_or_swap, put_back

#: Milliseconds between the moves of a turn that is being shown.
_DELAY_IN_DEMO = 750


class Trial:
    """One try, from where a game stands. It moves in that game, so give it a copy.

    Args:
        play: Makes a move of the player's, and any that follow by themselves.
        is_skipped: Whether a position's move follows by itself, so that undo passes over it.
        why_over: Why the try takes no more moves, if it doesn't. Left out, it lasts one turn.
        is_final: Whether the try can no longer be undone.
    """

    def __init__(
        self,
        game: Game,
        *,
        play: Callable[[Move], None] | None = None,
        is_skipped: Callable[[Position], bool] = lambda _: False,
        why_over: Callable[[], Text | None] | None = None,
        is_final: Callable[[], bool] = lambda: False,
    ) -> None:
        self.game, self.start, self._first_ply = game, game.position, game.ply
        self._play, self._is_skipped = play or game.play, is_skipped
        self._why_over, self._is_final = why_over or self._why_turn_is_over, is_final
        #: Whether this try is a demonstration, and its moves that are yet to be made.
        self.is_shown = False
        self.demo: list[Move] = []

    def _why_turn_is_over(self) -> Text | None:
        return None if self.game.position.turn == self.start.turn else Text("error.not-trying")

    @property
    def is_open(self) -> bool:
        return self._why_over() is None

    @property
    def played(self) -> tuple[Move, ...]:
        return tuple(self.game.moves[self._first_ply :])

    @property
    def has_just_ended(self) -> bool:
        """Whether the game stands at this turn's end, which a cell may have played past."""
        game = self.game
        if self.is_open or not self.played:
            return False
        is_last = game.position_at(game.ply - 1).turn == self.start.turn
        return is_last and game.position_at(self._first_ply) == self.start

    @property
    def can_undo(self) -> bool:
        return bool(self.played) and not self.is_shown and not self._is_final()

    @property
    def pointer(self) -> Move | None:
        return next(iter(self.demo), None)

    @property
    def delay(self) -> int | None:
        return _DELAY_IN_DEMO if self.demo else None

    def show(self, moves: Iterable[Move]) -> None:
        self.is_shown, self.demo = True, list(moves)

    def advance(self) -> None:
        """Make the demonstration's next move, if it has one."""
        if self.demo:
            self._play(self.demo.pop(0))
            if not self.is_open:
                self.demo.clear()

    def _check_open(self) -> None:
        if why := Text("error.showing") if self.demo else self._why_over():
            raise Refused(why)

    @action(who=AT_A_TABLE, made_on="turn")
    def on_play(self, move: str, instead: bool = False) -> None:
        self._check_open()
        play_or_swap(self.game, Move(move), instead, self._play)

    @action(who=AT_A_TABLE, made_on="turn")
    def on_cancel(self) -> None:
        self._check_open()
        put_back(self.game)

    @action(who=AT_A_TABLE)
    def on_undo(self) -> None:
        if self.can_undo:
            game, plies = self.game, reversed(range(self._first_ply, self.game.ply))
            stops = (ply for ply in plies if not self._is_skipped(game.position_at(ply)))
            game.seek(next(stops, self._first_ply))
