"""Which moves a position allows."""

from . import moves
from .cards import SLOT_CHOICES
from .goals import Goal
from .moves import CHOOSE, CLAIM, CULTIVATE, DISCARD, DONE, MEDITATE, RENOUNCE, Move
from .position import Player, Position, Step
from .pruning import prunable
from .tiles import ANY, FLOWER, KINDS, LEAF, Counts, Kind, added
from .tree import Tree

_ACTION, _SLOT_TILE, _MASTER_TILE, _PLACE, _GOALS, _DISCARD, _ = Step
_ALL_ACTIONS = (*MEDITATE, CULTIVATE)
_SLOT_CHOICES = tuple(CHOOSE[kind.order] for kind in SLOT_CHOICES)


def legal_moves(position: Position) -> tuple[Move, ...]:
    step = position.step
    player = position.players[position.seat]
    if step is _ACTION:
        return _actions(position, player)
    if step is _DISCARD:
        return tuple([move for move, held in zip(DISCARD, player.hand, strict=True) if held])
    if step is _PLACE:
        return _placements(position, player)
    if step is _SLOT_TILE:
        return _SLOT_CHOICES
    if step is _MASTER_TILE:
        return CHOOSE
    if step is _GOALS:
        return tuple([m for g in goals_due(position, player) for m in (CLAIM[g], RENOUNCE[g])])
    return ()


def goals_due(position: Position, player: Player) -> list[Goal]:
    """The goals that the player must now claim or renounce."""
    met = player.trees[player.pot].goals_met()
    return [goal for goal in position.goals if goal in met and player.is_open(goal)] if met else []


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
    # One leaf is as good as any longer run: where wood could lead on, a leaf could bear the flower.
    return bool(tree.frame.around(tree.sprouts) & ~(tree.filled | tree.frame.pot))


def _actions(position: Position, player: Player) -> tuple[Move, ...]:
    tree = player.trees[player.pot]
    actions = _ALL_ACTIONS
    if position.turns_left is not None:
        filled = [move for move, card in zip(MEDITATE, position.market, strict=True) if card]
        actions = (*filled, CULTIVATE)
    if position.mode.must_flower and not can_flower(tree, player.hand, player.symbols):
        actions = actions[:-1]
    if not tree.sprouts:
        actions = (*map(moves.prune, prunable(tree)), *actions)
    return actions


def _placements(position: Position, player: Player) -> tuple[Move, ...]:
    tree, hand, symbols = player.trees[player.pot], player.hand, position.symbols
    found: tuple[Move, ...] = ()
    for kind in KINDS:
        if not may_place(kind, hand, symbols):
            continue
        if position.owes_flower and kind is not FLOWER:
            left = added(hand, kind.order, -1), spend(symbols, kind)
            cells = [c for c in tree.cells_for(kind) if can_flower(tree.grown(kind, c), *left)]
            found += tuple(moves.place(kind, cell) for cell in cells)
        else:
            found += tree.placements(kind)
    return found if position.owes_flower else (*found, DONE)
