"""Estimates for a scenario that no network was trained on.

A scenario's network knows its rule, but only with that scenario's goals. The general network knows
all goals, but none of the changed rules. So the general one leads, and is corrected for the rules.
The shares and points here won most often in trials on made-up scenarios.
"""

import numpy as np

from ...engine.goals import Colour
from ...engine.modes import Mode
from .features import Features
from .layout import LAYOUT, ROW, TRAINED_SCENARIOS, TREE
from .network import Floats, Rows, as_rows, trained
from .objective import network_for

_COLUMN = {name: index for index, name in enumerate(ROW)}
_FIRST, _SECOND = ([_COLUMN[f"{pot} {name}"] for name in TREE] for pot in ("first", "second"))
_RULE_FLAGS = [_COLUMN[name] for name in (*TRAINED_SCENARIOS, "pot") if name != "autumn"]
_NEAREST_GOALS = [_COLUMN[f"{pot} {c} nearest"] for pot in ("first", "second") for c in Colour]

_SHARE_OF_RULES_NETWORK = 0.3
_POINTS_A_TILE_SHORT = 2
# Without a flower in hand, a player who must place one can't cultivate.
_POINTS_A_FLOWER_HELD, _FLOWERS_WANTED = 4, 2


def evaluate(mode: Mode, batch: list[Features]) -> list[float]:
    rows = as_rows([features.row for features in batch])
    values = by_general_network(rows, mode.pots)
    if mode.withers or mode.pots > 1:
        own = trained(network_for(mode), LAYOUT).evaluate_rows(rows)
        values += _SHARE_OF_RULES_NETWORK * (own - values)
    if mode.withers or mode.pots > 1 or mode.must_flower:
        # These columns hold one more than the tiles short, and 0 for a closed colour.
        short = (rows[:, _NEAREST_GOALS].clip(1) - 1).sum(axis=1)
        values -= _POINTS_A_TILE_SHORT * short
    if mode.must_flower:
        held = rows[:, _COLUMN["flower held"]].clip(0, _FLOWERS_WANTED)
        values += _POINTS_A_FLOWER_HELD * held * (rows[:, _COLUMN["deck"]] > 0)
    return [float(value) for value in values]


def for_general_network(rows: Rows, pots: int) -> list[Rows]:
    """The rows for each tree alone, since the general network knows only games with one."""
    found = []
    for tree in (_FIRST, _SECOND)[:pots]:
        found.append(shown := rows.copy())
        shown[:, _FIRST] = rows[:, tree]
        shown[:, _SECOND] = shown[:, _RULE_FLAGS] = 0
    return found


def by_general_network(rows: Rows, pots: int) -> Floats:
    network = trained("general", LAYOUT)
    values: Floats = np.mean(list(map(network.evaluate_rows, for_general_network(rows, pots))), 0)
    return values
