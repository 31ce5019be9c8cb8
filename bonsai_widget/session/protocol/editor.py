"""The parts of the table editor's view."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...engine.grid import Cell
from .texts import Said

EditorPart: TypeAlias = Literal["tree", "hand", "cards", "claims", "goals", "market", "turn"]


class StateChange(TypedDict):
    """A change to the state of the draft. Only the fields that are given change."""

    mover: NotRequired[int]
    round: NotRequired[int]
    turnsLeft: NotRequired[int]
    activePot: NotRequired[int]
    finished: NotRequired[bool]
    tokonoma: NotRequired[bool]


class TileFault(TypedDict):
    cell: Cell
    why: Said


class ProblemView(TypedDict):
    text: Said
    part: EditorPart
    seat: int | None
    pot: int | None
    #: False for a problem that matters only for playing on, or for a hint.
    affectsScore: bool


class CardStock(TypedDict):
    """The copies of one card."""

    card: str
    #: The copies that the player on show holds.
    held: int
    #: The copies in the deck.
    left: int
    #: The copies that are not held, in the market or discarded. Below 0 if too many are.
    spare: int
    discarded: int


class DraftView(TypedDict):
    """What has been entered, where the `Table` doesn't say it."""

    id: str
    text: str
    #: Whether the browser should keep it.
    edited: bool
    blank: bool
    #: The players' names, as typed.
    names: list[str]
    level: str | None
    tokonoma: bool
    finished: bool
    midTurn: bool
    #: The turns still to play, or None while cards are left.
    turnsLeft: int | None
    activePot: int
    stock: list[CardStock]
    #: Whether the deck is simply all the cards that lie nowhere else.
    deckIsRest: bool
    #: Whether a game would deal the market, as nothing has been said of it.
    undealt: bool
    #: How many cards a move has turned up, which have yet to be chosen.
    unnamed: int
    #: The card that stands in for the one that a solo move has discarded from the deck.
    guessedDiscard: str | None
    #: Whether a link to it leads to the editor and the score, and not to a game.
    forScoring: bool
    opensAtScore: bool
    #: Claims that the trees don't meet, which is allowed.
    notes: list[ProblemView]
    #: The goal colours on offer. None in a scenario, which has its own.
    goalChoices: Sequence[str] | None
    goalsInPlay: Sequence[str]
    goalsChosen: bool
    renounced: Sequence[str]
