"""All that a player can see of a game, as plain values."""

from . import scoring
from .cards import Card
from .goals import Goal
from .parsing.values import read_index
from .position import Phase, Player, Position
from .positions import keywords as position_keywords
from .positions import text as position_text
from .seats import Seat
from .setup import Setup
from .tiles import KINDS, SYMBOLS
from .tree import Tree

_OVER = Phase.OVER


class Readers:
    """The part of `Game` that reads its position, and changes nothing."""

    setup: Setup
    position: Position

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def seed(self) -> int | None:
        return self.setup.seed

    @property
    def to_move(self) -> int:
        return self.position.seat

    @property
    def phase(self) -> Phase:
        """What the player to move must decide."""
        return self.position.phase

    @property
    def round(self) -> int:
        """The round, from 1. In a round, each player has one turn."""
        return self.position.round

    @property
    def turns_left(self) -> int | None:
        """All players' turns still to finish, this one included. None while cards are left."""
        return self.position.turns_left

    @property
    def slot_taken(self) -> int | None:
        """The slot that this turn's card came from, if one has been taken."""
        return self.position.slot or None

    @property
    def symbols_left(self) -> dict[str, int]:
        """The symbols not yet used while tiles are being placed. At other times all are 0."""
        return dict.fromkeys(SYMBOLS, 0) | dict(zip(SYMBOLS, self.position.symbols, strict=False))

    @property
    def owes_flower(self) -> bool:
        """Whether this Cultivate must still place a flower."""
        return self.position.owes_flower

    @property
    def is_over(self) -> bool:
        return self.position.phase is _OVER

    @property
    def winner(self) -> int | None:
        """The winner's seat. None until the end, and for a lost solo game."""
        return scoring.winner(self.position)

    @property
    def market(self) -> list[Card | None]:
        return list(self.position.market)

    @property
    def goals(self) -> list[Goal]:
        """The goal tiles still on the table."""
        return list(self.position.goals)

    @property
    def cards_left(self) -> int:
        return len(self.position.deck)

    @property
    def unseen_cards(self) -> list[Card]:
        """Which cards the deck holds, sorted by name."""
        return sorted(self.position.deck)

    @property
    def discards(self) -> list[Card]:
        """The cards that a solo game has discarded, the earliest first."""
        return list(self.position.discards)

    def _player(self, seat: int) -> Player:
        return self.position.players[read_index(seat, "seat", len(self.seats) - 1)]

    def hand(self, seat: int = 0) -> dict[str, int]:
        return dict(zip(KINDS, self._player(seat).hand, strict=True))

    def hand_limit(self, seat: int = 0) -> int:
        return self._player(seat).limit

    def symbols(self, seat: int = 0) -> dict[str, int]:
        """What one Cultivate may place: a count for each kind, and for "any"."""
        return dict(zip(SYMBOLS, self._player(seat).symbols, strict=True))

    def cards(self, seat: int = 0) -> list[Card]:
        """A player's cards, in the order taken, face-down ones included."""
        return list(self._player(seat).cards)

    def claimed(self, seat: int = 0, pot: int | None = None) -> list[Goal]:
        """A player's goals, or those that one pot has earned."""
        player = self._player(seat)
        pot = None if pot is None else read_index(pot, "pot", len(player.trees) - 1)
        return [claim.goal for claim in player.claims if pot in (None, claim.pot)]

    def renounced(self, seat: int = 0) -> list[Goal]:
        return list(self._player(seat).renounced)

    def active_pot(self, seat: int = 0) -> int:
        return self._player(seat).pot

    def tree(self, seat: int = 0, pot: int = 0) -> Tree:
        trees = self._player(seat).trees
        return trees[read_index(pot, "pot", len(trees) - 1)]

    def score(self, seat: int = 0) -> scoring.Score:
        """The score as things stand. A hot summer takes its tiles only when the game ends."""
        return scoring.score(self._player(seat))

    def conditions(self) -> list[scoring.Condition]:
        """What a solo win takes, and whether each is met."""
        return scoring.conditions(self.position)

    def position_text(self) -> str:
        """The position as one line, for `from_position`. It never gives the deck's order."""
        return position_text.write(position_keywords.keywords(self.setup, self.position))
