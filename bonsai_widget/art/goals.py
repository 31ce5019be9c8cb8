"""The goal tiles: the demand on the left, and the points on a band of the goal's colour."""

from ..engine.goals import Goal
from .markup import figures, icon, stamp, symbol, tag
from .palette import CARD_PAPER, COLOURS, FAINT_INK, INK

GOAL_SIZE = (80, 56)

_PIPS = {"small": 1, "medium": 2, "large": 3}

# For each blue goal, the limbs that reach past the pot, and the tile at the end of each.
_RIGHT = ("M28 31q-4-9 3-12t15-3", 47, 16)
_LEFT = ("M28 31q2-9-6-9T10 17", 9, 16)
_BELOW = ("M28 31q0-12-11-9T9 42", 9, 45)
_REACHES = {"small": [_RIGHT], "medium": [_RIGHT, _LEFT], "large": [_RIGHT, _BELOW]}


def goal_sprites() -> list[str]:
    sprites = [symbol(f"goal-{goal}", *GOAL_SIZE, _tile(goal), _demand(goal)) for goal in Goal]
    # Only this goal asks for a particular side of the pot.
    sided = Goal.read("blue-small")
    flipped = tag("g", _demand(sided), transform="matrix(-1 0 0 1 56 0)")
    return [*sprites, symbol(f"goal-{sided}-mirrored", *GOAL_SIZE, _tile(sided), flipped)]


def _tile(goal: Goal) -> str:
    count = _PIPS[goal.size]
    pips = "".join(f"M{67.5 + 7 * at - 3.5 * (count - 1):g} 45h.1" for at in range(count))
    return (
        tag("rect", width=80, height=56, rx=6, fill=COLOURS[goal.colour])
        + tag("rect", x=2, y=2, width=53, height=52, rx=4, fill=CARD_PAPER)
        + stamp("points", 66.5, 21, 0.8)
        + figures(str(goal.points), 66.5, 21, 11.5)
        + tag("path", d=pips, stroke=CARD_PAPER, stroke_width=4.5, stroke_linecap="round")
    )


def _demand(goal: Goal) -> str:
    need = str(goal.need)
    match goal.colour:
        case "brown":
            return icon("wood", 39, 27, 34) + figures(need, 15, 28, 16)
        case "orange":
            return icon("fruit", 37, 27, 31) + figures(need, 13, 28, 18)
        case "green":
            pads = [("pad1", 36, 20), ("pad2", 44, 32), ("pad0", 29, 33)]
            return "".join(stamp(*pad, 0.42) for pad in pads) + figures(need, 11.5, 28, 18)
        case "pink":
            return (
                _lines("M31 5v46")
                + _limb("M18 42q-2-8 7-9t14-9")
                + stamp("little-pot", 18, 45, fill=FAINT_INK)
                + icon("flower", 43, 21, 23)
                + figures(need, 13, 18, 18)
            )
    reaches = _REACHES[goal.size]
    return (
        _lines("M16 5v46M40 5v46" + "M4 38h49" * (_BELOW in reaches))
        + "".join(_limb(limb) for limb, _, _ in reaches)
        + stamp("little-pot", 28, 33, 0.95, fill=FAINT_INK)
        + "".join(stamp("hex", x, y, 0.3, fill=COLOURS["blue"]) for _, x, y in reaches)
    )


def _lines(path: str) -> str:
    return tag("path", d=path, stroke=INK, stroke_width=0.9, stroke_dasharray="2.5 2")


def _limb(path: str) -> str:
    return tag("path", d=path, fill="none", stroke=COLOURS["wood"], stroke_width=3.2)
