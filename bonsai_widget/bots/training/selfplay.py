"""Games that the network plays by itself, kept as what it saw and how they ended."""

import random
from typing import Any, NamedTuple

import numpy as np

from ...engine import scoring
from ...engine.cards import PARCHMENT
from ...engine.game import Game
from ...engine.goals import Size
from ...engine.moves import DONE
from ...engine.position import Phase, Position
from ...engine.scenarios import SCENARIOS
from ...engine.turn import after
from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..search.batching import Task
from ..search.turn import BeamSearch, Line, TurnSearch, best_by_first_move
from ..value.features import Features
from ..value.network import Floats, Rows, as_rows
from ..value.outputs import Tallies
from ..value.tally import tally

#: The options of `Game` for each mode that can be trained.
MODES: dict[str, dict[str, Any]] = {
    "solo": {"level": "yusha"},
    **{name: {"scenario": name} for name in SCENARIOS},
    **{f"players{count}": {"players": count} for count in (2, 3, 4)},
    BLUEPRINTS: {"scenario": "emperor"},
}
#: Training deals have seeds from here up, so that the usual seeds stay unseen.
FIRST_SEED = 10**9

_WIDTH = 2
# The share of games whose opening is varied in each of these ways.
_TOKONOMA, _NO_GOALS, _RENOUNCING, _LONGER = 0.05, 0.1, 0.3, 0.3


class Episode(NamedTuple):
    """One player's game."""

    rows: Rows
    #: For each row: its points, the value given up to explore, and 1 if it ended a turn.
    notes: Floats
    tallies: Tallies
    #: The finished game's value, and then its tally.
    result: Floats


class Outcome(NamedTuple):
    episodes: list[Episode]
    score: int
    won: bool


def _opening(mode: str, rng: random.Random) -> Position:
    options: dict[str, Any] = MODES[mode] | {"tokonoma": rng.random() < _TOKONOMA}
    if "players" in options and rng.random() < _NO_GOALS:
        options["goals"] = []
    position = Game(seed=FIRST_SEED + rng.randrange(FIRST_SEED), **options).position
    # Left to itself, a new network claims every small goal and never learns what renouncing gains.
    if rng.random() < _RENOUNCING:
        small = [goal for goal in position.goals if goal.size is Size.SMALL]
        for player in position.players:
            player.renounced = tuple(goal for goal in small if rng.random() < 0.6)
    # A few more cards bring a win within reach, so that it learns what one looks like.
    if rng.random() < _LONGER and position.mode.solo:
        spare = [card for card in position.deck if card.family is not PARCHMENT]
        more = rng.randint(1, 3) if mode == BLUEPRINTS else rng.randint(2, 6) * position.mode.pots
        position.deck = (*rng.sample(spare, more), *position.deck)
    return position


def _before_goals_or_discards(search: TurnSearch, line: Line) -> Position | None:
    """Where a line stood with goals or discards still to decide: the search evaluates these too."""
    position = search.start
    for move in line.moves[:-1]:
        position = after(position, move)
        if position.phase is Phase.GOALS or (position.phase is Phase.DISCARD and move == DONE):
            return position
    return None


def play(mode: str, noise: float, rng: random.Random) -> Task[Outcome]:
    """Play one game, misjudging each turn by about `noise` points so as to try other ways."""
    position = _opening(mode, rng)
    noise *= rng.choice((0.3, 1, 2))
    seen: list[list[tuple[Features, float, bool]]] = [[] for _ in position.players]
    tallies: list[list[list[int]]] = [[] for _ in seen]
    results: list[list[float]] = [[] for _ in seen]
    while position.phase is not Phase.OVER:
        search = BlueprintSearch(position) if mode == BLUEPRINTS else BeamSearch(position, _WIDTH)
        seat, lines = position.seat, (yield from search.lines())
        tries = best_by_first_move(lines) + lines[1:3]
        line = max(tries, key=lambda line: line.value + rng.gauss(0, noise))
        if search.is_last(line.position):
            line = lines[0]
            results[seat] = [line.value, *tally(line.position, seat, is_final=True)]
        else:
            regret = lines[0].value - line.value
            seen[seat].append((search.features(line.position), regret, True))
            tallies[seat].append(tally(line.position, seat))
            if mode != BLUEPRINTS and (undecided := _before_goals_or_discards(search, line)):
                seen[seat].append((search.features(undecided), 0, False))
                tallies[seat].append(tally(undecided, seat))
        for move in line.moves:
            position = after(position, move)
    episodes = [
        Episode(
            as_rows([features.row for features, _, _ in steps]),
            np.array([(features.points, *notes) for features, *notes in steps], np.float32),
            np.array(own, np.int16),
            np.array(result, np.float32),
        )
        for steps, own, result in zip(seen, tallies, results, strict=True)
    ]
    score = scoring.score(position.players[0]).total
    return Outcome(episodes, score, scoring.winner(position) == 0)
