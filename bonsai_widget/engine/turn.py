"""What a move does: the step from one position to the next.

Each function below `after` fills in the fresh copies that it is given, then hands on to the next
step of the turn, until one needs a decision.
"""

from collections.abc import Callable

from .cards import CHOICE_SLOT, GROWTH, HELPER, MASTER, SLOT_TILES, TOOL, TOOL_ROOM, Card
from .legal import goals_due, spend
from .moves import Move, Verb
from .position import Claim, Phase, Player, Position
from .pruning import cut, withering
from .tiles import FLOWER, Counts, Kind, added
from .tree import Tree

_ACTION, _SLOT_TILE, _MASTER_TILE, _PLACE, _GOALS, _DISCARD, _OVER = Phase
_HELPER_SYMBOLS = (0, 0, 0, 0, 1)


def after(position: Position, move: Move) -> Position:
    """The position after a move, which must be one of `legal_moves(position)`."""
    position = position.copy()
    players = [*position.players]
    player = players[position.seat] = players[position.seat].copy()
    position.players = tuple(players)
    _EFFECTS[move.verb](position, player, move)
    return position


def solo_discard(slot: int) -> int:
    """The slot that a solo turn also empties, after taking `slot` (0 for a Cultivate).

    Slot 0 is the top of the deck.
    """
    return slot - 1 if slot else 4


def action_symbols(position: Position) -> Counts:
    """The symbols with which this turn's placing began. Empty if its card is not a helper."""
    player = position.player
    if not position.slot:
        return player.symbols
    return _helper_symbols(player.cards[-1]) if player.cards else ()


def _helper_symbols(card: Card) -> Counts:
    return added(_HELPER_SYMBOLS, card.tiles[0].order) if card.family is HELPER else ()


def withered(player: Player) -> Player:
    """The player after a hot summer's removal."""
    player = player.copy()
    player.trees = tuple(tree.without(withering(tree)) for tree in player.trees)
    return player


def _prune(_position: Position, player: Player, move: Move) -> None:
    assert move.cell
    _replant(player, player.tree.without(cut(player.tree, move.cell)))


def _meditate(position: Position, player: Player, move: Move) -> None:
    slot = move.slot
    assert slot
    market = [*position.market]
    card, market[slot - 1] = market[slot - 1], None
    assert card
    position.market = tuple(market)
    position.slot = slot
    player.cards += (card,)
    if slot == CHOICE_SLOT:
        position.phase = _SLOT_TILE
    else:
        _take(player, SLOT_TILES[slot - 1])
        _card_acts(position, player)


def _choose(position: Position, player: Player, move: Move) -> None:
    assert move.kind
    player.hand = added(player.hand, move.kind.order)
    if position.phase is _SLOT_TILE:
        _card_acts(position, player)
    else:
        _end_action(position, player)


def _card_acts(position: Position, player: Player) -> None:
    card = player.cards[-1]
    family = card.family
    if family is HELPER:
        position.symbols = _helper_symbols(card)
        position.phase = _PLACE
        return
    if family is MASTER:
        if not card.tiles:
            position.phase = _MASTER_TILE
            return
        _take(player, card.tiles)
    lay_out(player, card)
    _end_action(position, player)


def lay_out(player: Player, card: Card) -> None:
    """Give a fresh copy of a player what a card does for the rest of the game, if anything."""
    if card.family is GROWTH:
        player.symbols = added(player.symbols, card.tiles[0].order)
    elif card.family is TOOL:
        player.limit += TOOL_ROOM


def _take(player: Player, tiles: tuple[Kind, ...]) -> None:
    hand = [*player.hand]
    for kind in tiles:
        hand[kind.order] += 1
    player.hand = tuple(hand)


def _cultivate(position: Position, player: Player, _move: Move) -> None:
    position.symbols = player.symbols
    position.owes_flower = position.mode.must_flower
    position.phase = _PLACE


def _place(position: Position, player: Player, move: Move) -> None:
    kind, cell = move.kind, move.cell
    assert kind
    assert cell
    _replant(player, player.trees[player.pot].grown(kind, cell))
    player.hand = added(player.hand, kind.order, -1)
    position.symbols = spend(position.symbols, kind)
    if kind is FLOWER:
        position.owes_flower = False


def _replant(player: Player, tree: Tree) -> None:
    trees = [*player.trees]
    trees[player.pot] = tree
    player.trees = tuple(trees)


def _done(position: Position, player: Player, _move: Move) -> None:
    position.symbols = ()
    _end_action(position, player)


def _end_action(position: Position, player: Player) -> None:
    if position.mode.solo:
        _discard_card(position)
    if position.slot:
        _close_gap(position, position.slot)
    _test_goals(position, player)


def _discard_card(position: Position) -> None:
    slot = solo_discard(position.slot)
    if slot == 0:
        position.discards += position.deck[:1]
        position.deck = position.deck[1:]
    else:
        if card := position.market[slot - 1]:
            position.discards += (card,)
        _close_gap(position, slot)


def _close_gap(position: Position, slot: int) -> None:
    """The cards left of a slot slide onto it, and the deck's top card, if any, enters slot 1."""
    deck = position.deck
    market = [deck[0] if deck else None, *position.market]
    del market[slot]
    position.market = tuple(market)
    position.deck = deck[1:]
    if not position.deck and position.turns_left is None:
        position.turns_left = 1 + len(position.players)


def _claim(position: Position, player: Player, move: Move) -> None:
    assert move.goal
    player.claims += (Claim(move.goal, player.pot),)
    position.goals = tuple(goal for goal in position.goals if goal is not move.goal)
    _test_goals(position, player)


def _renounce(position: Position, player: Player, move: Move) -> None:
    assert move.goal
    player.renounced += (move.goal,)
    _test_goals(position, player)


def _test_goals(position: Position, player: Player) -> None:
    if player.trees[player.pot].goals_met() and goals_due(position, player):
        position.phase = _GOALS
        return
    if not position.slot:
        player.pot = (player.pot + 1) % len(player.trees)
    _test_limit(position, player)


def _discard(position: Position, player: Player, move: Move) -> None:
    assert move.kind
    player.hand = added(player.hand, move.kind.order, -1)
    _test_limit(position, player)


def _test_limit(position: Position, player: Player) -> None:
    if sum(player.hand) > player.limit:
        position.phase = _DISCARD
        return
    position.turn += 1
    position.slot = 0
    if position.turns_left is not None:
        position.turns_left -= 1
    if position.turns_left == 0:
        position.phase = _OVER
        if position.mode.withers:
            position.players = tuple(map(withered, position.players))
    else:
        position.phase = _ACTION
        position.seat = (position.seat + 1) % len(position.players)


_EFFECTS: dict[Verb, Callable[[Position, Player, Move], None]] = {
    Verb.PRUNE: _prune,
    Verb.MEDITATE: _meditate,
    Verb.CULTIVATE: _cultivate,
    Verb.CHOOSE: _choose,
    Verb.PLACE: _place,
    Verb.DONE: _done,
    Verb.CLAIM: _claim,
    Verb.RENOUNCE: _renounce,
    Verb.DISCARD: _discard,
}
