"""Separating what a card is worth from what its slot is worth, by least squares."""

from collections.abc import Iterable

import numpy as np

from ...engine.cards import SLOTS, Card
from ...engine.parsing.values import read_choice
from ...engine.rows import Row
from ..intervals import Interval, mean
from .rows import checked

_SLOTS = range(1, SLOTS + 1)
_COLUMNS = {"forecasts": "points", "play-outs": "total"}
BY, SOURCES = ("slot", "card", "family"), tuple(_COLUMNS)


def worth(
    turns: Iterable[Row], by: str = "family", source: str = "forecasts"
) -> dict[str | int, Interval]:
    """The points that each "slot", "card" or "family" adds to the final score to expect.

    A slot is held against slot 1, and a card against the average card on offer. Only the options of
    one turn are compared, so it doesn't matter how well that game was going.

    Args:
        turns: Some of the rows of `recorded_rows("turn")`.
        by: "slot", "card" or "family".
        source: "forecasts" are the analysis's. "play-outs" are final scores, so they are noisier.
    """
    by = read_choice(by, "by", BY)
    column = _COLUMNS[read_choice(source, "source", SOURCES)]
    needed = [f"{name}_{n}" for name in ("offered", column) for n in _SLOTS]
    rows = checked(turns, "turn", ("seed", *needed))
    cards = [[Card.read(row[f"offered_{n}"]) for n in _SLOTS] for row in rows]
    offered = [[str(card.family if by == "family" else card) for card in four] for four in cards]
    names = sorted({name for four in offered for name in four})
    # Whether an option has each slot and each card, by turn, option and unknown.
    has_slot = np.tile(np.eye(SLOTS), (len(rows), 1, 1))
    has_card = np.array(offered)[:, :, None] == np.array(names)
    inputs = np.concatenate([has_slot, has_card], axis=2)
    points = np.array([[row[f"{column}_{n}"] for n in _SLOTS] for row in rows], float)
    seeds = np.array([row["seed"] for row in rows])

    by_game = _fitted(inputs - inputs.mean(1)[:, None], points - points.mean(1)[:, None], seeds)
    of_slots, of_cards = by_game[:, :SLOTS], by_game[:, SLOTS:]
    if by == "slot":
        return {n: mean(of_slots[:, n - 1] - of_slots[:, 0]) for n in _SLOTS}
    average = of_cards @ has_card.mean((0, 1))
    return {name: mean(of_cards[:, at] - average) for at, name in enumerate(names)}


def _fitted(inputs: np.ndarray, points: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """The fit as a row for each game: their mean is the fit, their spread its error.

    The turns of a game are alike, so errors that took them as independent would be too small.
    """
    inverse = np.linalg.pinv(np.einsum("toi,toj->ij", inputs, inputs), 1e-9, hermitian=True)
    fit = inverse @ np.einsum("toi,to->i", inputs, points)
    pulls = np.einsum("toi,to->ti", inputs, points - inputs @ fit) @ inverse
    games = np.unique(seeds)
    return np.array([fit + len(games) * pulls[seeds == game].sum(0) for game in games])
