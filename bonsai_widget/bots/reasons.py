"""Sentences on the moves that follow a turn's action. Each is true of a poor move too."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple, cast

from ..engine import scoring
from ..engine.goals import Colour, Goal
from ..engine.grid import Cell, neighbours
from ..engine.legal import larger_goals, legal_moves
from ..engine.moves import CLAIM, DISCARD, DONE, Verb
from ..engine.position import Player, Position
from ..engine.pruning import cut, withering
from ..engine.setup import Setup
from ..engine.tiles import FLOWER, FRUIT, KINDS, LEAF, WOOD, Kind
from ..engine.tree import Tree
from ..engine.turn import after
from ..locales import Text
from .emperor.features import active_pot_goals, follows_blueprints
from .search.turn import Moves
from .value.features import hide_deck
from .value.objective import open_goals, tiles_short

#: A tile of any kind can protrude for a blue goal.
COUNTED_BY = {Colour.BROWN: WOOD, Colour.GREEN: LEAF, Colour.ORANGE: FRUIT, Colour.PINK: FLOWER}
_FOR_PART: dict[str | None, str] = {
    "leaf": "hint.opens",
    "fruit": "hint.fruit-room",
    "parchment": "hint.scores-more",
}


class Stake(NamedTuple):
    """What decides between two turns: a part of the score, and the goal that gains most."""

    part: str | None = None
    goal: Goal | None = None

    @property
    def kind(self) -> Kind | None:
        """The kind of tile that the part or its goal counts."""
        if self.part == "goal" and self.goal:
            return COUNTED_BY.get(self.goal.colour)
        return next((kind for kind in KINDS if kind == self.part), None)


def move_reason(position: Position, moves: Moves, stake: Stake) -> Text:
    """One sentence on the first of a turn's remaining moves, which is no action."""
    facts = list(_FACTS[moves[0].verb](hide_deck(position), moves))
    return next((fact for fact in facts if _bears_on(stake, fact)), facts[0])


def _bears_on(stake: Stake, fact: Text) -> bool:
    if stake.part == "goal":
        return bool(stake.goal and fact.details.get("goal") == stake.goal.label)
    if fact.key in ("hint.makes-room", "hint.choose-leaf"):
        return bool(stake.kind and fact.details["kind"] == stake.kind.label)
    return fact.key in ("hint.meets", _FOR_PART.get(stake.part))


def joined(*sentences: Text) -> Text:
    return reduce(lambda first, second: Text("hint.both", first=first, second=second), sentences)


def with_names(reason: Text, setup: Setup) -> Text:
    """The reason, with each "Player 2" called by their name at this table."""
    if reason.key == "seat.person":
        return setup.label(cast(int, reason.details["n"]) - 1)
    details = {
        name: with_names(detail, setup) if isinstance(detail, Text) else detail
        for name, detail in reason.details.items()
    }
    return Text(reason.key, **details)


def unmet_goals(position: Position) -> list[Goal]:
    """The goals that the active pot is growing towards, the nearest first."""
    tree = position.player.tree
    goals = (
        active_pot_goals(position)
        if follows_blueprints(position)
        else open_goals(position, position.seat)[position.player.pot]
    )
    return sorted((g for g in goals if not tree.meets(g)), key=lambda g: tiles_short(tree, g))


def points_gained(before: Position, then: Position) -> int:
    """What placing tiles has added to the score. On a last turn, what withers doesn't count."""
    if before.is_last_turn:
        old, new = (scoring.final_score(one, before.seat) for one in (before, then))
    else:
        old, new = (scoring.score(one.player) for one in (before, then))
    return new.total - old.total


# Two trees are compared by their cells, since a tree that grows may move to another frame.
def new_cells(tree: Tree, grown: Tree, kind: Kind) -> set[Cell]:
    """The cells that take a kind in `grown`, and did not in `tree`."""
    return set(grown.cells_for(kind)) - set(tree.cells_for(kind))


def withering_cells(position: Position) -> set[Cell]:
    tree = position.player.tree
    return set(tree.frame.cells(withering(tree))) if position.mode.withers else set()


def _without(player: Player, cells: set[Cell]) -> Player:
    trees = [*player.trees]
    trees[player.pot] = player.tree.without(
        player.tree.frame.mask(cells & set(player.tree.tiles()))
    )
    return replace(player, trees=tuple(trees))


def wanted(position: Position, kind: Kind) -> Iterator[tuple[Goal, int]]:
    """The goals that need more of a kind than the hand holds, and how many the tree lacks."""
    player = position.player
    for goal in unmet_goals(position):
        short = goal.need - player.tree.progress(goal)
        if COUNTED_BY.get(goal.colour) is kind and short > player.hand[kind.order]:
            yield goal, short


def _choose(position: Position, moves: Moves) -> Iterator[Text]:
    kind, player = moves[0].kind, position.player
    assert kind
    if any(move.verb is Verb.PLACE and move.kind is kind for move in moves):
        yield Text("hint.choose-for-helper", kind=kind.label)
    elif position.is_last_turn:
        yield Text("hint.hand-is-idle")
        return
    elif DISCARD[kind.order] in moves:
        yield Text("hint.choose-full", kind=kind.label)
        return
    if not player.tree.room_for(kind):
        yield Text("hint.choose-for-later", kind=kind.label)
    elif kind is WOOD:
        yield Text("hint.choose-wood")
    else:
        yield Text("hint.choose-room", kind=kind.label)
    if kind is LEAF:
        yield from (Text("hint.choose-leaf", kind=one.label) for one in (FRUIT, FLOWER))
    for goal, short in wanted(position, kind):
        yield Text("hint.choose-for-goal", kind=kind.label, goal=goal.label, n=short)


def _place(position: Position, moves: Moves) -> Iterator[Text]:
    """The facts on a placement. Those that set its cell apart come first."""
    kind, cell = moves[0].kind, moves[0].cell
    assert kind
    assert cell
    then = after(position, moves[0])
    tree, grown, unmet = position.player.tree, then.player.tree, unmet_goals(position)
    yield from (Text("hint.meets", goal=one.label) for one in reversed(unmet) if grown.meets(one))
    end = reduce(after, takewhile(DONE.__ne__, moves), position)
    # A tile that withers when this turn ends scores nothing, and covers no flower's side.
    gone = withering_cells(end) if position.is_last_turn else set()
    if cell in gone:
        yield Text("hint.withers-at-once", kind=kind.label)
        return
    if withering_cells(position) - withering_cells(then):
        yield Text("hint.saves")
    for move in moves[1:]:
        if move.kind and move.cell in new_cells(tree, grown, move.kind):
            yield Text("hint.makes-room", kind=move.kind.label)
    if not position.is_last_turn and kind is LEAF and new_cells(tree, grown, FRUIT):
        yield Text("hint.fruit-room")
    if cell in withering_cells(then):
        other = FLOWER if kind is FRUIT else FRUIT
        yield Text("hint.withers", kind=kind.label, other=other.label)
    elif kind is not WOOD or position.is_last_turn:  # wood scores the same on any cell
        yield from _scores(_without(position.player, gone), _without(then.player, gone), kind, cell)
    if kind is WOOD and (opened := new_cells(tree, grown, WOOD)):
        yield Text("hint.opens", n=len(opened))
    for goal in unmet:
        yield from _nearer(tree, grown, goal)
    yield Text("hint.uses", kind=kind.label)


def _scores(player: Player, with_tile: Player, kind: Kind, cell: Cell) -> Iterator[Text]:
    if (gain := scoring.score(with_tile).total - scoring.score(player).total) < 0:
        yield Text("hint.costs", kind=kind.label, n=-gain)
    elif gain:
        key = "hint.scores-more" if scoring.tile_bonus(player.cards, kind) else "hint.scores"
        if FLOWER in map(player.tree.tiles().get, neighbours(cell)):
            key = "hint.scores-less"
        yield Text(key, kind=kind.label, n=gain)


def _nearer(tree: Tree, grown: Tree, goal: Goal) -> Iterator[Text]:
    if grown.progress(goal) > tree.progress(goal):
        have = min(grown.progress(goal), goal.need)
        yield Text("hint.nearer", goal=goal.label, have=have, need=goal.need)
    elif goal.colour is Colour.BLUE and tiles_short(grown, goal) < tiles_short(tree, goal):
        yield Text("hint.reaches", goal=goal.label)


def _done(position: Position, moves: Moves) -> Iterator[Text]:
    kinds = list(dict.fromkeys(move.kind for move in legal_moves(position) if move.kind))
    hand = reduce(after, moves, position).players[position.seat].hand
    if not kinds:
        yield Text("hint.nothing-to-place")
    elif position.is_last_turn:
        yield Text("hint.hand-is-idle")
    elif kept := [kind.label for kind in kinds if hand[kind.order]]:
        yield Text("hint.keep", tiles=kept)
    else:
        yield Text("hint.keep-none", tiles=[kind.label for kind in kinds])


def _claim(position: Position, moves: Moves) -> Iterator[Text]:
    goal, tree = moves[0].goal, position.player.tree
    assert goal
    larger = larger_goals(position, goal)
    if met := [one for one in larger if tree.meets(one)]:
        yield Text("hint.larger-is-met", goal=met[-1].label, n=met[-1].points)
    elif not larger or position.is_last_turn:
        yield Text("hint.claim", goal=goal.label, n=goal.points)
    else:
        progress = {"have": tree.progress(larger[0]), "need": larger[0].need}
        yield Text("hint.larger-is-far", n=goal.points, larger=larger[0].label, **progress)


def _renounce(position: Position, moves: Moves) -> Iterator[Text]:
    goal = moves[0].goal
    assert goal
    tree, player = position.player.tree, reduce(after, moves, position).players[position.seat]
    larger = [
        one
        for one in larger_goals(position, goal)
        if CLAIM[one] in moves or (player.is_open(one) and not position.is_last_turn)
    ]
    for one in larger:
        more, have = one.points - goal.points, tree.progress(one)
        if tree.meets(one):
            yield Text("hint.renounce-for-met", goal=one.label, n=more)
        else:
            yield Text("hint.renounce", goal=one.label, n=more, have=have, need=one.need)
    if not larger:
        yield Text("hint.gives-up", goal=goal.label, n=goal.points)


def _discard(position: Position, moves: Moves) -> Iterator[Text]:
    kind, player = moves[0].kind, position.player
    assert kind
    held = player.hand[kind.order]
    if position.is_last_turn:
        yield Text("hint.hand-is-idle")
    elif not any(tree.room_for(kind) for tree in player.trees):
        yield Text("hint.discard-no-room", kind=kind.label)
    elif held > 1:
        yield Text("hint.discard-spare", kind=kind.label, n=held - 1)
    else:
        yield Text("hint.discard-last", kind=kind.label, n=player.limit)


def _prune(position: Position, moves: Moves) -> Iterator[Text]:
    assert moves[0].cell
    yield Text("hint.prune", n=cut(position.player.tree, moves[0].cell).bit_count())


_FACTS: dict[Verb, Callable[[Position, Moves], Iterator[Text]]] = {
    Verb.PRUNE: _prune,
    Verb.CHOOSE: _choose,
    Verb.PLACE: _place,
    Verb.DONE: _done,
    Verb.CLAIM: _claim,
    Verb.RENOUNCE: _renounce,
    Verb.DISCARD: _discard,
}
