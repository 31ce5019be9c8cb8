"""The limits of one folder, text or zip, together with the zips inside it.

A small zip can unpack to minutes of work, so what comes out of one has tighter limits.
"""

from ..engine.errors import BadRecord
from ..engine.game import Game
from ..locales import Text

MB = 2**20

MOST_FILES = 10_000
MOST_CELLS = 200_000
MOST_MOVES = 2_000_000

LARGEST_ZIP_MB = 100
LARGEST_INNER_ZIP_MB = 25
MOST_UNPACKED_MB = 200
MOST_ZIPPED_MOVES = 1_000_000
LONGEST_ZIPPED_GAME = 20_000
#: The most text to parse in zips, beyond the size of an ordinary saved game in each file.
MOST_ZIPPED_TEXT_MB = 5
#: Moves that were replayed in vain or beyond an ordinary game's length, and starting positions.
MOST_SPARE_MOVES = 100_000
#: The most XML tags in all workbooks.
MOST_TAGS = 100_000

_ORDINARY_SIZE, _MOST_BRACKETS = 8000, 50
#: Real games have about six moves for each card drawn.
_MOVES_PER_CARD = 12
#: Checking this much of a position's text takes as long as a move.
_LETTERS_PER_MOVE = 12


class OverLimit(BadRecord):
    """The error that refuses a whole folder or zip, since a part could be mistaken for all."""


class TooLarge(BadRecord):
    """The error for one file that is too large. The other files are still read."""


class Tally:
    """A running total, which raises `OverLimit` once it passes its limit."""

    def __init__(self, most: int, key: str, unit: int = 1) -> None:
        self.left, self._reason = most * unit, Text(key, n=most)

    def add(self, count: int = 1) -> None:
        self.left -= count
        if self.left < 0:
            raise OverLimit(self._reason)


class Limits:
    """What one reading has used so far."""

    def __init__(self) -> None:
        self.files = Tally(MOST_FILES, "files.many")
        #: The entries in zips, where each file may come with a folder or two.
        self.entries = Tally(MOST_FILES, "files.many", 3)
        #: A pasted text is searched twice: as lines, and as a table.
        self.links = Tally(MOST_FILES, "files.many", 2)
        self.cells = Tally(MOST_CELLS, "files.cells")
        self.unpacked = Tally(MOST_UNPACKED_MB, "files.unpacked", MB)
        self.text = Tally(MOST_ZIPPED_TEXT_MB, "files.much-text", MB)
        self.tags = Tally(MOST_TAGS, "files.large-workbook")
        self._moves = Tally(MOST_MOVES, "files.moves")
        self._zipped_moves = Tally(MOST_ZIPPED_MOVES, "files.moves")
        self._spare_moves = Tally(MOST_SPARE_MOVES, "files.spare-moves")

    def admit_text(self, data: bytes, may_be_game: bool) -> None:
        """Count a zipped file before it is parsed. Raises `TooLarge`."""
        is_ordinary = may_be_game and data.count(b"[") + data.count(b"{") <= _MOST_BRACKETS
        size = max(0, len(data) - _ORDINARY_SIZE * is_ordinary)
        if size > self.text.left:
            raise TooLarge(Text("files.much-text", n=MOST_ZIPPED_TEXT_MB))
        self.text.add(size)

    def count_other_json(self, data: bytes) -> None:
        """Count what `admit_text` let pass for a game, before it is searched for links."""
        self.text.add(min(len(data), _ORDINARY_SIZE))

    def admit_game(self, moves: int, position: object, zipped: bool) -> None:
        """Count a game before it is replayed, with the position that it starts in, if any.

        Raises `TooLarge`.
        """
        if zipped and moves > LONGEST_ZIPPED_GAME:
            raise TooLarge(Text("files.long-game", n=LONGEST_ZIPPED_GAME))
        self._moves.add(moves)
        if zipped:
            self._zipped_moves.add(moves)
            self._spare_moves.add(
                len(position) // _LETTERS_PER_MOVE if isinstance(position, str) else 0
            )

    def count_replay(self, moves: int, game: Game | None) -> None:
        """Count a zipped game after its replay. One that failed is None."""
        cards = len(game.position_at(0).deck) - len(game.position.deck) if game else 0
        self._spare_moves.add(max(0, moves - _MOVES_PER_CARD * (cards + 2)))
