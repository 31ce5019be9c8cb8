"""How far a tree has come towards a goal."""

from .goals import GOALS, Colour, Goal
from .grid import Frame

_BROWN, _GREEN, _ORANGE, _PINK, _ = Colour
_BLUE_SMALL, _BLUE_MEDIUM = Goal.BLUE_SMALL, Goal.BLUE_MEDIUM
_BROWNS, _GREENS, _ORANGES, _PINKS, _BLUES = (
    [goal for goal in GOALS if goal.colour is colour] for colour in Colour
)


def progress(frame: Frame, bits: tuple[int, ...], goal: Goal) -> int:
    """The count that is held against `goal.need`."""
    wood, leaf, flower, fruit = bits
    colour = goal.colour
    if colour is _BROWN:
        return wood.bit_count()
    if colour is _GREEN:
        return largest_group(frame, leaf).bit_count()
    if colour is _ORANGE:
        return fruit.bit_count()
    if colour is _PINK:
        return max((flower & frame.left).bit_count(), (flower & frame.right).bit_count())
    tiles = wood | leaf | flower | fruit
    right = tiles & frame.right
    if goal is _BLUE_SMALL:
        return 1 if right else 0
    left = tiles & frame.left
    if goal is _BLUE_MEDIUM:
        return bool(left) + bool(right)
    below = frame.below
    return max(
        bool(low & below) + bool(high & ~below) for low, high in ((left, right), (right, left))
    )


def goals_met(frame: Frame, bits: tuple[int, ...]) -> frozenset[Goal]:
    wood, leaf, flower, fruit = bits
    met: list[Goal] = []
    # A plain count rules most goals out, before their shape is looked at.
    if (count := wood.bit_count()) >= _BROWNS[0].need:
        met += _reached(_BROWNS, count)
    if leaf.bit_count() >= _GREENS[0].need:
        met += _reached(_GREENS, progress(frame, bits, _GREENS[0]))
    if (count := fruit.bit_count()) >= _ORANGES[0].need:
        met += _reached(_ORANGES, count)
    if flower.bit_count() >= _PINKS[0].need:
        met += _reached(_PINKS, progress(frame, bits, _PINKS[0]))
    if (wood | leaf | flower | fruit) & frame.right:
        met += [goal for goal in _BLUES if progress(frame, bits, goal) >= goal.need]
    return frozenset(met)


def _reached(sizes: list[Goal], count: int) -> list[Goal]:
    return [goal for goal in sizes if count >= goal.need]


def largest_group(frame: Frame, mask: int) -> int:
    """The largest connected group among the cells of a mask."""
    largest = 0
    while mask.bit_count() > largest.bit_count():
        group = mask & -mask
        while (wider := group | frame.around(group) & mask) != group:
            group = wider
        mask ^= group
        if group.bit_count() > largest.bit_count():
            largest = group
    return largest
