"""Why no game could stand in a position."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import gt
from typing import NamedTuple

from ...locales import Text
from ..cards import CHOICE_SLOT, MOST_TILES_IN_A_TURN, Card, full_deck
from ..errors import BadOption
from ..goals import Colour, Size
from ..grid import BUD, Cell
from ..legal import legal_moves
from ..position import Phase, Player, Position
from ..seats import MOST_PLAYERS
from ..setup import COLOURS_DRAWN, FEWEST_WITH_MEDIUM_GOALS, Setup
from ..tiles import FRUIT, KINDS, WOOD, Kind
from ..tree import Tree
from ..turn import action_symbols

#: One player's trees together, buds included. No game grows as many.
MOST_TILES = 200
#: No hand is ever larger: it is the limit with a scenario's 12 tools, and one turn's tiles.
LARGEST_HAND = 34


class Fault(NamedTuple):
    """One thing that is wrong, and where, if it is one player's or one tile's."""

    reason: Text
    seat: int | None = None
    pot: int | None = None
    cell: Cell | None = None


def faults(setup: Setup) -> list[Fault]:
    """The faults of the position in which a game starts."""
    position = setup.opening()
    found = [Fault(reason) for reason in (*_cards(setup, position), *_goals(setup, position))]
    for seat, player in enumerate(position.players):
        found += _trees(player, seat)
        found += [Fault(reason, seat) for reason in _player(setup, position, seat)]
    found += map(Fault, (*_ending(position), *_turn(setup, position), *_market(position)))
    if not found and position.phase is not Phase.OVER and not legal_moves(position):
        found.append(Fault(Text("position.no-move", phase=str(position.phase))))
    return found


def check(setup: Setup) -> Setup:
    """The set-up, if its position is possible. Raises `BadOption` with the first fault."""
    for reason, seat, pot, cell in faults(setup)[:1]:
        if cell:
            reason = Text("position.at-tile", cell="{},{}".format(*cell), why=reason)
        if pot:
            reason = Text("position.in-second-pot", why=reason)
        if seat is not None and len(setup.seats) > 1:
            reason = Text("position.of-player", n=seat + 1, why=reason)
        raise BadOption(reason)
    return setup


def _trees(player: Player, seat: int) -> Iterator[Fault]:
    if sum(tree.filled.bit_count() for tree in player.trees) > MOST_TILES:
        yield Fault(Text("position.too-many-tiles", n=MOST_TILES), seat)
        return
    for pot, tree in enumerate(player.trees):
        yield from (Fault(reason, seat, pot, cell) for cell, reason in tile_faults(tree).items())


def _cards(setup: Setup, position: Position) -> Iterator[Text]:
    copies = Counter(setup.cards)
    if setup.exercise:
        copies |= Counter(full_deck(MOST_PLAYERS))
    for card, used in Counter(position.cards()).items():
        if used > copies[card]:
            yield Text("position.card-too-many", card=str(card), got=used, most=copies[card])
    if position.discards and not position.mode.solo:
        yield Text("position.discards")


def _goals(setup: Setup, position: Position) -> Iterator[Text]:
    claimed = Counter(claim.goal for player in position.players for claim in player.claims)
    yield from (Text("position.claimed-twice", goal=g.label) for g, n in claimed.items() if n > 1)
    in_play = {*position.goals, *claimed}
    colours = {goal.colour for goal in in_play}
    if own := position.mode.goals:
        if in_play != set(own):
            yield Text("position.scenario-goals", goals=list(map(str, own)))
    elif setup.level and len(colours) != COLOURS_DRAWN:
        yield Text("option.solo-goals")
    elif not setup.exercise and (setup.level or len(position.players) > 1):
        if len(colours) > COLOURS_DRAWN:
            yield Text("position.colours", n=COLOURS_DRAWN, got=len(colours))
        if len(position.players) < FEWEST_WITH_MEDIUM_GOALS and any(
            goal.size is Size.MEDIUM for goal in in_play
        ):
            yield Text("position.medium-goals")


def _player(setup: Setup, position: Position, seat: int) -> Iterator[Text]:
    player = position.players[seat]
    claimed = {claim.goal for claim in player.claims}
    for colour, n in Counter(goal.colour for goal in sorted(claimed)).items():
        if n > 1:
            yield Text("position.colour-twice", colour=colour.label)
    for goal in player.renounced:
        if goal in claimed:
            yield Text("position.claimed-and-renounced", goal=goal.label)
        elif goal not in setup.goal_tiles:
            yield Text("refusal.goal-gone", goal=goal.label)

    mid_turn = seat == position.seat and position.phase not in (Phase.ACTION, Phase.OVER)
    most = LARGEST_HAND if setup.exercise else player.limit + MOST_TILES_IN_A_TURN * mid_turn
    if sum(player.hand) > most:
        yield Text("position.hand", n=most, got=sum(player.hand))
    # Any other goal may have been met by tiles that were pruned since, or withered.
    for goal, pot in () if setup.exercise else player.claims:
        if goal.colour is Colour.BROWN and player.trees[pot].count(WOOD) < goal.need:
            yield Text("refusal.goal-unmet", goal=goal.label, demand=goal.demand)


def _ending(position: Position) -> Iterator[Text]:
    left, over = position.turns_left, position.phase is Phase.OVER
    # The turn that empties the deck is followed by a last one for each player.
    most = len(position.players) + (position.phase in (Phase.GOALS, Phase.DISCARD))
    if position.deck:
        if over or left is not None:
            yield Text("position.ends-early")
    elif left is None or not (left == 0 if over else 1 <= left <= most):
        least, most = (0, 0) if over else (1, most)
        yield Text("option.range", name="turns_left", least=least, most=most, got=str(left))


def _turn(setup: Setup, position: Position) -> Iterator[Text]:
    phase, player, slot = position.phase, position.player, position.slot
    card = player.cards[-1] if player.cards and slot else None
    fits = {
        Phase.ACTION: not slot,
        Phase.SLOT_TILE: card and slot == CHOICE_SLOT,
        Phase.MASTER_TILE: card is Card.MASTER_ANY,
        Phase.PLACE: action_symbols(position),
        Phase.GOALS: True,
        Phase.DISCARD: sum(player.hand) > player.limit,
        Phase.OVER: not slot,
    }
    if not fits[phase]:
        yield Text(f"position.phase-{phase}")
    elif phase is not Phase.PLACE:
        if position.symbols:
            yield Text("position.symbols")
    elif not setup.exercise and any(map(gt, position.symbols, action_symbols(position))):
        yield Text("position.symbols")
    if position.owes_flower and (slot or phase is not Phase.PLACE or not position.mode.must_flower):
        yield Text("position.owes-flower")


def _market(position: Position) -> Iterator[Text]:
    filled = [card is not None for card in position.market]
    if position.mode.solo and not any(filled) and position.phase is not Phase.OVER:
        yield Text("position.market-empty")
        return
    if position.is_slot_open:
        if filled[position.slot - 1]:
            yield Text("position.slot-not-empty", n=position.slot)
        filled[position.slot - 1] = True
    if filled != sorted(filled) or (position.deck and not all(filled)):
        yield Text("position.market-gap")


def tile_faults(tree: Tree) -> dict[Cell, Text]:
    """The tiles that are not in the `legal_part`, each with its own reason.

    A real game's tree has none: pruning also takes whatever needed the cut tile, and no tile needs
    one that withers.
    """
    legal = legal_part(tree).tiles()
    return {
        cell: _neighbour_fault(tree, kind, cell) or Text(f"cut-off.{kind}")
        for cell, kind in tree.tiles().items()
        if cell not in legal
    }


@lru_cache(maxsize=8)
def legal_part(tree: Tree) -> Tree:
    """The tiles that have the right neighbours and can be grown from the bud."""
    frame = tree.frame
    bits = [frame.bit(BUD), 0, 0, 0]
    for kind in KINDS:
        own = tree.bits[kind.order]
        if kind is FRUIT:
            own &= ~frame.around(own)
        while ready := Tree.from_bits(frame, tuple(bits)).room_for(kind) & own:
            bits[kind.order] |= ready
    return tree.without(tree.filled ^ sum(bits))


def _neighbour_fault(tree: Tree, kind: Kind, cell: Cell) -> Text | None:
    """The rule that a tile would break even if all the other tiles were legal."""
    others = tuple(bits & ~tree.frame.bit(cell) for bits in tree.bits)
    return Tree.from_bits(tree.frame, others).refusal(kind, cell)
