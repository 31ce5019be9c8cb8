"""The games that the forecasts of the score's parts are fitted to.

A quick search plays them, with mistakes thrown in: a review must know where a weak turn leads.
"""

import random
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...engine.game import Game
from ...engine.legal import legal_moves
from ...engine.position import Phase, Position
from ...engine.turn import after
from ..decision import decide
from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..levels import SETTINGS
from ..search.batching import Task, run_batched
from ..search.turn import BeamSearch, Line, Moves, TurnSearch, best_by_first_move
from ..value.network import Rows, as_rows, trained
from ..value.outputs import Tallies
from ..value.tally import tally
from .recipes import SHIPPED
from .selfplay import FIRST_SEED, MODES

GAMES_TO_A_BATCH = 100
#: How many batches the shipped forecasts were fitted to, for each network.
BATCHES = {"general": 48, "seasons": 24, "emperor": 8, BLUEPRINTS: 16}
#: The kinds of turn. A best turn that was not played comes just before the mistake that was.
PLAYED, NOT_PLAYED, LAST = 1, -1, -2

# Each player errs in one of these shares of their turns. Some stop erring in mid-game.
_SHARES_OF_MISTAKES = (0.05, 0.15, 0.3, 0.7)
_WEAK_LEVELS = ("easy", "easy", "normal", "normal", "skilled")
_TOKONOMA, _NO_GOALS = 0.05, 0.1


class Turns(NamedTuple):
    """The ends of turns, with a row for each. After a played turn comes the player's best next."""

    rows: Rows
    tallies: Tallies
    kinds: NDArray[np.int16]


_Step = tuple[bytes, list[int], int]


def play_batch(network: str, seed: str) -> Turns:
    """Games of the modes that one of the shipped networks plays."""
    rng, recipe = random.Random(f"parts {network} {seed}"), SHIPPED[network]
    modes = rng.choices(list(recipe.mix), list(recipe.mix.values()), k=GAMES_TO_A_BATCH)
    evaluate = trained(network, recipe.layout).evaluate
    played = run_batched([_play(mode, rng) for mode in modes], evaluate)
    rows, tallies, kinds = zip(*(step for steps in played for step in steps), strict=True)
    return Turns(as_rows(rows), np.array(tallies, np.int16), np.array(kinds, np.int16))


def _play(mode: str, rng: random.Random) -> Task[list[_Step]]:
    options: dict[str, Any] = MODES[mode] | {"tokonoma": rng.random() < _TOKONOMA}
    if "players" in options and rng.random() < _NO_GOALS:
        options["goals"] = []
    position = Game(seed=FIRST_SEED + rng.randrange(FIRST_SEED), **options).position
    shares = [rng.choice(_SHARES_OF_MISTAKES) for _ in position.players]
    errs_until = rng.choice((0, rng.randrange(len(position.deck))))
    steps: list[list[_Step]] = [[] for _ in position.players]
    while position.phase is not Phase.OVER:
        seat = position.seat
        search = BlueprintSearch(position) if mode == BLUEPRINTS else BeamSearch(position)
        if position.is_last_turn and mode != BLUEPRINTS:
            search = BeamSearch(position, width=3)
        lines = yield from search.lines()
        _, moves, end = lines[0]
        if search.is_last(end):
            blank = bytes(len(search.layout.row))
            steps[seat].append((blank, tally(end, seat, is_final=True), LAST))
        else:
            if len(position.deck) > errs_until and rng.random() < shares[seat]:
                weak = _weak_turn(position, search, lines, rng)
                if weak != moves:
                    steps[seat].append((search.features(end).row, tally(end, seat), NOT_PLAYED))
                    moves, end = weak, reduce(after, weak, search.start)
            steps[seat].append((search.features(end).row, tally(end, seat), PLAYED))
        position = reduce(after, moves, position)
    return [step for own in steps for step in own]


def _weak_turn(start: Position, search: TurnSearch, lines: list[Line], rng: random.Random) -> Moves:
    """Another of the search's turns, a weak level's turn, or random moves."""
    chance = rng.random()
    if chance < 0.35 or search.network == BLUEPRINTS:
        return rng.choice(best_by_first_move(lines) + lines[1:4]).moves
    if chance < 0.9:
        weak = SETTINGS[rng.choice(_WEAK_LEVELS)]
        return decide(start, weak, rng.random)
    moves: Moves = ()
    position = search.start
    while position.turn == search.start.turn:
        moves += (rng.choice(legal_moves(position)),)
        position = after(position, moves[-1])
    return moves
