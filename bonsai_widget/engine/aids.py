"""Whether a game's players could take hints and undo, and whether they did."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

Aid: TypeAlias = Literal["hints", "undo", "coach"]
Use: TypeAlias = Literal["off", "unused", "used"]
#: An aid is left out if nothing is known of it, as for a game that was not played at a board.
Aids: TypeAlias = Mapping[Aid, Use]


def read_aids(entry: object) -> Aids:
    """The aids in a saved game. What can't be read counts as unknown, so the game still opens."""
    given = entry if isinstance(entry, dict) else {}
    return {aid: given[aid] for aid in get_args(Aid) if given.get(aid) in get_args(Use)}


def switched_off(*, hints: bool, undo: bool) -> Aids:
    allowed: dict[Aid, bool] = {"hints": hints, "undo": undo}
    return {aid: "off" for aid, on in allowed.items() if not on}
