"""The search of one turn of the Emperor's challenge, with both trees kept to the blueprints.

That leaves a dozen ways to play a turn, so it learns from many more games and looks further ahead.
"""

from ...engine.legal import legal_moves, may_place
from ...engine.moves import DONE, Move, Verb
from ...engine.position import Phase, Position
from ...engine.tiles import FLOWER, FRUIT, WOOD
from ...engine.turn import after
from ..search.batching import Task
from ..search.turn import ORDER, Moves, Reached, TurnSearch, useful_moves
from ..value.features import Features
from .features import LAYOUT, count_deck, final_value, tree_pair, turn_end_features

#: The name of this search's network, of its forecasts, and of the mode that trains them.
BLUEPRINTS = "blueprints"


class BlueprintSearch(TurnSearch):
    """The search of a turn in a position for which `follows_blueprints` is true."""

    network, layout, speed = BLUEPRINTS, LAYOUT, 5

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._deck = count_deck(position.deck)

    def features(self, position: Position) -> Features:
        return turn_end_features(position, self._deck)

    final_value = staticmethod(final_value)

    def _continuations(self, position: Position, moves: Moves) -> Task[list[Reached]]:
        yield from ()  # the blueprints choose these, so there is nothing to evaluate
        return [((*moves, move), after(position, move)) for move in _choices(position, moves)]


def _choices(position: Position, moves: Moves) -> list[Move] | Moves:
    if position.phase is Phase.PLACE:
        return _placements(position, moves)
    if position.phase is Phase.DISCARD:
        return _discards(position, moves)
    if position.phase is Phase.ACTION:
        return [move for move in legal_moves(position) if move.verb is not Verb.PRUNE]
    return useful_moves(position, moves)


def _placements(position: Position, moves: Moves) -> list[Move]:
    """A tile that the goals need is never held back while there is a symbol for it."""
    player, symbols = position.player, position.symbols
    fits = tree_pair(player).active
    last = moves[-1].kind if moves and moves[-1].verb is Verb.PLACE else None
    found, may_stop = [], True
    for kind in ORDER[ORDER.index(last or WOOD) :]:
        if not may_place(kind, player.hand, symbols):
            continue
        following = [fit.following[kind.order] for fit in fits]
        found += [move for move in dict.fromkeys(following) if move]
        # A flower may be of more use on the other tree.
        if kind is not FLOWER and all(following) and all(s.missing[kind.order] for s in fits):
            if symbols[kind.order]:
                return found
            may_stop = False
    return [*found, DONE] if may_stop else found


def _discards(position: Position, moves: Moves) -> list[Move] | Moves:
    """The tiles to discard. Wood and leaves are scarce, so those that the goals need go last."""
    hand, missing = position.player.hand, tree_pair(position.player).missing
    spare = [
        move
        for move in legal_moves(position)
        if move.kind
        and (move.kind in (FLOWER, FRUIT) or hand[move.kind.order] > missing[move.kind.order])
    ]
    if not spare:
        return legal_moves(position)
    in_order = useful_moves(position, moves)
    return [move for move in spare if move in in_order] or spare[:1]
