"""Which moves a position allows."""

from functools import lru_cache
from itertools import compress

from . import moves
from .cards import SLOT_CHOICES
from .goals import Goal
from .moves import CHOOSE, CLAIM, CULTIVATE, DISCARD, DONE, MEDITATE, RENOUNCE, Move
from .position import Phase, Player, Position
from .pruning import prunable
from .tiles import ANY, FLOWER, KINDS, LEAF, Counts, Kind, added
from .tree import Tree

_ACTION, _SLOT_TILE, _MASTER_TILE, _PLACE, _GOALS, _DISCARD, _ = Phase
_ALL_ACTIONS = (*MEDITATE, CULTIVATE)
_FINISH = (DONE,)
_SLOT_CHOICES = tuple(CHOOSE[kind.order] for kind in SLOT_CHOICES)


def legal_moves(position: Position) -> tuple[Move, ...]:
    phase = position.phase
    player = position.players[position.seat]
    if phase is _ACTION:
        return _actions(position, player)
    if phase is _PLACE:
        return _placements(position, player)
    if phase is _DISCARD:
        return tuple(compress(DISCARD, player.hand))
    if phase is _SLOT_TILE:
        return _SLOT_CHOICES
    if phase is _MASTER_TILE:
        return CHOOSE
    if phase is _GOALS:
        return tuple([m for g in goals_due(position, player) for m in (CLAIM[g], RENOUNCE[g])])
    return ()


def goals_due(position: Position, player: Player) -> list[Goal]:
    """The goals that the player must now claim or renounce."""
    met = player.trees[player.pot].goals_met()
    if met.isdisjoint(position.goals):
        return []
    return [goal for goal in position.goals if goal in met and player.is_open(goal)]


def larger_goals(position: Position, goal: Goal) -> list[Goal]:
    """The goals that the player to move could wait for in place of this one, smallest first."""
    return [
        other
        for other in sorted(position.goals, key=lambda one: one.points)
        if other.colour is goal.colour
        and other.points > goal.points
        and position.player.is_open(other)
    ]


def spend(symbols: Counts, kind: Kind) -> Counts:
    """A tile uses a symbol of its own kind if one is left, else the any-kind symbol."""
    return added(symbols, kind.order if symbols[kind.order] else ANY, -1)


def may_place(kind: Kind, hand: Counts, symbols: Counts) -> bool:
    """Whether the player has both a tile of that kind and a symbol for it."""
    return bool(hand[kind.order] and (symbols[kind.order] or symbols[ANY]))


def can_flower(tree: Tree, hand: Counts, symbols: Counts) -> bool:
    """Whether some run of placements gets a flower placed."""
    if not may_place(FLOWER, hand, symbols):
        return False
    if tree.room_for(FLOWER):
        return True
    if not (may_place(LEAF, hand, symbols) and may_place(FLOWER, hand, spend(symbols, LEAF))):
        return False
    # Only one leaf need be tried: any cell that takes wood also takes the leaf for the flower.
    return bool(tree.frame.around(tree.wood_room) & tree.empty)


@lru_cache(maxsize=256)
def _prunings(tree: Tree) -> tuple[Move, ...]:
    return tuple(map(moves.prune, prunable(tree)))


def _actions(position: Position, player: Player) -> tuple[Move, ...]:
    tree = player.trees[player.pot]
    actions = _ALL_ACTIONS
    if not all(position.market):
        actions = (*compress(MEDITATE, position.market), CULTIVATE)
    if position.mode.must_flower and not can_flower(tree, player.hand, player.symbols):
        actions = actions[:-1]
    if not tree.wood_room:
        actions = _prunings(tree) + actions
    return actions


def _placements(position: Position, player: Player) -> tuple[Move, ...]:
    tree, hand, symbols = player.trees[player.pot], player.hand, position.symbols
    if position.owes_flower:
        return _towards_flower(tree, hand, symbols)
    found: tuple[Move, ...] = ()
    for kind in compress(KINDS, hand):
        if symbols[ANY] or symbols[kind.order]:
            found += tree.placements(kind)
    return found + _FINISH


def _towards_flower(tree: Tree, hand: Counts, symbols: Counts) -> tuple[Move, ...]:
    """The placements that leave a way to the flower that this Cultivate must place."""
    found: list[Move] = []
    for kind in KINDS:
        if not may_place(kind, hand, symbols):
            continue
        left = added(hand, kind.order, -1), spend(symbols, kind)
        found += [
            moves.place(kind, cell)
            for cell in tree.cells_for(kind)
            if kind is FLOWER or can_flower(tree.grown(kind, cell), *left)
        ]
    return tuple(found)
