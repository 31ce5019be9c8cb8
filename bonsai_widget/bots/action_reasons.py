"""The thing on the table that makes an action good, in one sentence."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import chain

from ..engine import scoring
from ..engine.cards import CHOICE_SLOT, GROWTH, MASTER, PARCHMENT, SLOT_TILES, TOOL
from ..engine.goals import Colour, Goal
from ..engine.moves import CULTIVATE, Verb
from ..engine.position import Position
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Kind, tiles_in_words
from ..engine.turn import after, solo_discard
from ..locales import Text
from .reasons import Stake, move_reason, points_gained, unmet_goals, wanted, withering_cells
from .search.turn import Moves
from .value.features import hide_deck

# With this few cells beside its wood, a tree is about to run out of room.
_FEW_CELLS = 4
# With more cards than this to come, a growth card outweighs one tile of its kind.
_FEW_CARDS = 12


def cause(position: Position, moves: Moves, stake: Stake, other: Moves = ()) -> Text:
    """What the rest of a turn does for the stake, that the `other` way to finish it does not."""
    if moves[0] != CULTIVATE and not moves[0].slot:
        return move_reason(position, moves, stake)
    start = hide_deck(position)
    own, rival = _Action(start, moves), _Action(start, other)
    return next(chain(_for_stake(own, rival, stake), _in_general(own, rival)))


class _Action:
    """What a whole turn does. With no moves, it is a turn that does nothing."""

    def __init__(self, start: Position, moves: Moves) -> None:
        self.start, self.moves, self.player = start, moves, start.player
        self.slot = next((move.slot for move in moves if move.slot), 0)
        self.card = start.market[self.slot - 1] if self.slot else None
        self.placed, self.discarded = self._kinds(Verb.PLACE), self._kinds(Verb.DISCARD)
        self.claims = [move.goal for move in moves if move.goal and move.verb is Verb.CLAIM]
        self.then = reduce(after, moves, start).players[start.seat]
        #: The tiles that it brings, less those that it discards.
        self.gained = Counter(
            {
                kind: self.then.hand[kind.order] - self.player.hand[kind.order] + self.placed[kind]
                for kind in KINDS
            }
        )
        placing = [number for number, move in enumerate(moves, 1) if move.verb is Verb.PLACE]
        self._before = reduce(after, moves[: placing[0] - 1], start) if placing else start
        self._grown = reduce(after, moves[: placing[-1]], start) if placing else start

    def _kinds(self, verb: Verb) -> Counter[Kind]:
        return Counter(move.kind for move in self.moves if move.kind and move.verb is verb)

    @property
    def name(self) -> Text:
        """The subject of a sentence on its placing."""
        return Text("source.helper", slot=self.slot) if self.slot else Text("source.cultivate")

    def source_of(self, kind: Kind) -> Text:
        """The slot or its master, whichever gave a kind. Slot 2's choice comes first."""
        given = (self.moves[1].kind,) if self.slot == CHOICE_SLOT else SLOT_TILES[self.slot - 1]
        return Text("source.slot" if kind in given else "source.master", slot=self.slot)

    def progress(self, goal: Goal) -> int:
        return min(self._grown.player.tree.progress(goal), goal.need)

    def grows(self, kind: Kind) -> bool:
        return bool(self.card and self.card.family is GROWTH and self.card.tiles[0] is kind)

    def gains_more(self, kind: Kind, other: "_Action") -> bool:
        """Whether this turn leaves more of a kind in hand for later than the other does."""
        return self.gained[kind] > max(other.gained[kind], 0) and kind not in self.placed

    def room(self, kind: Kind) -> int:
        return self._grown.player.tree.room_for(kind).bit_count()

    def earning(self, goal: Goal) -> Text:
        return Text("hint.earns", source=self.name, goal=goal.label, n=goal.points)

    def placing(self) -> Text:
        """The sentence on its tiles. No points are promised where a tile might wither."""
        tiles = tiles_in_words(self.placed.elements())
        gain = points_gained(self._before, self._grown)
        withers = withering_cells(self._grown) & {move.cell for move in self.moves}
        if gain > 0 and not withers:
            return Text("hint.places-for", source=self.name, tiles=tiles, n=gain)
        return Text("hint.places", source=self.name, tiles=tiles)


def _for_stake(own: _Action, other: _Action, stake: Stake) -> Iterator[Text]:
    start, player = own.start, own.player
    goal = stake.goal if stake.part == "goal" else None
    if goal and goal in own.claims and goal not in other.claims and own.placed:
        yield own.earning(goal)
    if goal and goal in unmet_goals(start) and own.progress(goal) > other.progress(goal):
        have = own.progress(goal)
        if have > player.tree.progress(goal):
            yield Text("hint.advances", source=own.name, goal=goal.label, have=have, need=goal.need)
    kinds = [stake.kind] if stake.kind else []
    if stake.part == "parchment":
        yield from _parchment(own, other)
        yield from _saves_parchment(own, other)
        kinds = [kind for kind in KINDS[::-1] if scoring.tile_bonus(player.cards, kind)]
    elif goal and goal.colour is Colour.BLUE:
        kinds = [WOOD]
    if not start.is_last_turn:
        for kind in kinds:
            if own.grows(kind) and not other.grows(kind) and len(start.deck) > _FEW_CARDS:
                yield _card(own)
            # A tile with no place is the likeliest to be discarded, once the new card is seen.
            may_go = own.discarded and not own.room(kind)
            if own.gains_more(kind, other) and not may_go:
                yield _gives(own, kind, stake)
            if own.grows(kind):
                yield _card(own)
        yield from _spares_discard(own, other)
    if any(own.placed[kind] > other.placed[kind] for kind in kinds):
        yield own.placing()
    if stake.kind and not start.is_last_turn:
        yield from _makes_room(own, other, stake.kind)


def _parchment(own: _Action, other: _Action) -> Iterator[Text]:
    if not (card := own.card):
        return
    if card.family is PARCHMENT:
        yield _card(own)
    points = sum(held.points for held in own.player.cards if held.counts is card.family)
    if points and not (other.card and other.card.family is card.family):
        yield Text("hint.counted", family=card.family.label, slot=own.slot, n=points)


def _saves_parchment(own: _Action, other: _Action) -> Iterator[Text]:
    """The sentence on a parchment that the other solo turn would discard from the market."""
    start, slot = own.start, solo_discard(other.slot)
    if not start.mode.solo or start.is_last_turn or not (slot and other.moves):
        return
    card = start.market[slot - 1]
    if card and card.family is PARCHMENT and slot not in (own.slot, solo_discard(own.slot)):
        source = Text("source.slot", slot=own.slot) if own.slot else Text("source.cultivate")
        yield Text("why.saves-parchment", source=source, slot=slot)


def _gives(own: _Action, kind: Kind, stake: Stake) -> Text:
    start, details = own.start, {"source": own.source_of(kind), "kind": kind.label}
    for goal, short in wanted(start, kind):
        if stake.part == "goal" and goal is stake.goal:
            return Text("hint.gives-for-goal", goal=goal.label, n=short, **details)
    if stake.part == "parchment" and scoring.tile_bonus(own.player.cards, kind):
        return Text("hint.gives-paid", **details)
    if not own.then.trees[own.player.pot].room_for(kind):
        return Text("hint.gives-for-later", **details)
    if kind is WOOD:
        return Text("hint.gives-wood", source=details["source"])
    return Text("hint.gives", **details)


def _makes_room(own: _Action, other: _Action, kind: Kind) -> Iterator[Text]:
    """New cells for the kind at stake, or the tile that it must grow on where they are few."""
    tree = own.player.tree
    if own.room(kind) > max(other.room(kind), tree.room_for(kind).bit_count()):
        yield Text("hint.makes-places", source=own.name, kind=kind.label)
    is_short = kind in (FRUIT, FLOWER) and tree.room_for(kind).bit_count() <= 1
    if is_short and own.gains_more(LEAF, other):
        yield Text("hint.gives-leaf", source=own.source_of(LEAF), kind=kind.label)
    if own.gains_more(WOOD, other) and (kind is LEAF or tree.wood_room.bit_count() <= _FEW_CELLS):
        yield _gives(own, WOOD, Stake())


def _spares_discard(own: _Action, other: _Action) -> Iterator[Text]:
    """Sparing a discard is a merit only if the other turn doesn't keep more tiles even so."""
    keeps_as_many = not own.slot or own.gained.total() >= other.gained.total()
    if other.discarded and not own.discarded and keeps_as_many:
        held, limit = sum(own.player.hand), own.player.limit
        yield Text("why.spares-discard", this=move_name(own.moves), n=held, limit=limit)


def _in_general(own: _Action, other: _Action) -> Iterator[Text]:
    start, player = own.start, own.player
    if not start.is_last_turn:
        yield from _spares_discard(own, other)
        if start.mode.must_flower and own.gained[FLOWER] > 0 and not player.hand[FLOWER.order]:
            yield Text("hint.gives-needed-flower", source=own.source_of(FLOWER))
    if own.placed:
        yield from (own.earning(goal) for goal in own.claims if goal not in other.claims)
        yield own.placing()
    if not own.card:
        if start.mode.pots > 1 and not start.is_last_turn:
            yield Text("hint.switch-pot")
        yield Text("hint.spares-deck" if start.mode.solo and len(start.deck) > 1 else "hint.passes")
        return
    if start.is_last_turn:
        yield from _parchment(own, _Action(start, ()))
        yield Text("hint.too-late", slot=own.slot)
    brought, few = (+own.gained).total(), other.placed.total()
    if brought and other.moves[:1] == (CULTIVATE,) and 0 < 2 * few <= sum(player.symbols):
        yield Text("why.gathers", slot=own.slot, n=few)
    if own.card.family in (TOOL, GROWTH, PARCHMENT):
        yield _card(own)
    if brought:
        key = "hint.brings-with-master" if own.card.family is MASTER else "hint.brings"
        yield Text(key, slot=own.slot, tiles=tiles_in_words((+own.gained).elements()))
    yield from _parchment(own, _Action(start, ()))
    yield Text("hint.card-alone", slot=own.slot, card=own.card.label)


def _card(own: _Action) -> Text:
    """The sentence on a tool, a growth card or a parchment."""
    card, slot, need = own.card, own.slot, own.start.mode.parchments
    assert card
    if card.family is TOOL:
        return Text("hint.tool", slot=slot, n=own.then.limit)
    if card.counts is None:
        return Text("hint.growth", slot=slot, kind=card.tiles[0].label)
    if (held := sum(one.family is PARCHMENT for one in own.then.cards)) <= need:
        return Text("hint.parchment-needed", slot=slot, n=held, need=need)
    if points := scoring.final_parchment_points(own.start, card):
        return Text("hint.parchment", slot=slot, n=points)
    key = "hint.parchment-for-tiles" if card.tiles else "hint.parchment-for-cards"
    return Text(key, slot=slot, n=card.points, what=card.counts.label)


def move_name(moves: Moves) -> Text:
    """What to call the first of these moves within a sentence."""
    move = moves[0]
    if move.slot:
        return Text("way.meditate", slot=move.slot)
    if move.kind:
        return Text(f"way.{move.verb}", kind=move.kind.label)
    return Text(f"way.{move.verb}", goal=move.goal.label) if move.goal else Text(f"way.{move.verb}")
