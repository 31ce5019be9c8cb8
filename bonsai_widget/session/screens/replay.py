"""A game that is given to be looked through: by `replay`, a walk-through or a link."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ...engine.errors import BadOption, quoted
from ...engine.game import Game
from ...engine.position import Position
from ...locales import LANGUAGES, Text
from ..keeping.line import with_undone_moves
from ..match import Match
from ..protocol.texts import Said
from ..protocol.views import Common, GameView
from ..views.log import turn_start
from .game import GameScreen

#: A user's notes, keyed by turn number from 1: each a text, or a text for each language.
Notes: TypeAlias = Mapping[int, str | Mapping[str, str]]


class ReplayScreen(GameScreen):
    """A game to step through from its start. It is kept only once the visitor moves in it.

    Args:
        notes: What to say after some turns, by their numbers.
        fragment: The fragment of the link that opened it, if one did.
    """

    def __init__(
        self, game: Game, notes: Mapping[int, Said] | None = None, fragment: str = ""
    ) -> None:
        super().__init__(Match(game))
        self._given, self._notes, self._fragment = game.moves, notes or {}, fragment
        self.match.given_end = game.position
        #: Where the visitor's last click has left the game.
        self._clicked_to: Position | None = None
        self.on_replay(0)

    def game_changed(self) -> None:
        """Keep all the moves on show if a cell has wound the game back, since it only looks."""
        super().game_changed()
        game = drawn = self.game
        if game.ply < game.last_ply and game.position is not self._clicked_to:
            drawn = with_undone_moves(game, game.last_ply)
        self._clicked_to = None
        if drawn is not self.viewpoint.game:
            self.viewpoint.game, self._log = drawn, None
            self.on_open_log()
        if drawn is not game:
            self.on_replay(game.ply)

    def _stand_as_drawn(self) -> None:
        """Bring the game to the end that is drawn, wherever a cell has left it."""
        if self.viewpoint.cursor is None and self.viewpoint.game is not self.game:
            self.game.seek(self.game.last_ply)

    def change(self, edit: Callable[[Game], object]) -> None:
        self._stand_as_drawn()
        super().change(edit)
        self._clicked_to = self.game.position

    def on_pause(self, paused: bool) -> None:
        self._stand_as_drawn()
        super().on_pause(paused)

    def on_advance(self) -> None:
        self._stand_as_drawn()
        super().on_advance()

    def _seek(self, ply: int | None) -> None:
        super()._seek(ply)
        self._clicked_to = self.game.position

    def _plies_as_given(self, game: Game) -> int:
        most = min(game.last_ply, len(self._given))
        return next((ply for ply in range(most) if game.move_at(ply) != self._given[ply]), most)

    def match_to_keep(self) -> Match | None:
        new = range(self._plies_as_given(self.game), self.game.last_ply)
        movers = {self.game.position_at(ply).seat for ply in new}
        return None if movers.isdisjoint(self.match.people) else self.match

    def fragment(self) -> str:
        return self._fragment if self._fragment and not self.match_to_keep() else super().fragment()

    def offers_win(self) -> bool:
        return False

    def _advice(self, game: Game, ply: int) -> Said | None:
        if ply > self._plies_as_given(game):  # the notes are about other moves
            return None
        return self._notes.get(game.position_at(ply - 1).turn + 1 if ply else 0)

    def notes(self) -> Mapping[int, Said]:
        game, as_given = self.viewpoint.game, self._plies_as_given(self.game)
        return {n: note for n, note in self._notes.items() if turn_start(game, n) <= as_given}

    def view(self, common: Common) -> GameView:
        noted = [turn_start(self.viewpoint.game, turn) for turn in sorted(self.notes())]
        return {**super().view(common), "noted": noted}


def read_notes(notes: Notes | None, game: Game) -> dict[int, Said]:
    turns = range(1, game.position.turn + 1)
    if notes and not isinstance(notes, Mapping):
        raise BadOption(Text("error.notes", got=quoted(notes)))
    for turn in notes or ():
        if turn not in turns:
            raise BadOption(Text("error.note-turn", got=quoted(turn), n=len(turns)))
    return {turn: _said(note) for turn, note in (notes or {}).items()}


def _said(note: str | Mapping[str, str]) -> Said:
    texts = note if isinstance(note, Mapping) else {LANGUAGES[0]: note}
    first = next(iter(texts.values()), "")
    return {language: str(texts.get(language, first)) for language in LANGUAGES}
