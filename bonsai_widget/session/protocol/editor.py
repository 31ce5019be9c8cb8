"""The table editor's actions, and the parts of its view.

An edit of a tree, a hand, cards or claims is for the player and the pot on show.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...engine.grid import Cell
from .texts import Said

EditorPart: TypeAlias = Literal["tree", "hand", "cards", "claims", "goals", "market", "turn"]


class PlainEdit(TypedDict):
    do: Literal["clear", "new-table", "deal-market", "restart-turn", "follow-hint", "open-editor"]


class Edit(TypedDict):
    do: Literal["edit"]
    #: None removes the cell's tile.
    kind: str | None
    q: int
    r: int


class ShowPot(TypedDict):
    do: Literal["show-pot"]
    seat: int
    pot: int


class SetPlayers(TypedDict):
    do: Literal["set-players"]
    count: int


class RemovePlayer(TypedDict):
    do: Literal["remove-player"]
    seat: int


class SetName(TypedDict):
    do: Literal["set-name"]
    seat: int
    name: str


class SetRules(TypedDict):
    do: Literal["set-rules"]
    level: str | None
    scenario: str | None


class SetState(TypedDict):
    """Only the fields that are given change."""

    do: Literal["set-state"]
    mover: NotRequired[int]
    round: NotRequired[int]
    turnsLeft: NotRequired[int]
    activePot: NotRequired[int]
    finished: NotRequired[bool]
    tokonoma: NotRequired[bool]


class CountPiece(TypedDict):
    """One more or one fewer: of a kind in the hand, of a card held, or of a card in the deck."""

    do: Literal["count-tile", "count-card", "count-card-left"]
    piece: str
    more: bool


class ToggleGoal(TypedDict):
    do: Literal["toggle-claim", "toggle-renounced"]
    goal: str


class LayGoals(TypedDict):
    do: Literal["lay-goals"]
    goals: list[str]
    laid: bool


class SetSlot(TypedDict):
    do: Literal["set-slot"]
    #: From 0.
    index: int
    card: str | None


class SetDeckSize(TypedDict):
    do: Literal["set-deck-size"]
    #: None leaves all the cards that lie nowhere else.
    size: int | None


class Paste(TypedDict):
    do: Literal["paste"]
    #: A position, a tree or a saved game.
    text: str
    #: By seat, for a table that the browser has kept.
    names: NotRequired[list[str]]


class PlayFromHere(TypedDict):
    do: Literal["play-from-here"]
    #: By seat: a bot's level, or empty for a person.
    bots: list[str]


EditorAction: TypeAlias = (
    PlainEdit | Edit | ShowPot | SetPlayers | RemovePlayer | SetName | SetRules | SetState
) | (CountPiece | ToggleGoal | LayGoals | SetSlot | SetDeckSize | Paste | PlayFromHere)


class TileFault(TypedDict):
    cell: Cell
    why: Said


class ProblemView(TypedDict):
    text: Said
    part: EditorPart
    seat: int | None
    pot: int | None
    #: The others matter only to someone who wants to play on, or a hint.
    affectsScore: bool


class CardStock(TypedDict):
    """The copies of one card."""

    card: str
    #: By the player on show.
    held: int
    #: In the deck.
    left: int
    #: Neither held, in the market nor discarded. Below 0 if too many are.
    spare: int
    discarded: int


class DraftView(TypedDict):
    """What has been entered, where the `Table` doesn't say it."""

    id: str
    text: str
    #: Whether the browser should keep it.
    edited: bool
    blank: bool
    #: As typed.
    names: list[str]
    level: str | None
    tokonoma: bool
    finished: bool
    midTurn: bool
    #: None while cards are left.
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
    #: Claims that the trees don't meet. They stop nothing.
    notes: list[ProblemView]
    #: None in a scenario, which has its own.
    goalChoices: Sequence[str] | None
    goalsInPlay: Sequence[str]
    goalsChosen: bool
    renounced: Sequence[str]
