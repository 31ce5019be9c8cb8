"""Setting a game up: checking its options, shuffling and dealing."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import TypeVar

from ..locales import Text
from .cards import PARCHMENT, Card, full_deck
from .errors import BadOption, quoted
from .goals import GOALS, Colour, Goal, Size
from .modes import DEFAULT_LEVEL, LEVELS, RIVALS, SCENARIOS, Level, Mode, Scenario
from .position import Player, Position
from .seats import Players, Seat, read_seats
from .text import one_line
from .tree import Tree

_T = TypeVar("_T")

SEED_DIGITS = 100
_SEED_LIMIT = 10**SEED_DIGITS
_COLOURS = tuple(Colour)
COLOURS_DRAWN = 3
#: Goals are among the conditions of a solo win.
FEWEST_WITHOUT_GOALS = 2
_HANDS = ((1, 0, 0, 0), (1, 1, 0, 0), (1, 1, 1, 0), (1, 1, 1, 1))
_BUD = Tree()


@dataclass(frozen=True, slots=True)
class Setup:
    """A game's options with nothing left to chance. With the moves, it is the whole game."""

    seats: tuple[Seat, ...]
    seed: int | None
    goals: tuple[Colour, ...]
    tokonoma: bool
    level: Level | None
    scenario: Scenario | None
    deck: tuple[Card, ...]

    @property
    def mode(self) -> Mode:
        if self.scenario:
            return SCENARIOS[self.scenario]
        return LEVELS[self.level] if self.level else RIVALS

    @property
    def goal_tiles(self) -> tuple[Goal, ...]:
        return self.mode.goals or _goal_tiles(self.goals, len(self.seats) > 2)

    def label(self, seat: int) -> Text:
        """What to call the player in a seat."""
        occupant = self.seats[seat]
        if occupant.name:
            return Text("seat.named", name=one_line(occupant.name))
        if occupant.bot and sum(bool(other.bot) for other in self.seats) == 1:
            return Text("seat.only-bot")
        return Text("seat.bot" if occupant.bot else "seat.person", n=seat + 1)

    def opening(self) -> Position:
        mode = self.mode
        hands = _HANDS[1:2] if mode.solo else _HANDS[: len(self.seats)]
        players = tuple([Player((_BUD,) * mode.pots, hand) for hand in hands])
        return Position(mode, players, self.deck[4:], self.deck[:4], self.goal_tiles)


@cache
def _goal_tiles(colours: tuple[Colour, ...], with_medium: bool) -> tuple[Goal, ...]:
    laid_out = [goal for goal in GOALS if with_medium or goal.size is not Size.MEDIUM]
    return tuple(goal for colour in colours for goal in laid_out if goal.colour is colour)


def set_up(
    players: Players | None,
    seed: int | None,
    goals: Iterable[str] | None,
    tokonoma: bool,
    level: str | None,
    scenario: str | None,
    deck: Iterable[str] | None,
) -> Setup:
    """Check the options of `Game`, and draw what they leave open. Raises `BadOption`."""
    known_scenario = None if scenario is None else Scenario.read(scenario)
    known_level = None if level is None else Level.read(level)
    if known_scenario and known_level:
        raise BadOption(Text("option.level-and-scenario"))
    seats = read_seats((1 if known_scenario or known_level else 2) if players is None else players)
    if len(seats) > 1 and (known_scenario or known_level):
        raise BadOption(
            Text("option.solo-only", name=str(known_scenario or known_level), n=len(seats))
        )
    if len(seats) == 1 and not known_scenario:
        known_level = known_level or DEFAULT_LEVEL
    if tokonoma not in (True, False):
        raise BadOption(Text("option.tokonoma", got=quoted(tokonoma)))
    if seed is not None:
        seed = read_seed(seed)
    elif deck is None:
        seed = random.SystemRandom().randrange(1_000_000)

    # Colours are always drawn first, so that a seed deals the same deck whatever the goals.
    rand = random.Random(seed).random
    drawn = tuple(shuffled(_COLOURS, rand)[:COLOURS_DRAWN])
    if known_scenario:
        colours = _scenario_colours(known_scenario, goals)
    else:
        colours = drawn if goals is None else _read_colours(goals, len(seats))
    cards = _deal(len(seats), tokonoma, rand) if deck is None else _read_deck(deck, len(seats))
    return Setup(seats, seed, colours, bool(tokonoma), known_level, known_scenario, cards)


def read_seed(seed: object) -> int:
    if not isinstance(seed, bool) and hasattr(seed, "__index__"):
        number: int = seed.__index__()
        if abs(number) < _SEED_LIMIT:
            return number
    raise BadOption(Text("option.seed", got=quoted(seed), n=SEED_DIGITS))


def shuffled(items: Sequence[_T], rand: Callable[[], float]) -> list[_T]:
    """Fisher-Yates on `random()` alone: the one sequence that Python promises to keep."""
    order = list(items)
    for last in range(len(order) - 1, 0, -1):
        other = int(rand() * (last + 1))
        order[last], order[other] = order[other], order[last]
    return order


def _deal(players: int, tokonoma: bool, rand: Callable[[], float]) -> tuple[Card, ...]:
    cards = full_deck(players)
    if not tokonoma:
        return tuple(shuffled(cards, rand))
    rest = shuffled([card for card in cards if card.family is not PARCHMENT], rand)
    half = (len(rest) + 1) // 2
    top = rest[:half] + [card for card in cards if card.family is PARCHMENT]
    return (*shuffled(top, rand), *rest[half:])


def read_list(names: object) -> list[object] | None:
    if isinstance(names, str | bytes | dict) or not isinstance(names, Iterable):
        return None
    # A set has no order of its own that two runs would share.
    ordered = sorted(names, key=str) if isinstance(names, set | frozenset) else names
    return list(islice(ordered, 1000))


def _read_colours(goals: object, players: int) -> tuple[Colour, ...]:
    names = read_list(goals)
    colours = tuple(map(Colour.read, names or ()))
    if names == []:
        if players < FEWEST_WITHOUT_GOALS:
            raise BadOption(Text("option.solo-goals"))
    elif not len(colours) == len(set(colours)) == COLOURS_DRAWN:
        raise BadOption(Text("option.goals", got=quoted(goals), allowed=list(map(str, Colour))))
    return colours


def _scenario_colours(scenario: Scenario, goals: object) -> tuple[Colour, ...]:
    own = tuple(dict.fromkeys(goal.colour for goal in SCENARIOS[scenario].goals))
    if goals is not None and sorted(map(Colour.read, read_list(goals) or ())) != sorted(own):
        raise BadOption(Text("option.scenario-goals", name=str(scenario), own=list(map(str, own))))
    return own


def _read_deck(deck: object, players: int) -> tuple[Card, ...]:
    names, full = read_list(deck), full_deck(players)
    if names is None:
        raise BadOption(Text("option.deck-form", got=quoted(deck), size=len(full)))
    cards = tuple(map(Card.read, names))
    have, need = Counter(cards), Counter(full)
    faults = [
        Text("option.deck-copies", card=str(card), have=have[card], need=need[card])
        for card in Card
        if have[card] != need[card]
    ]
    if faults:
        raise BadOption(Text("option.deck", size=len(full), got=len(cards), faults=faults[:5]))
    return cards
