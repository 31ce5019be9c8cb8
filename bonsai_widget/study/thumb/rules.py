"""The rules of thumb. Each gives the moves that it asks for in place of one that breaks it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.cards import SLOT_TILES, Card
from ...engine.goals import Goal
from ...engine.legal import larger_goals, legal_moves, may_place, spend
from ...engine.moves import CLAIM, CULTIVATE, Move, Verb
from ...engine.position import Position
from ...engine.tiles import KINDS, added
from ...engine.tree import Tree
from ...engine.turn import after

# The catalogues' "thumb.RULE" give these figures in words.
_ENOUGH_TILES, _FIRST_RICH_SLOT, _EARLY = 3, 3, 8
_TILE_PARCHMENTS = {Card.read(f"parchment-{kind}") for kind in KINDS}


class Rule(NamedTuple):
    name: str
    #: The moves that the rule asks for in place of a move. There are none if the move keeps it.
    instead: Callable[[Position, Move], Sequence[Move]]
    #: The kinds of mistake that breaking it can explain.
    kinds: tuple[str, ...]

    def is_broken(self, position: Position, moves: Sequence[Move]) -> bool:
        """Whether any of a turn's moves breaks the rule."""
        for move in moves:
            if self.instead(position, move):
                return True
            position = after(position, move)
        return False


def _placeable(position: Position) -> int:
    """How many tiles of the hand a Cultivate has symbols for."""
    hand, symbols = position.player.hand, position.player.symbols
    for kind in KINDS:
        while may_place(kind, hand, symbols):
            hand, symbols = added(hand, kind.order, -1), spend(symbols, kind)
    return sum(position.player.hand) - sum(hand)


def _rich_slots(position: Position) -> list[Move]:
    return [move for move in legal_moves(position) if (move.slot or 0) >= _FIRST_RICH_SLOT]


def _cultivating(position: Position) -> list[Move]:
    return [CULTIVATE] if CULTIVATE in legal_moves(position) else []


def _gather_first(position: Position, move: Move) -> Sequence[Move]:
    is_early = move == CULTIVATE and position.deck and _placeable(position) < _ENOUGH_TILES
    return _rich_slots(position) if is_early else []


def _has_room(position: Position) -> bool:
    """Whether the hand can hold the tiles of slot 3 or 4."""
    return position.player.limit - sum(position.player.hand) >= len(SLOT_TILES[-1])


def _empty_the_hand(position: Position, move: Move) -> Sequence[Move]:
    is_full = move.slot and position.deck and not _has_room(position)
    return _cultivating(position) if is_full and _placeable(position) >= _ENOUGH_TILES else []


def _take_tiles(position: Position, move: Move) -> Sequence[Move]:
    if not move.slot or move.slot >= _FIRST_RICH_SLOT or position.is_last_turn:
        return []
    return _rich_slots(position) if _has_room(position) else []


def _take_parchments(position: Position, move: Move) -> Sequence[Move]:
    if not move.slot or position.market[move.slot - 1] in _TILE_PARCHMENTS:
        return []
    offers = zip(position.market, range(1, len(position.market) + 1), strict=True)
    slots = [slot for card, slot in offers if card in _TILE_PARCHMENTS]
    return [one for one in _rich_slots(position) if one.slot in slots]


def _finish_by_placing(position: Position, move: Move) -> Sequence[Move]:
    is_wasteful = move.slot and position.is_last_turn and _placeable(position) >= _ENOUGH_TILES
    return _cultivating(position) if is_wasteful else []


def _better_cells(position: Position, move: Move, merit: Callable[[Tree], int]) -> list[Move]:
    """The best cells for the same tile, unless the move's own is one of them."""
    if move.verb is not Verb.PLACE:
        return []
    merits = {
        one: merit(position.player.tree.grown(one.kind, one.cell))
        for one in legal_moves(position)
        if one.kind and one.cell and one.kind is move.kind
    }
    most = max(merits.values())
    return [one for one in merits if merits[one] == most > merits[move]]


def _keep_wood_open(position: Position, move: Move) -> Sequence[Move]:
    if position.is_last_turn:
        return []
    return _better_cells(position, move, lambda tree: bool(tree.wood_room))


def _grow_to_goals(position: Position, move: Move) -> Sequence[Move]:
    goals = [goal for goal in position.goals if position.player.is_open(goal)]
    return _better_cells(
        position, move, lambda tree: sum(min(tree.progress(goal), goal.need) for goal in goals)
    )


def _tiles_short(position: Position, goal: Goal) -> int | None:
    """How far the tree is from the next larger goal, or None if none is open."""
    tree = position.player.tree
    gaps = (max(one.need - tree.progress(one), 0) for one in larger_goals(position, goal))
    return min(gaps, default=None)


def _claim_late(position: Position, move: Move) -> Sequence[Move]:
    if not move.goal or move.verb is not Verb.RENOUNCE:
        return []
    short = _tiles_short(position, move.goal)
    is_hopeless = short is None or (short > 1 and len(position.deck) < _EARLY)
    return [CLAIM[move.goal]] if is_hopeless else []


_ACTIONS = ("card-choice", "cultivated-early", "cultivated-late", "wasted-tiles", "left-to-rival")
_PLACING = ("shut-in", "points-missed", "away-from-goal", "little-room", "tiles-placed", "cells")
_EITHER = ("goal-missed", "missed-win")

#: A turn that breaks several is put down to the first.
RULES = (
    Rule("gather-first", _gather_first, (*_ACTIONS, *_EITHER, "points-missed")),
    Rule("finish-by-placing", _finish_by_placing, _ACTIONS + _EITHER),
    Rule("empty-the-hand", _empty_the_hand, _ACTIONS + _EITHER),
    Rule("take-tiles", _take_tiles, _ACTIONS + _EITHER),
    Rule("take-parchments", _take_parchments, _ACTIONS),
    Rule("keep-wood-open", _keep_wood_open, _PLACING),
    Rule("grow-to-goals", _grow_to_goals, _PLACING + _EITHER),
    Rule("claim-late", _claim_late, ("renounced-late", "missed-win")),
)
