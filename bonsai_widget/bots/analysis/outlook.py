"""Where a player's final score will come from: its parts, and each goal's chance.

Copies of the value networks have learned these, by `python -m bonsai_widget.bots.fit_parts`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...engine.cards import PARCHMENT
from ...engine.goals import GOALS, Colour, Goal, Size
from ...engine.position import Position
from ...engine.scoring import PARTS
from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..value import untrained
from ..value.layout import LAYOUT
from ..value.network import SCALE, Floats, Network, Rows, as_rows
from ..value.objective import is_trained, network_for, open_goals
from ..value.outputs import EACH_GOAL, GOAL, OUTPUTS, final_tallies
from ..value.tally import tally
from .turn_end import read_ends

FOLDER = Path(__file__).with_name("parts")

# How fast the goals' odds move, beside the other parts' points to come, on a logarithmic scale.
_PULL_ON_GOALS = 2.0
_MOST_PULL, _HALVINGS = 12.0, 20
# Each part keeps this many points to come, so that there is always something to scale.
_LEAST_TO_COME = 0.02
_LEAST_CHANCE = 1e-6
_FLOWER, _PARCHMENT = (PARTS.index(part) for part in ("flower", "parchment"))


class Outlook(NamedTuple):
    #: The final points to expect, for each of `PARTS`.
    parts: Mapping[str, float]
    #: The chance of ending with each goal of the game. The "goal" part is what these are worth.
    goals: Mapping[Goal, float]
    #: Whether it is the mean of finished games, and no forecast.
    is_counted: bool = False


def outlooks(start: Position, ends: Sequence[Position], points: Sequence[float]) -> list[Outlook]:
    """The mover's outlook at each of a turn's ends, with parts that add up to its `points`."""
    if start.is_last_turn or not ends:
        return [counted([end], start.seat) for end in ends]
    return adding_up(start, ends, forecast_tallies(start, ends), points)


def counted(endings: Sequence[Position], seat: int) -> Outlook:
    """The mean of positions in which a player has had their last turn."""
    tallies = [tally(ending, seat, is_final=True) for ending in endings]
    return _outlook(endings[0], np.mean(tallies, axis=0).tolist())._replace(is_counted=True)


def forecast_tallies(start: Position, ends: Sequence[Position]) -> Floats:
    """The mover's final tally to expect after each of a turn's ends, if a quick search plays on."""
    tallies = np.array([tally(end, start.seat, start.is_last_turn) for end in ends], np.int16)
    if start.is_last_turn:
        return tallies.astype(np.float32)
    return final_tallies(_outputs(start, ends), tallies)


def adding_up(
    start: Position, ends: Sequence[Position], expected: Floats, points: Sequence[float]
) -> list[Outlook]:
    """The `expected` tallies, with all that is to come scaled until the parts add up to `points`.

    The forecast of the whole score is fitted to `hard`'s games, so it is the one that holds.
    """
    tallies = np.array([tally(end, start.seat) for end in ends], np.int16)
    to_come = expected[:, :GOAL] - tallies[:, :GOAL]
    # Only flowers lose points in the usual course of a game, as tiles are placed beside them.
    least = np.full_like(to_come, _LEAST_TO_COME)
    least[:, _FLOWER] = -tallies[:, _FLOWER]
    to_come = np.maximum(to_come, least) / SCALE
    to_come[:, _PARCHMENT] *= _may_hold_parchment(start)
    chances = expected[:, EACH_GOAL].reshape(-1, len(Colour), len(Size))
    of_none = (1 - chances.sum(axis=2, keepdims=True)).clip(_LEAST_CHANCE)
    log_odds = np.log(chances.clip(_LEAST_CHANCE) / of_none).reshape(-1, len(GOALS))

    def pulled(pull: Floats) -> Floats:
        scaled = np.where(to_come > 0, to_come * np.exp(pull), to_come)
        # The first output is the value, which a tally doesn't use.
        outputs = np.column_stack([0 * pull, scaled, log_odds + _PULL_ON_GOALS * pull])
        return final_tallies(outputs, tallies)

    pull = np.zeros((len(ends), 1), np.float32)
    for halvings in range(1, _HALVINGS):
        short = points - pulled(pull)[:, : len(PARTS)].sum(axis=1)
        pull[:, 0] += np.sign(short) * _MOST_PULL / 2**halvings
    found = pulled(pull).astype(float)
    largest = found[:, :GOAL].argmax(axis=1)
    found[np.arange(len(found)), largest] += points - found[:, : len(PARTS)].sum(axis=1)
    return [_outlook(start, row) for row in found.tolist()]


def _outlook(position: Position, row: list[float]) -> Outlook:
    claimed = (claim.goal for player in position.players for claim in player.claims)
    dealt = {*position.goals, *claimed}
    chances = zip(GOALS, row[EACH_GOAL], strict=True)
    return Outlook(
        dict(zip(PARTS, row, strict=False)), {goal: one for goal, one in chances if goal in dealt}
    )


def _may_hold_parchment(start: Position) -> bool:
    cards = (*start.player.cards, *start.market, *start.deck)
    return any(card and card.family is PARCHMENT for card in cards)


@cache
def _fitted(name: str) -> Network:
    layout = BlueprintSearch.layout if name == BLUEPRINTS else LAYOUT
    return Network.load(FOLDER / f"{name}.npz", layout)


def _outputs(start: Position, ends: Sequence[Position]) -> Floats:
    mode, read = start.mode, read_ends(start, list(ends))
    names = [BLUEPRINTS if one.head == BLUEPRINTS else network_for(mode) for one in read]
    outputs = np.zeros((len(ends), OUTPUTS), np.float32)
    for name in set(names):
        at = [number for number, one in enumerate(names) if one == name]
        rows = as_rows([read[number].features.row for number in at])
        outputs[at] = _fitted(name).outputs(rows) if is_trained(mode) else _rough(start, rows)
    return outputs


def _rough(start: Position, rows: Rows) -> Floats:
    """The outputs for an untrained scenario. A goal's odds come from the tree that is to win it."""
    trees = untrained.for_general_network(rows, start.mode.pots)
    each = [_fitted("general").outputs(one) for one in trees]
    outputs: Floats = np.mean(each, axis=0)
    for own, goals in zip(each, open_goals(start, start.seat), strict=True):
        columns = [len(PARTS) + GOALS.index(goal) for goal in goals]
        outputs[:, columns] = own[:, columns]
    return outputs
