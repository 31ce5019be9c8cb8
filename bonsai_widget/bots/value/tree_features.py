"""A tree as the network sees it: the counts that `layout.TREE` names."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.goal_progress import largest_group
from ...engine.goals import Colour, Goal
from ...engine.moves import Move
from ...engine.pruning import withering
from ...engine.tiles import FLOWER, FRUIT
from ...engine.tree import Tree
from .layout import TREE
from .objective import blue_short, reaches

NO_TREE = bytes(len(TREE))

_TILE_TOWARDS_GOAL = 2


class TreeFeatures(NamedTuple):
    counts: bytes
    #: The tiles' points, plus those of each colour's largest open goal less 2 for each tile short.
    points: int


@lru_cache(maxsize=1024)
def _by_colour(goals: tuple[Goal, ...]) -> list[list[Goal]]:
    return [[goal for goal in goals if goal.colour is colour] for colour in Colour]


def _measure(tree: Tree, goals: list[list[Goal]], withers: bool) -> TreeFeatures:
    frame, wood_room = tree.frame, tree.wood_room
    around = frame.around
    wood, leaf, flower, fruit = tree.bits
    filled = wood | leaf | flower | fruit
    taken = filled | frame.pot
    woods, fruits = wood.bit_count(), fruit.bit_count()
    by_wood_room = around(wood_room)
    by_wood_room ^= by_wood_room & taken
    outer = by_wood_room ^ by_wood_room & wood_room
    by_flower, by_fruit = around(flower), around(fruit)

    flower_room = tree.room_for(FLOWER)
    once = twice = thrice = 0
    for side in frame.shifts(filled):
        side &= flower_room
        thrice |= twice & side
        twice |= once & side
        once |= side
    away_from_flowers = flower_room ^ flower_room & by_flower

    fruit_room = rest = tree.room_for(FRUIT)
    fruit_fit = 0
    while rest:
        cell = rest & -rest
        rest ^= rest & (cell | around(cell))
        fruit_fit += 1
    fruit_later = frame.between_pairs(leaf | wood_room)
    fruit_later ^= fruit_later & (taken | by_fruit | fruit_room)
    leaf_sites = wood_room & flower_room
    fruit_soon = fruit_later & flower_room & around(leaf_sites)
    if fruit_room:
        fruit_soon ^= fruit_soon & around(fruit_room)

    counts = [
        *(woods, leaf.bit_count(), flower.bit_count(), fruits),
        wood_room.bit_count(),
        outer.bit_count(),
        leaf_sites.bit_count(),
        (wood_room & by_flower).bit_count(),
        flower_room.bit_count(),
        (away_from_flowers ^ away_from_flowers & twice).bit_count(),
        (away_from_flowers ^ away_from_flowers & thrice).bit_count(),
        fruit_room.bit_count(),
        fruit_fit,
        (fruit_room & wood_room).bit_count(),
        (fruit_soon & outer).bit_count(),
        (fruit_later & outer).bit_count(),
    ]

    _, green, _, pink, blue = goals
    have = [woods, 0, fruits, 0, 0]
    greens = [0] * 3
    if green:
        group = largest_group(frame, leaf)
        have[1] = group.bit_count()
        joining = around(group) & wood_room
        further = around(joining)
        greens = [
            joining.bit_count(),
            (further & by_wood_room).bit_count(),
            (further & (leaf ^ group)).bit_count(),
        ]
    reach = reaches(tree, filled, flower_room) if pink or blue else [0] * 4
    pinks = [0] * 6
    if pink:
        sides = [
            (
                (flower & side).bit_count(),
                (flower_room & side).bit_count(),
                (outer & side).bit_count(),
                (wood_room & side).bit_count(),
            )
            for side in (frame.left, frame.right)
        ]
        best, other = sorted(sides, reverse=True)
        have[3] = best[0]
        pinks = [max(pink[-1].need - best[0] - best[1], 0), *best[1:], *other[:2]]

    points = sum(tree.points())
    for sizes, count in zip(goals, have, strict=True):
        if not sizes:
            counts += (0, 0)
            continue
        if sizes is blue:
            shorts = [blue_short(goal, reach) for goal in sizes]
        else:
            shorts = [goal.need - count if goal.need > count else 0 for goal in sizes]
        counts += (shorts[0] + 1, shorts[-1] + 1)
        points += sizes[-1].points - _TILE_TOWARDS_GOAL * shorts[-1]

    summer = [0] * 5
    if withers:
        withered = withering(tree)
        summer = [
            (withered & flower).bit_count(),
            (withered & fruit).bit_count(),
            (flower_room & by_fruit).bit_count(),
            (flower_room & around(withered & fruit)).bit_count(),
            (fruit_room & by_flower).bit_count(),
        ]
        points -= 2 * summer[0] + 3 * summer[1]
    counts += (*greens, *pinks, *reach, *summer)
    try:
        return TreeFeatures(bytes(counts), points)
    except ValueError:  # a count is over 255: the tree is far larger than any game grows
        return TreeFeatures(bytes(min(count, 255) for count in counts), points)


@lru_cache(maxsize=4096)
def tree_features(tree: Tree, goals: tuple[Goal, ...], withers: bool) -> TreeFeatures:
    """A tree's features. Those that don't bear on these goals stay 0, which is easier to learn."""
    return _measure(tree, _by_colour(goals), withers)


@lru_cache(maxsize=4096)
def placement_features(
    tree: Tree, moves: tuple[Move, ...], goals: tuple[Goal, ...], withers: bool
) -> dict[Move, TreeFeatures]:
    """The tree's features after each of these placements."""
    sizes = _by_colour(goals)
    return {
        move: _measure(tree.grown(move.kind, move.cell), sizes, withers)
        for move in moves
        if move.kind and move.cell
    }
