"""The games that the forecasts are fitted to.

Most solo games are played by a quick search, and a third by `hard`, which shows how much better it
does. With rivals `hard` plays them all: it plays for its lead, so its games are shorter than the
quick search's and go differently. Many games begin with a weak player's turns, since the forecasts
must hold for a beginner's table too.
"""

import random
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ...engine import scoring
from ...engine.game import Game
from ...engine.legal import legal_moves
from ...engine.position import Phase, Position
from ...engine.turn import after
from ..analysis.turn_end import TurnEnd, read_ends
from ..decision import decide
from ..emperor.features import follows_blueprints
from ..emperor.search import BLUEPRINTS
from ..levels import SETTINGS, Settings
from ..search.turn import BeamSearch, Moves
from ..value.features import hide_deck
from ..value.network import as_rows
from .selfplay import FIRST_SEED, MODES

_QUICK = Settings(width=2, specialised=True)
# A level of None stands for random play.
_WEAK = (
    None,
    *[SETTINGS[level] for level in ("easy", "easy", "easy", "normal", "normal", "skilled")],
)
_WEAK_BY_BLUEPRINTS = Settings(action_noise=4, specialised=True)
_SHARE_WITH_WEAK_START, _SHARE_WITH_ONE_WEAK = 0.7, 0.5
# The size of a batch, in seats: a game of two players counts twice. It takes hundreds of games
# to tell `hard`'s gain within half a point, and a point moves a close game's chance by a tenth.
_BY_QUICK, _BY_HARD, _WITH_RIVALS = 100, 50, 48


def play_batch(mode: str, seed: str) -> dict[str, NDArray[np.generic]]:
    """The "rows" and "notes" that `fit` takes, with one of each for every end of a turn."""
    rng = random.Random(f"{mode} {seed}")
    players = MODES[mode].get("players", 1)
    ends: list[TurnEnd] = []
    notes = []
    alone = [False] * _BY_QUICK + [True] * _BY_HARD
    for by_hard in alone if players == 1 else [True] * (_WITH_RIVALS // players):
        final, turns = _play(mode, by_hard, rng)
        met = all(condition.met for condition in scoring.conditions(final)[1:])
        for player, own in zip(final.players, turns, strict=True):
            ends += own
            result = scoring.score(player).total, met, by_hard
            notes += [
                (end.features.points, end.score, end.cards_left, len(own) - number, *result)
                for number, end in enumerate(own, 1)
            ]
    return {"rows": as_rows([end.features.row for end in ends]), "notes": np.array(notes)}


def _play(mode: str, by_hard: bool, rng: random.Random) -> tuple[Position, list[list[TurnEnd]]]:
    """The game's end, and each seat's turns from the last of its weak ones."""
    position = Game(seed=FIRST_SEED + rng.randrange(FIRST_SEED), **MODES[mode]).position
    weak = [
        _WEAK_BY_BLUEPRINTS if mode == BLUEPRINTS else rng.choice(_WEAK) for _ in position.players
    ]
    # A learner's rival is often `hard`, which then is far ahead.
    if len(weak) > 1 and rng.random() < _SHARE_WITH_ONE_WEAK:
        learner = rng.randrange(len(weak))
        weak = [one if seat == learner else SETTINGS["hard"] for seat, one in enumerate(weak)]
    weak_until = len(position.deck)
    if rng.random() < _SHARE_WITH_WEAK_START:
        weak_until = rng.randrange(weak_until)
    turns: list[list[TurnEnd]] = [[] for _ in position.players]
    while position.phase is not Phase.OVER:
        seat = position.seat
        # `hard` would keep to the blueprints, and those games have a forecast of their own.
        on_blueprints = mode != BLUEPRINTS and follows_blueprints(position)
        if len(position.deck) > weak_until or (on_blueprints and not position.is_last_turn):
            turns[seat].clear()
            moves = _turn(position, weak[seat], rng)
        elif by_hard:
            moves = _turn(position, SETTINGS["hard"], rng)
        else:
            moves = decide(position, _QUICK, rng.random)
        end = reduce(after, moves, hide_deck(position))
        if not BeamSearch(position).is_last(end):
            turns[seat] += [one for one in read_ends(position, [end]) if one.head == mode]
        position = reduce(after, moves, position)
    return position, turns


def _turn(position: Position, settings: Settings | None, rng: random.Random) -> Moves:
    """A turn that is decided move by move, as a `Bot` does it."""
    moves: Moves = ()
    turn = position.turn
    while position.turn == turn:
        legal = legal_moves(position)
        if settings and len(legal) > 1:
            move = decide(position, settings, rng.random)[0]
        else:
            move = rng.choice(legal)
        moves, position = (*moves, move), after(position, move)
    return moves
