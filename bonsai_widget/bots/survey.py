"""A tree as the network sees it: the counts that `layout.TREE` names."""

from functools import lru_cache
from typing import NamedTuple

from ..engine.goal_progress import largest_group
from ..engine.goals import Colour, Goal
from ..engine.moves import Move
from ..engine.pruning import withering
from ..engine.tiles import FLOWER, FRUIT
from ..engine.tree import Tree
from .aims import blue_short, reaches
from .layout import TREE

NO_TREE = bytes(len(TREE))

_BROWN, _GREEN, _ORANGE, _PINK, _BLUE = _COLOURS = tuple(Colour)
_TILE_TOWARDS_GOAL = 2


class Survey(NamedTuple):
    counts: bytes
    #: The tiles' points, and each colour's largest open goal's, less a little for each tile short.
    points: int


@lru_cache(maxsize=1024)
def _by_colour(goals: tuple[Goal, ...]) -> list[list[Goal]]:
    return [[goal for goal in goals if goal.colour is colour] for colour in _COLOURS]


def _measure(tree: Tree, goals: list[list[Goal]], withers: bool) -> Survey:
    frame, sprouts = tree.frame, tree.sprouts
    around = frame.around
    wood, leaf, flower, fruit = tree.bits
    filled = wood | leaf | flower | fruit
    taken = filled | frame.pot
    woods, fruits = wood.bit_count(), fruit.bit_count()
    by_sprouts = around(sprouts)
    by_sprouts ^= by_sprouts & taken
    outer = by_sprouts ^ by_sprouts & sprouts
    by_flower, by_fruit = around(flower), around(fruit)

    flower_room = tree.room_for(FLOWER)
    once = twice = thrice = 0
    for side in frame.shifts(filled):
        side &= flower_room
        thrice |= twice & side
        twice |= once & side
        once |= side
    sunny = flower_room ^ flower_room & by_flower

    fruit_room = rest = tree.room_for(FRUIT)
    fruit_fit = 0
    while rest:
        cell = rest & -rest
        rest ^= rest & (cell | around(cell))
        fruit_fit += 1
    fruit_later = frame.between_pairs(leaf | sprouts)
    fruit_later ^= fruit_later & (taken | by_fruit | fruit_room)
    leaf_sites = sprouts & flower_room
    fruit_soon = fruit_later & flower_room & around(leaf_sites)
    if fruit_room:
        fruit_soon ^= fruit_soon & around(fruit_room)

    counts = [
        *(woods, leaf.bit_count(), flower.bit_count(), fruits),
        sprouts.bit_count(),
        outer.bit_count(),
        leaf_sites.bit_count(),
        (sprouts & by_flower).bit_count(),
        flower_room.bit_count(),
        (sunny ^ sunny & twice).bit_count(),
        (sunny ^ sunny & thrice).bit_count(),
        fruit_room.bit_count(),
        fruit_fit,
        (fruit_room & sprouts).bit_count(),
        (fruit_soon & outer).bit_count(),
        (fruit_later & outer).bit_count(),
    ]

    _, green, _, pink, blue = goals
    have = [woods, 0, fruits, 0, 0]
    greens = [0] * 3
    if green:
        group = largest_group(frame, leaf)
        have[1] = group.bit_count()
        joining = around(group) & sprouts
        further = around(joining)
        greens = [
            joining.bit_count(),
            (further & by_sprouts).bit_count(),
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
                (sprouts & side).bit_count(),
            )
            for side in (frame.left, frame.right)
        ]
        best, other = sorted(sides, reverse=True)
        have[3] = best[0]
        pinks = [max(pink[-1].need - best[0] - best[1], 0), *best[1:], *other[:2]]

    points = tree.score().total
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

    dry = [0] * 5
    if withers:
        doomed = withering(tree)
        dry = [
            (doomed & flower).bit_count(),
            (doomed & fruit).bit_count(),
            (flower_room & by_fruit).bit_count(),
            (flower_room & around(doomed & fruit)).bit_count(),
            (fruit_room & by_flower).bit_count(),
        ]
        points -= 2 * dry[0] + 3 * dry[1]
    counts += (*greens, *pinks, *reach, *dry)
    try:
        return Survey(bytes(counts), points)
    except ValueError:  # a made-up tree, far larger than any game grows
        return Survey(bytes(min(count, 255) for count in counts), points)


@lru_cache(maxsize=4096)
def survey(tree: Tree, goals: tuple[Goal, ...], withers: bool) -> Survey:
    """What is irrelevant to these goals is left at 0, which saves both time and learning."""
    return _measure(tree, _by_colour(goals), withers)


@lru_cache(maxsize=4096)
def survey_placements(
    tree: Tree, moves: tuple[Move, ...], goals: tuple[Goal, ...], withers: bool
) -> dict[Move, Survey]:
    """The survey after each of these placements."""
    sizes = _by_colour(goals)
    return {
        move: _measure(tree.grown(move.kind, move.cell), sizes, withers)
        for move in moves
        if move.kind and move.cell
    }
