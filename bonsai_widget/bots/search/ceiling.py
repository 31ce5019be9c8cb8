"""The most that a solo player's last turn could still reach, so that a search can skip it."""

from collections.abc import Iterator
from itertools import compress

from ...engine import scoring
from ...engine.cards import PARCHMENT
from ...engine.goals import Colour, Goal, Size
from ...engine.legal import legal_moves
from ...engine.moves import CULTIVATE, MEDITATE
from ...engine.position import Phase, Position
from ...engine.tiles import ANY, FLOWER, FRUIT, FRUIT_POINTS, KINDS, LEAF, LEAF_POINTS, WOOD, Kind
from ...engine.tree import Tree
from ...engine.turn import after
from .last_turn import Outcome

# One side of a new flower touches its leaf.
_MOST_POINTS = {WOOD: 0, LEAF: LEAF_POINTS, FLOWER: 5, FRUIT: FRUIT_POINTS}


class ActionCeilings:
    """Ceilings for last turns that have yet to begin. Many trees of one search share one."""

    def __init__(self) -> None:
        self._known: dict[object, list[Outcome]] = {}

    def __call__(self, position: Position) -> Outcome:
        """The ceiling of a last turn. It ignores pruning, so the tree must have room for wood."""
        player, tree = position.player, position.player.tree
        # Many trees differ only in their flowers' points, so the key leaves those out.
        flowers = sum([one.flower_points() for one in player.trees])
        most = max(player.hand) + 1
        key = (
            (player.hand, player.cards, player.claims, player.renounced, player.pot),
            position.market,
            *[bits.bit_count() for one in player.trees for bits in one.bits],
            *[min(tree.room_for(kind).bit_count(), most) for kind in (LEAF, FLOWER, FRUIT)],
            *[tree.progress(goal) for goal in position.goals if player.is_open(goal)],
            position.mode.withers and player.trees,
        )
        if (found := self._known.get(key)) is None:
            each = [_goals_and_points(then, KINDS) for then in _after_each_action(position)]
            found = self._known[key] = [Outcome(met, points - flowers) for met, points in each]
        target = position.mode.points - flowers
        may_win, points = max([(met and points >= target, points) for met, points in found])
        return Outcome(may_win, points + flowers)


def _after_each_action(position: Position) -> Iterator[Position]:
    """The position after each action. Cultivating always counts, since trees share a ceiling."""
    for move in (CULTIVATE, *compress(MEDITATE, position.market)):
        then = after(position, move)
        if then.phase is Phase.SLOT_TILE:
            yield from (after(then, choice) for choice in legal_moves(then))
        else:
            yield then


def ceiling(position: Position, kinds: tuple[Kind, ...]) -> Outcome:
    """An upper bound on the outcome of a turn that has its card and places only `kinds`."""
    met, points = _goals_and_points(position, kinds)
    return Outcome(met and points >= position.mode.points, points)


def _goals_and_points(position: Position, kinds: tuple[Kind, ...]) -> tuple[bool, int]:
    """Whether the goals and cards for a win may be had, and the most points."""
    player, mode = position.player, position.mode
    most, gain = _placeable(position, kinds)
    if not mode.withers or not (most[FLOWER] or most[FRUIT]):
        points = scoring.final_score(position, 0).total if mode.withers else _score(position)
    else:
        points = _score(position) + sum(map(_sides_between_flowers, player.trees))
    best: dict[Colour, Goal] = {}
    for goal in position.goals:
        is_larger = goal.colour not in best or goal.points > best[goal.colour].points
        if is_larger and player.is_open(goal) and _may_meet(player.tree, goal, most):
            best[goal.colour] = goal
    points += gain + sum([goal.points for goal in best.values()])
    held = [*best.values(), *[claim.goal for claim in player.claims]]
    may_win = (
        {goal.colour for goal in held}.issuperset([goal.colour for goal in position.goals])
        and sum([goal.size is Size.LARGE for goal in held]) >= mode.large_goals
        and sum([card.family is PARCHMENT for card in player.cards]) >= mode.parchments
    )
    return may_win, points


def _score(position: Position) -> int:
    return sum(scoring.points_by_part(position.player))


def _placeable(position: Position, kinds: tuple[Kind, ...]) -> tuple[dict[Kind, int], int]:
    """The most tiles of each kind that may yet be placed, and the most that they all score."""
    player, symbols = position.player, position.symbols
    most, gain, by_any_symbol = dict.fromkeys(KINDS, 0), 0, 0
    # Wood makes room for leaves, and leaves for the rest.
    for kind in kinds if symbols else ():
        count = min(player.hand[kind.order], symbols[kind.order] + symbols[ANY])
        if count and not most[WOOD if kind in (WOOD, LEAF) else LEAF]:
            room = player.tree.room_for(kind).bit_count()
            count = 0 if not room else count if kind is WOOD else min(count, room)
        if count:
            most[kind] = count
            each = _MOST_POINTS[kind] + scoring.tile_bonus(player.cards, kind)
            gain += each * min(count, symbols[kind.order])
            if count > symbols[kind.order]:
                by_any_symbol = max(by_any_symbol, each)
    return most, gain + (by_any_symbol and by_any_symbol * symbols[ANY])


def _sides_between_flowers(tree: Tree) -> int:
    """How many flowers' sides touch another flower, and so are freed if that one withers."""
    flowers = tree.bits[FLOWER.order]
    return sum([(side & flowers).bit_count() for side in tree.frame.shifts(flowers)])


def _may_meet(tree: Tree, goal: Goal, most: dict[Kind, int]) -> bool:
    if goal.colour is Colour.BLUE:
        more = sum(most.values())
    elif goal.colour is Colour.GREEN:  # one leaf may join several groups
        more = most[LEAF]
        if more:
            return tree.bits[LEAF.order].bit_count() + more >= goal.need
    else:
        more = most[{Colour.BROWN: WOOD, Colour.ORANGE: FRUIT, Colour.PINK: FLOWER}[goal.colour]]
    return tree.progress(goal) + more >= goal.need
