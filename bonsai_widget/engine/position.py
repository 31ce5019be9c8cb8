"""A position: all that is on the table at one moment.

A position is a value: nothing changes one that has been handed out. `turn.after` fills in a fresh
copy. The classes are not frozen because that would make each copy several times slower.
"""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import SEISHI_LIMIT, SEISHI_SYMBOLS, Card
from .goals import Goal
from .modes import Mode
from .parsing.spelling import Name
from .tiles import Counts
from .tree import Tree

# Every move makes two copies, and setting an empty object's fields is twice as fast as `__init__`.
_blank = object.__new__


class Phase(Name):
    """What the player to move must decide."""

    ACTION = "action"
    SLOT_TILE = "slot-tile"
    MASTER_TILE = "master-tile"
    PLACE = "place"
    GOALS = "goals"
    DISCARD = "discard"
    OVER = "over"


class Claim(NamedTuple):
    goal: Goal
    pot: int


@dataclass(slots=True, unsafe_hash=True)
class Player:
    trees: tuple[Tree, ...]
    hand: Counts
    #: The active pot.
    pot: int = 0
    cards: tuple[Card, ...] = ()
    limit: int = SEISHI_LIMIT
    #: What one Cultivate may place.
    symbols: Counts = SEISHI_SYMBOLS
    claims: tuple[Claim, ...] = ()
    renounced: tuple[Goal, ...] = ()

    @property
    def tree(self) -> Tree:
        """The tree in the active pot."""
        return self.trees[self.pot]

    def is_open(self, goal: Goal) -> bool:
        """Whether this player has neither renounced the goal nor claimed its colour."""
        for claim in self.claims:
            if claim.goal.colour is goal.colour:
                return False
        return goal not in self.renounced

    def copy(self) -> "Player":
        player = _blank(Player)
        player.trees = self.trees
        player.hand = self.hand
        player.pot = self.pot
        player.cards = self.cards
        player.limit = self.limit
        player.symbols = self.symbols
        player.claims = self.claims
        player.renounced = self.renounced
        return player


@dataclass(slots=True, unsafe_hash=True)
class Position:
    mode: Mode
    players: tuple[Player, ...]
    #: The deck, top card first. No player may know its order.
    deck: tuple[Card, ...]
    market: tuple[Card | None, ...]
    #: The goal tiles that nobody has claimed.
    goals: tuple[Goal, ...]
    seat: int = 0
    phase: Phase = Phase.ACTION
    #: How many turns have been finished.
    turn: int = 0
    #: The turns still to finish, this one included. None until the deck is spent.
    turns_left: int | None = None
    #: The slot that this turn's card came from; 0 before the action, and in a Cultivate.
    slot: int = 0
    #: The symbols not yet used, while tiles are being placed.
    symbols: Counts = ()
    owes_flower: bool = False
    #: The cards that a solo game has discarded.
    discards: tuple[Card, ...] = ()

    @property
    def player(self) -> Player:
        """The player to move."""
        return self.players[self.seat]

    @property
    def is_last_turn(self) -> bool:
        """Whether the player to move will have no other turn."""
        return self.turns_left is not None and self.turns_left <= len(self.players)

    @property
    def round(self) -> int:
        """The round, from 1. A finished game stays in the round of its last turn."""
        return (self.turn - (self.phase is Phase.OVER)) // len(self.players) + 1

    @property
    def is_slot_open(self) -> bool:
        """Whether a card has been taken, and the market has not yet closed up."""
        return bool(self.slot) and self.phase in (Phase.SLOT_TILE, Phase.MASTER_TILE, Phase.PLACE)

    def cards(self) -> list[Card]:
        """Every card, wherever it lies."""
        held = [card for player in self.players for card in player.cards]
        return [*held, *filter(None, self.market), *self.discards, *self.deck]

    def copy(self) -> "Position":
        position = _blank(Position)
        position.mode = self.mode
        position.players = self.players
        position.deck = self.deck
        position.market = self.market
        position.goals = self.goals
        position.seat = self.seat
        position.phase = self.phase
        position.turn = self.turn
        position.turns_left = self.turns_left
        position.slot = self.slot
        position.symbols = self.symbols
        position.owes_flower = self.owes_flower
        position.discards = self.discards
        return position
