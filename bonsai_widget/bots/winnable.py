"""The deals of the Emperor's challenge that can be won, each with the game that proves it.

The file has a line to a deal: its seed, and a character for each move. That character is the
move's place among the legal moves, in the order of their texts.
"""

import random
from functools import cache
from pathlib import Path

from ..engine.errors import BadOption
from ..engine.game import Game
from ..engine.legal import legal_moves
from ..engine.position import Position
from ..engine.scenarios import SCENARIOS, Scenario
from ..engine.setup import read_seed
from ..locales import Text

SCENARIO = "emperor"
FILE = Path(__file__).parents[1] / "walkthroughs" / "emperor-deals.txt"
_FIRST = ord("0")


def winnable_deals() -> list[int]:
    """Seeds with which the Emperor's challenge can be won, by a player who knows the deck's order.

    `walkthrough("emperor", seed=seed)` shows how.
    """
    return list(_proofs())


def any_winnable_deal(besides: int | None = None) -> int:
    return random.SystemRandom().choice([seed for seed in _proofs() if seed != besides])


def check_scenario(scenario: object) -> None:
    if scenario is None or Scenario.read(scenario) != SCENARIOS[SCENARIO]:
        raise BadOption(Text("winnable.only-emperor"))


def winnable_seed(scenario: object, seed: object, tokonoma: object, deck: object = None) -> int:
    """One at random, for a game with these options. Raises `BadOption` if they deal another."""
    check_scenario(scenario)
    if seed is not None or deck is not None or tokonoma:
        raise BadOption(Text("winnable.own-deal"))
    return any_winnable_deal()


def is_winnable(game: Game) -> bool:
    """Whether the game was dealt as one of these deals."""
    setup = game.setup
    if setup.scenario != SCENARIOS[SCENARIO] or setup.seed not in _proofs():
        return False
    return game.position_at(0) == _opening(setup.seed)


def winning_game(seed: int) -> Game:
    """Raises `BadOption` for a seed that has none."""
    if (seed := read_seed(seed)) not in _proofs():
        raise BadOption(Text("winnable.unknown", seed=seed))
    game = Game(scenario=SCENARIO, seed=seed)
    for choice in _proofs()[seed]:
        game.play(sorted(game.legal_moves())[ord(choice) - _FIRST])
    return game


def as_line(game: Game) -> str:
    places = (
        sorted(legal_moves(game.position_at(ply))).index(move)
        for ply, move in enumerate(game.moves)
    )
    return f"{game.seed} {''.join(chr(_FIRST + place) for place in places)}\n"


@cache
def _opening(seed: int) -> Position:
    return Game(scenario=SCENARIO, seed=seed).position


@cache
def _proofs() -> dict[int, str]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return {int(seed): moves for seed, moves in map(str.split, lines)}
