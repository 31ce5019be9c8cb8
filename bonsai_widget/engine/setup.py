"""Setting a game up: checking its options, shuffling and dealing."""

import random
from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import TypeVar

from ..locales import Text
from .cards import PARCHMENT, SLOTS, Card
from .errors import BadOption, quoted
from .goals import GOALS, Colour, Goal, Size
from .modes import DEFAULT_LEVEL, LEVELS, RIVALS, Level, Mode
from .options import Options
from .parsing.lists import read_list
from .parsing.text import one_line
from .position import Player, Position
from .scenarios import Scenario
from .seats import LONGEST_NAME, Players, Seat, read_seats
from .tree import Tree

_T = TypeVar("_T")

SEED_DIGITS = 100
_SEED_LIMIT = 10**SEED_DIGITS
_COLOURS = tuple(Colour)
COLOURS_DRAWN = 3
#: Goals are among the conditions of a solo win.
FEWEST_WITHOUT_GOALS = 2
FEWEST_WITH_MEDIUM_GOALS = 3
_HANDS = ((1, 0, 0, 0), (1, 1, 0, 0), (1, 1, 1, 0), (1, 1, 1, 1))
_BUD = Tree()


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup(Options):
    """A game's seats and options, checked and with nothing left to chance."""

    seats: tuple[Seat, ...]
    seed: int | None
    goals: tuple[Colour, ...]
    level: Level | None
    scenario: Scenario | None
    #: The deck, top card first. It begins with the opening market, unless there is a `start`.
    deck: tuple[Card, ...]
    #: The position in which the game starts, without its deck. None for a game that is dealt.
    start: Position | None = None
    #: Whether the position is an exercise, which needn't be one that a game could reach.
    exercise: bool = False

    @property
    def mode(self) -> Mode:
        if self.scenario:
            return self.scenario.mode
        return LEVELS[self.level] if self.level else RIVALS

    @property
    def goal_tiles(self) -> tuple[Goal, ...]:
        if start := self.start:
            claimed = [claim.goal for player in start.players for claim in player.claims]
            return self.mode.goals or (*start.goals, *claimed)
        return self.mode.goals or _goal_tiles(
            self.goals, len(self.seats) >= FEWEST_WITH_MEDIUM_GOALS
        )

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card that the game has, unshuffled."""
        return self.mode.cards(len(self.seats))

    def starting_at(self, position: Position) -> "Setup":
        """This set-up, for a game that starts in a position. The position is not checked."""
        return replace(self, deck=position.deck, start=replace(position, deck=()))

    def label(self, seat: int, longest: int = LONGEST_NAME) -> Text:
        """What to call the player in a seat. A name over `longest` characters is cut."""
        occupant = self.seats[seat]
        if name := occupant.name:
            return Text("seat.named", name=one_line(name[:longest]) + "…" * (len(name) > longest))
        if occupant.bot and sum(bool(other.bot) for other in self.seats) == 1:
            return Text("seat.only-bot")
        return Text("seat.bot" if occupant.bot else "seat.person", n=seat + 1)

    def opening(self) -> Position:
        if self.start:
            return replace(self.start, deck=self.deck)
        mode = self.mode
        hands = (mode.hand,) if mode.solo else _HANDS[: len(self.seats)]
        bud = Tree.from_bits(_BUD.frame, _BUD.bits)  # a user's bot could alter a shared one
        players = tuple([Player((bud,) * mode.pots, hand) for hand in hands])
        return Position(mode, players, self.deck[SLOTS:], self.deck[:SLOTS], self.goal_tiles)


@cache
def _goal_tiles(colours: tuple[Colour, ...], with_medium: bool) -> tuple[Goal, ...]:
    laid_out = [goal for goal in GOALS if with_medium or goal.size is not Size.MEDIUM]
    return tuple(goal for colour in colours for goal in laid_out if goal.colour is colour)


def set_up(players: Players | None, options: Options) -> Setup:
    """Check a game's players and options, and draw what they leave open. Raises `BadOption`."""
    seed, goals, deck = options.seed, options.goals, options.deck
    solo = options.level is not None or options.scenario is not None
    seats = read_seats((1 if solo else 2) if players is None else players)
    level, scenario = read_mode(options, len(seats))
    if len(seats) == 1 and not solo:
        level = DEFAULT_LEVEL
    flags = options.flags()
    if seed is not None or deck is None:
        seed = fresh_seed() if seed is None else read_seed(seed)

    # Colours are always drawn first, so that a seed deals the same deck whatever the goals.
    rand = random.Random(seed).random
    drawn = tuple(shuffled(_COLOURS, rand)[:COLOURS_DRAWN])
    if scenario:
        colours = _scenario_colours(scenario, goals)
    else:
        colours = drawn if goals is None else _read_colours(goals, len(seats))
    cards = (scenario.mode if scenario else RIVALS).cards(len(seats))
    if deck is None:
        cards = shuffled_deck(cards, cards, flags["tokonoma"], rand)
    else:
        cards = _read_deck(deck, cards)
    return Setup(
        seats=seats, seed=seed, goals=colours, level=level, scenario=scenario, deck=cards, **flags
    )


def read_mode(options: Options, players: int) -> tuple[Level | None, Scenario | None]:
    scenario = None if options.scenario is None else Scenario.read(options.scenario)
    level = None if options.level is None else Level.read(options.level)
    if scenario and level:
        raise BadOption(Text("option.level-and-scenario"))
    if players > 1 and (solo := scenario or level):
        raise BadOption(Text("option.solo-only", name=str(solo), n=players))
    return level, scenario


def fresh_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)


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


def shuffled_deck(
    cards: Sequence[Card], all_cards: tuple[Card, ...], tokonoma: bool, rand: Callable[[], float]
) -> tuple[Card, ...]:
    """Shuffle `cards`, which are what is left of a deck of `all_cards`.

    With Tokonoma, the parchments stay above what was the whole deck's lower half.
    """
    if not tokonoma:
        return tuple(shuffled(cards, rand))
    rest = shuffled([card for card in cards if card.family is not PARCHMENT], rand)
    upper = max(len(rest) - _lower_half(all_cards), 0)
    top = rest[:upper] + [card for card in cards if card.family is PARCHMENT]
    return (*shuffled(top, rand), *rest[upper:])


@lru_cache(maxsize=16)
def _lower_half(all_cards: tuple[Card, ...]) -> int:
    return sum(card.family is not PARCHMENT for card in all_cards) // 2


def _read_colours(goals: object, players: int) -> tuple[Colour, ...]:
    # A set has no order of its own that two runs would share.
    names = read_list(sorted(goals, key=str) if isinstance(goals, Set) else goals, "goals")
    colours = tuple(map(Colour.read, names))
    if not colours:
        if players < FEWEST_WITHOUT_GOALS:
            raise BadOption(Text("option.solo-goals"))
    elif not len(colours) == len(set(colours)) == COLOURS_DRAWN:
        raise BadOption(Text("option.goals", got=quoted(goals), allowed=list(map(str, Colour))))
    return colours


def _scenario_colours(scenario: Scenario, goals: object) -> tuple[Colour, ...]:
    own = tuple(dict.fromkeys(goal.colour for goal in scenario.goals))
    if goals is not None and sorted(map(Colour.read, read_list(goals, "goals"))) != sorted(own):
        raise BadOption(Text("option.scenario-goals", name=str(scenario), own=list(map(str, own))))
    return own


def _read_deck(deck: object, full: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = tuple(map(Card.read, read_list(deck, "deck")))
    have, need = Counter(cards), Counter(full)
    faults = [
        Text("option.deck-copies", card=str(card), have=have[card], need=need[card])
        for card in Card
        if have[card] != need[card]
    ]
    if faults:
        raise BadOption(Text("option.deck", size=len(full), got=len(cards), faults=faults[:5]))
    return cards
