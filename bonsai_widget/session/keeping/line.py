"""Which moves of a game are kept, so that undo loses nothing that a person would miss."""

from weakref import WeakValueDictionary

from ...engine.game import Game
from ...engine.moves import CULTIVATE, Move
from .identity import Label, new_id


class KeptLine:
    """The moves of a game that are kept.

    A short undo corrects the kept game. After a longer one the undone moves stay kept, and
    playing on differently begins another kept game.
    """

    def __init__(self, game: Game, label: Label | None = None) -> None:
        #: An id among the open lines, of which several may be on one kept game.
        self.id = new_id()
        self.label = label or Label.for_game(game)
        self._game = game
        #: A copy of the game with the moves that are undone, until another takes their place.
        self._whole = with_undone_moves(game, game.last_ply)
        self._is_far_back = False
        self.catch_up()

    @property
    def game(self) -> Game:
        """The game to keep."""
        game = self._game
        is_emptied = game.ply < self._whole.ply and _are_undecided(game.moves)
        return self._whole if self._is_far_back or is_emptied else game

    def catch_up(self) -> None:
        """Follow a change of the game, and note in its aids if undo was used."""
        game, whole = self._game, self._whole
        same = _plies_in_common(game.moves, whole.moves)
        if undone := whole.moves[same:]:
            turns = whole.position.turn - whole.position_at(same).turn
            self._is_far_back |= whole.is_over or turns > len(game.seats)
            # Neither putting a tile back nor looking back from the end helps a player.
            if not _are_undecided(undone) and not whole.is_over:
                whole.aids = game.aids = {**game.aids, "undo": "used"}
            if _are_undecided(game.moves[same:]):
                if game.ply == same == game.last_ply - 1 and game.move_at(same) == CULTIVATE:
                    game.redo_along(whole)
                return
            if self._is_far_back:
                self.id, self.label = new_id(), Label(foreign=self.label.foreign)
                game.aids = {**game.aids, "undo": "used"}
        self._whole, self._is_far_back = game.copy(), False


#: Each game's line, by the game's `id()`. A line keeps its game alive, so that isn't reused.
_lines: WeakValueDictionary[int, KeptLine] = WeakValueDictionary()


def line_of(game: Game, label: Label | None = None) -> KeptLine:
    """A game's line. All boards that show one `Game` share it, and so keep it as one game."""
    line = _lines[id(game)] = _lines.get(id(game)) or KeptLine(game, label)
    return line


def with_undone_moves(game: Game, ply: int | None = None) -> Game:
    """A copy in which redo leads where it does in the game. It stands at `ply`, if one is given."""
    copy = game.copy()
    copy.redo_along(game)
    if ply is not None:
        copy.seek(ply)
    return copy


def _are_undecided(moves: list[Move]) -> bool:
    """Whether moves commit to nothing, like the Cultivate that picking up a tile plays."""
    return moves in ([], [CULTIVATE])


def _plies_in_common(one: list[Move], other: list[Move]) -> int:
    most = min(len(one), len(other))
    if one[:most] == other[:most]:
        return most
    return next(ply for ply in range(most) if one[ply] != other[ply])
