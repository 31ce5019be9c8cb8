"""A game's set-up as the fields of a code, and the limits on what a stranger may set up."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ...engine import record
from ...engine.errors import BadLink, BadOption
from ...engine.options import OPTIONS, Options
from ...engine.positions.text import set_up_position
from ...engine.seats import Seat
from ...engine.setup import Setup, set_up
from ...engine.tree import Tree
from ...locales import Text

FIELDS = (*OPTIONS, "position")

#: Each move takes longer as a tree spreads. Real games' trees stay well inside these limits.
MOST_TILES = 100
REACH = 20


def setup_fields(setup: Setup) -> dict[str, Any]:
    """The fewest fields from which `read_setup` gives this set-up back."""
    fields = {key: value for key, value in record.setup_entry(setup).items() if value is not None}
    fields |= {"goals": list(map(str, setup.goals)), "deck": " ".join(setup.deck)}
    if setup.start:
        fields["position"] = record.start_text(setup)
        del fields["goals"]
    whole = read_setup(fields, setup.seats)
    # With no seed, goals that are left out are drawn at random, and could match only by luck.
    needed = ("deck", "seed") if setup.seed is not None else ("deck", "seed", "goals")
    for key in ("deck", *(name for name in OPTIONS if name not in needed)):
        fewer = {name: value for name, value in fields.items() if name != key}
        with suppress(BadOption):
            if read_setup(fewer, setup.seats) == whole:
                fields = fewer
    return fields


def read_setup(fields: Mapping[str, Any], seats: Sequence[Seat]) -> Setup:
    """The set-up that a code's fields describe. Raises `Refused`."""
    given = {key: fields[key] for key in OPTIONS if key in fields}
    if "position" not in fields:
        return set_up(seats, Options(**given))
    setup = set_up_position(fields["position"] or "", given | {"players": seats})
    check_trees(tree for player in setup.opening().players for tree in player.trees)
    return setup


def check_trees(trees: Iterable[Tree]) -> None:
    for cells in map(Tree.tiles, trees):
        if len(cells) > MOST_TILES or any(max(map(abs, cell)) > REACH for cell in cells):
            raise BadLink(Text("link.large-tree", n=MOST_TILES, reach=REACH))
