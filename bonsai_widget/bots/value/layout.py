"""The network's inputs by name. Any change here needs new weights."""

from ...engine.cards import GROWTH, PARCHMENT, Card
from ...engine.goals import GOALS, Colour
from ...engine.tiles import KINDS
from .inputs import ONE, Knots, Layout, Ratio, each

_FLAG = (0, 1)
_FEW = (0, 1, 2, 4, 8)
_SOME = (0, 2, 4, 7, 12, 24)

#: The scenarios that the networks have an input for. For any other, see untrained.py.
TRAINED_SCENARIOS = ("autumn", "winter", "spring", "summer", "emperor")
PARCHMENTS = [card for card in Card if card.family is PARCHMENT]
GROWTHS = [card for card in Card if card.family is GROWTH]

#: One tree. "Shoots" counts the empty cells that touch wood, and "rim" those one step further out.
TREE: dict[str, Knots] = {
    "wood": (0, 4, 8, 12, 20),
    "leaf": (0, 2, 5, 9, 20),
    "flower": (0, 4, 12),
    "fruit": (0, 3, 10),
    "shoots": (0, 1, 2, 3, 4, 6, 9, 16),
    "rim": _SOME,
    "shoots by a leaf": _FEW,
    "shoots by a flower": _FEW,
    "flower cells": _SOME,
    "flower cells worth 5": _FEW,
    "flower cells worth 4": _FEW,
    "fruit cells": _FEW,
    "fruit that fit": (0, 1, 2, 3, 5),
    "fruit cells on shoots": _FEW,
    "fruit cells after a leaf": _FEW,
    "fruit cells after two": _SOME,
    # One more than the tiles short, and 0 for a colour that is closed.
    **{
        f"{colour} {goal}": (0, 1, 2, 3, 4, 6, 9, 14)
        for colour in Colour
        for goal in ("nearest", "largest")
    },
    "shoots by the leaf group": _FEW,
    "cells beyond those": _SOME,
    "leaves beyond those": _FEW,
    "pink cells lacking": _FEW,
    "flower cells on the pink side": _FEW,
    "rim on the pink side": _SOME,
    "shoots on the pink side": _FEW,
    "flowers on the other side": _FEW,
    "flower cells on the other side": _FEW,
    **each("tiles to {}", ("left", "left below", "right", "right below"), (0, 1, 2, 4, 9)),
    "withering flowers": _FEW,
    "withering fruit": _FEW,
    "flower cells by fruit": _FEW,
    "flower cells by withering fruit": _FEW,
    "fruit cells by flowers": _FEW,
}

#: One card of the market.
CARD: dict[str, Knots] = {
    **each("{}", ("tool", *GROWTHS, "master-any"), _FLAG),
    **each("master's {}", KINDS, (0, 2)),
    **each("{}", ("helper", "helper-wood", "parchment", "parchment for tiles"), _FLAG),
    "parchment's points": (0, 12),
}

#: A whole position, one byte to a count.
ROW: dict[str, Knots] = {
    **each("{}", (*TRAINED_SCENARIOS, "solo", "2 players", "3 players", "4 players"), _FLAG),
    "pace": (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 24, 28),  # the deck's cards for two players
    "deck": (0, 1, 2, 3, 4, 6, 9),
    "pot": _FLAG,
    **each("deck's {}", ("tool", *GROWTHS), (0, 3)),
    **each("deck's {}", ("master", "helper"), (0, 7)),
    **each("deck's {}", PARCHMENTS, _FLAG),
    **{f"slot {slot} {name}": knots for slot in (2, 3, 4) for name, knots in CARD.items()},
    **each("{} is open", GOALS, _FLAG),
    **each("rivals near {}", Colour, (0, 1, 3, 6, 12)),
    "small goals": (0, 1, 2, 3),
    "limit": (5, 7, 9, 13),
    **each("{} symbols", KINDS, (0, 1, 2, 3, 5)),
    **each("{}", ("masters", "helpers"), (0, 8)),
    "parchments": (0, 1, 2, 3, 4, 7),
    **each("{}", PARCHMENTS, _FLAG),
    **each("{} held", KINDS, (0, 1, 2, 3, 4, 6, 10)),
    "held": (0, 3, 6, 12),
    "placeable": (0, 2, 4, 6, 9),
    "room in hand": (0, 1, 2, 3, 6),
    "over the limit": (0, 1, 4),
    **{f"first {name}": knots for name, knots in TREE.items()},
    **{f"second {name}": (*knots[:-1:2], knots[-1]) for name, knots in TREE.items()},
    "points": (0, 60, 100, 120, 140, 160, 200),
}


def _both(name: str, weight: float = 1) -> dict[str, float]:
    return {f"first {name}": weight, f"second {name}": weight}


def _ratios() -> list[Ratio]:
    pace, turns, second = {"pace": 1}, {"pace": 0.5, ONE: 1}, {"pot": 1}
    rate, load = (0, 0.3, 0.6, 1, 2), (0, 0.5, 1, 1.5, 2, 3, 5)
    found = []
    for colour, kind in zip(Colour, ("wood", "leaf", "fruit", "flower", "wood"), strict=True):
        short = _both(f"{colour} largest") | {ONE: -1}
        lacking = short | {f"{kind} held": -1}
        found += [
            Ratio(_FEW, lacking),
            Ratio(rate, lacking, over=turns),
            Ratio((0, 0.5, 1, 2), short, over=turns),
            Ratio((0, 1, 2, 4, 8), short, over={f"{kind} symbols": 1, ONE: 1}),
        ]
    for goal in ("nearest", "largest"):
        first = {f"first {colour} {goal}": 1.0 for colour in Colour}
        other = {f"second {colour} {goal}": 1.0 for colour in Colour}
        found.append(Ratio(load, first | other, over=turns))
    found += [
        Ratio((0, 4, 8, 16, 30), first | other),
        Ratio(rate, other, over=turns),
        Ratio((0, 6, 20), first, second),
        Ratio((0, 6, 20), other, second),
    ]
    for kind in KINDS:
        held, symbols = {f"{kind} held": 1}, {f"{kind} symbols": 1}
        found += [
            Ratio((0, 1, 2, 4), held | {f"{kind} symbols": -1}),
            Ratio((0, 20, 60), symbols, pace),
            Ratio((0, 0.5, 1, 3), held, over=turns),
            Ratio((0, 4), held, second),
        ]
    found += [Ratio((0, 28), {card: 1}, pace) for card in PARCHMENTS]
    return [
        *found,
        Ratio((0, 60), {"limit": 1, ONE: -5}, pace),
        Ratio((0, 1, 3), {"fruit held": 1} | _both("fruit that fit", -1)),
        Ratio((0, 1, 4), {"leaf held": 1} | _both("shoots", -1)),
        Ratio((0, 1, 3), {"flower held": 1} | _both("flower cells on the pink side", -1)),
        Ratio((0, 1, 2, 4, 8), {"held": 1}, over=turns),
        Ratio((0, 4, 8, 12, 20), {ONE: 145, "points": -1}, over=turns),
        Ratio(rate, {ONE: 4, "parchments": -1}, {"winter": 1}, turns),
    ]


LAYOUT = Layout(ROW, _ratios())
