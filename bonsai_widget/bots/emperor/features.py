"""The features and the objective of a game in which both trees follow the blueprints."""

from collections import Counter
from functools import lru_cache
from operator import add, mul
from typing import NamedTuple

from ...engine import scoring
from ...engine.cards import Card, full_deck
from ...engine.goals import Goal
from ...engine.position import Player, Position
from ...engine.scenarios import SCENARIOS
from ...engine.tiles import FRUIT_POINTS, KINDS, LEAF_POINTS, Counts
from ...engine.tree import Tree
from ..value.features import Features, face_down_features
from ..value.inputs import ONE, Knots, Layout, Ratio, each
from ..value.layout import PARCHMENTS
from .blueprints import Fit, fits_of

_MODE = SCENARIOS["emperor"].mode
_COPIES = Counter(full_deck(1))
_ONE_HOT = {card: bytes([card is other for other in _COPIES]) for card in _COPIES}
_NO_CARD = bytes(len(_COPIES))
_GOAL_POINTS = sum(goal.points for goal in _MODE.goals)
# The flowers for the pink goal touch other tiles, so each scores only about 3.
_TILE_POINTS = (0, LEAF_POINTS, 3, FRUIT_POINTS)


def _up_to(most: int) -> Knots:
    return tuple(range(most + 1))


_ROW: dict[str, Knots] = {
    "deck": _up_to(28),
    "odd deck": _up_to(1),
    **{f"deck's {card}": _up_to(copies) for card, copies in _COPIES.items()},
    **{f"slot {slot} {card}": _up_to(1) for slot in (2, 3, 4) for card in _COPIES},
    **each("{}", ("masters", "helpers"), (0, 2, 4, 7)),
    "parchments": _up_to(3),
    **each("{}", PARCHMENTS, _up_to(1)),
    "limit": (5, 7, 9),
    **each("{} symbols", KINDS, _up_to(3)),
    **each("{} held", KINDS, _up_to(5)),
    **each("{}", ("wide is active", "leafy is active", "pink"), _up_to(1)),
    "wide wood": _up_to(9),
    "wide leaf": _up_to(1),
    "wide flower": _up_to(4),
    "leafy wood": _up_to(3),
    "leafy leaf": _up_to(7),
    "leafy flower": _up_to(4),
    "leafy fruit": _up_to(4),
    "flowers for pink": _up_to(4),
    **each("wide room for {}", KINDS[1:3], _up_to(2)),
    **each("leafy room for {}", KINDS[1:], _up_to(3)),
    "points": (100, 112, 118, 122, 126, 129, 132, 135, 137, 139, 140, 143, 150),
}


def _ratios() -> list[Ratio]:
    turns = {"deck": 0.5, ONE: 1.5}
    wood = {"wide wood": 1, "leafy wood": 1, "wood held": -1}
    leaf = {"wide leaf": 1, "leafy leaf": 1, "leaf held": -1}
    wide = each("wide {}", KINDS[:3], 1.0)
    leafy = each("leafy {}", ("wood", "leaf", "fruit"), 1.0)
    symbols = each("{} symbols", KINDS, 1.0)
    slack = (-6, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 8, 11)
    load = (0, 0.5, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4)
    return [
        Ratio((-2, 0, 1, 2, 3, 4, 6, 8, 11), wood),
        Ratio((-2, 0, 1, 2, 3, 4, 6, 8), leaf),
        Ratio((-3, -1, 0, 1, 2, 4), {"flowers for pink": 1, "flower held": -1}),
        Ratio((-2, -1, 0, 1, 2, 4), {"leafy fruit": 1, "fruit held": -1}),
        Ratio(slack, wood | leaf | {"deck": -0.4}),
        Ratio(slack, wide | leafy | {"deck": -0.8}),
        Ratio(load, wood | leaf, over=turns),
        Ratio(load, wide | leafy, over=turns),
        Ratio((0, 3, 4, 5, 7), each("{} held", KINDS, 1.0)),
        Ratio((0, 1, 2, 4), each("{} held", KINDS, 1.0) | {"limit": -1, ONE: 4}),
        Ratio((0, 10, 30, 60), symbols | {ONE: -2}, {"deck": 1}),
        Ratio((0, 1, 2, 3, 5, 8), {ONE: _MODE.points, "points": -1}, over=turns),
    ]


LAYOUT = Layout(_ROW, _ratios())


class Pair(NamedTuple):
    """Both trees, each matched to one of the blueprints."""

    #: What the active pot may become: both blueprints while that is still open.
    active: tuple[Fit, ...]
    row: bytes
    #: The tiles that the five goals still take, and the trees' counts and points once they have.
    missing: Counts
    counts: Counts
    points: int


@lru_cache(maxsize=16384)
def pair(trees: tuple[Tree, ...], pot: int) -> Pair | None:
    """The two trees matched to the blueprints, or None unless one follows each."""
    own, other = fits_of(trees[pot]), fits_of(trees[1 - pot])
    assignments = [(own[0], other[1]), (other[0], own[1])]
    fitting = [bool(wide and leafy) for wide, leafy in assignments]
    wide, leafy = assignments[not fitting[0]]
    if not (wide and leafy):
        return None
    wood, leaf, leafy_flowers, fruit = leafy.missing
    wide_wood, _, wide_flowers, _ = wide.missing
    flowers = min(wide_flowers, leafy_flowers)
    wide_leaves = wide.pink_leaves if flowers else 0
    missing = (wood + wide_wood, leaf, flowers, fruit)
    row = [*fitting, not flowers, wide_wood, wide_leaves, wide_flowers if flowers else 0]
    row += [wood, leaf, leafy_flowers if flowers else 0, fruit, flowers]
    return Pair(
        tuple(fit for fit, fits in zip(own, fitting, strict=True) if fit and fits),
        bytes([*row, *wide.room[1:3], *leafy.room[1:]]),
        missing,
        tuple(map(add, missing, map(add, wide.counts, leafy.counts))),
        _GOAL_POINTS + wide.points + leafy.points + sum(map(mul, missing, _TILE_POINTS)),
    )


def tree_pair(player: Player) -> Pair:
    found = pair(player.trees, player.pot)
    assert found
    return found


def follows_blueprints(position: Position) -> bool:
    """Whether this is the Emperor's challenge, with all five goals in reach of the blueprints."""
    player = position.player
    return (
        position.mode == _MODE
        and pair(player.trees, player.pot) is not None
        and not player.renounced
        and all(player.trees[claim.pot].meets(claim.goal) for claim in player.claims)
    )


def active_pot_goals(position: Position) -> tuple[Goal, ...]:
    """The goals on the table that the active pot may win, whichever tree it becomes."""
    active = tree_pair(position.player).active
    return tuple(g for g in position.goals if all(g.colour in fit.colours for fit in active))


def _projected_score(player: Player, both: Pair) -> int:
    """The score that the game would end on, with the missing tiles placed and nothing else."""
    _, points, per_tile = face_down_features(player.cards)
    return both.points + points + sum(map(mul, per_tile, both.counts))


def count_deck(deck: tuple[Card, ...]) -> bytes:
    return bytes(map(deck.count, _COPIES))


def turn_end_features(position: Position, deck: bytes) -> Features:
    """The end of a turn. `deck` counts the cards that were unseen at its start."""
    player, cards = position.player, len(position.deck)
    both = tree_pair(player)
    row = [
        bytes((cards, cards % 2)),
        deck,
        *[_ONE_HOT.get(card, _NO_CARD) if card else _NO_CARD for card in position.market[1:]],
        face_down_features(player.cards)[0],
        bytes((player.limit, *player.symbols[:4], *player.hand)),
        both.row,
        bytes((min(_projected_score(player, both), 255),)),
    ]
    return Features(b"".join(row), 0)


def final_value(position: Position, seat: int) -> float:
    """How near a finished game came to a win. Wins are rare, so one counts for far more."""
    player = position.players[seat]
    both = tree_pair(player)
    if len(player.claims) == len(_MODE.goals) and scoring.winner(position) == 0:
        return 60.0
    short = max(sum(both.missing) + max(_MODE.points - _projected_score(player, both), 0) / 5, 0.2)
    return float(30 * 0.6**short - 1.5 * short)
