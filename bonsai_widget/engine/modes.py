"""The ways to play, as data: the rule switches, a game for several, and the solo levels."""

from dataclasses import dataclass
from functools import lru_cache

from .cards import Card, full_deck
from .goals import Goal
from .parsing.spelling import Name
from .tiles import Counts


class Level(Name):
    SEITO = "seito"
    GAKUSEI = "gakusei"
    SENMON = "senmon"
    SENSEI = "sensei"
    YUSHA = "yusha"


@dataclass(frozen=True, slots=True)
class Mode:
    """Rule switches, and what a solo win takes besides one goal of each colour on the table."""

    solo: bool = True
    #: The goals on the table, where they are not drawn.
    goals: tuple[Goal, ...] = ()
    pots: int = 1
    must_flower: bool = False
    withers: bool = False
    points: int = 0
    large_goals: int = 0
    parchments: int = 0
    #: How many goals the pots must hold, in either order.
    split: tuple[int, ...] = ()
    #: A solo player's starting tiles.
    hand: Counts = (1, 1, 0, 0)
    #: The cards that don't have their usual number of copies.
    copies: tuple[tuple[Card, int], ...] = ()

    def cards(self, players: int) -> tuple[Card, ...]:
        """Every card of a game, unshuffled."""
        if not self.copies:
            return full_deck(players)
        return _changed_deck(players, self.copies)


@lru_cache(maxsize=64)
def _changed_deck(players: int, changes: tuple[tuple[Card, int], ...]) -> tuple[Card, ...]:
    copies = {card: full_deck(players).count(card) for card in Card} | dict(changes)
    return tuple(card for card, count in copies.items() for _ in range(count))


RIVALS = Mode(solo=False)
DEFAULT_LEVEL = Level.GAKUSEI

LEVELS = {
    Level.SEITO: Mode(points=60),
    Level.GAKUSEI: Mode(points=80),
    Level.SENMON: Mode(points=100),
    Level.SENSEI: Mode(points=120),
    Level.YUSHA: Mode(points=140),
}
