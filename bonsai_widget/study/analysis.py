"""`analyse`: the ways to play a turn, as a sequence that shows as a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import overload

from ..bots.analysis.options import Option, options
from ..bots.reasons import with_names
from ..files.any_game import AnyGame, read_game
from ..locales import Text, read_language
from .output.figures import chance
from .output.table import TextTable


class Analysis(Sequence[Option]):
    """The options of a position, best first."""

    def __init__(self, found: Sequence[Option], language: str = "en") -> None:
        self._options = list(found)
        self.language = read_language(language)

    @overload
    def __getitem__(self, index: int) -> Option: ...
    @overload
    def __getitem__(self, index: slice) -> list[Option]: ...
    def __getitem__(self, index: int | slice) -> Option | list[Option]:
        return self._options[index]

    def __len__(self) -> int:
        return len(self._options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Analysis) and self._options == other._options

    def _table(self) -> TextTable:
        language, best = self.language, self[0]
        head = [
            Text(f"analysis.{key}").say(language) for key in ("points", "chance", "moves", "reason")
        ]
        rows = [
            [
                f"{one.points:.1f}",
                chance(one.win_chance),
                "; ".join(one.moves),
                one.reason.say(language),
            ]
            for one in self
        ]
        note = Text(f"analysis.{'exact' if best.exact else 'rough' if best.rough else 'estimates'}")
        return TextTable(
            Text("analysis.title").say(language), head, rows, note.say(language), words=2
        )

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()


def analyse(game: AnyGame, language: str = "en") -> Analysis:
    """Rank the ways to finish the turn: for each legal move, the best turn that starts with it.

    It never uses the deck's order, and gives the same result each time. Raises `IllegalMove` if the
    game is over.

    Args:
        game: A game, or its file's path, or its JSON.
        language: "en" or "zh", for the table.
    """
    game = read_game(game)
    found = options(game.position)
    named = [replace(one, reason=with_names(one.reason, game.setup)) for one in found]
    return Analysis(named, language)


analyze = analyse
