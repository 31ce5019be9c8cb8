"""The deals of the Emperor's challenge that can be won, each with the game that proves it.

The file has a line to a deal: its seed, and a character for each move's number.
"""

import random
from functools import cache
from pathlib import Path

from ..engine.errors import BadOption
from ..engine.game import Game
from ..engine.numbering import move_numbers, play_numbers
from ..engine.options import Options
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


def winnable_seed(options: Options) -> int:
    """A random winnable seed. Raises `BadOption` for options that would deal another game."""
    check_scenario(options.scenario)
    if options.seed is not None or options.deck is not None or any(options.flags().values()):
        raise BadOption(Text("winnable.own-deal"))
    return any_winnable_deal()


def is_winnable(game: Game) -> bool:
    """Whether the game was dealt as one of these deals."""
    setup = game.setup
    if setup.scenario != SCENARIOS[SCENARIO] or setup.seed not in _proofs():
        return False
    return setup.to_dict() == _options(setup.seed)


def winning_game(seed: int) -> Game:
    """The game that wins a deal. Raises `BadOption` for a seed that has none."""
    if (seed := read_seed(seed)) not in _proofs():
        raise BadOption(Text("winnable.unknown", seed=seed))
    numbers = (ord(character) - _FIRST for character in _proofs()[seed])
    return play_numbers(Game(scenario=SCENARIO, seed=seed), numbers)


def as_line(game: Game) -> str:
    return f"{game.seed} {''.join(chr(_FIRST + number) for number in move_numbers(game))}\n"


@cache
def _options(seed: int) -> dict[str, object]:
    return Game(scenario=SCENARIO, seed=seed).setup.to_dict()


@cache
def _proofs() -> dict[int, str]:
    lines = FILE.read_text(encoding="utf-8").splitlines()
    return {int(seed): moves for seed, moves in map(str.split, lines)}
