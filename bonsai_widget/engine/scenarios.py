"""Scenarios: solo games with fixed goals, their own test of a win, and changed rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from ..locales import Text
from .cards import PARCHMENT, SEISHI_LIMIT, SLOTS, Card, full_deck
from .errors import BadOption, quoted
from .goals import Goal, Size
from .modes import Mode
from .parsing.lists import Names, Tiles, read_list, read_tiles
from .parsing.spelling import read_name
from .parsing.text import printable
from .parsing.values import read_count, read_flag
from .tiles import Kind, listed

LONGEST_NAME, LONGEST_STORY = 60, 1000
MOST_POINTS = 500
#: With these limits, no game grows more tiles than a position may hold.
MOST_COPIES, LARGEST_DECK = 12, 64


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Scenario:
    """A solo challenge, as data. A win takes the points, and one goal of each colour in play.

    Args:
        name: Its title.
        goals: The goal tiles on the table, as in "green-large blue-small".
        points: The score that a win takes.
        story: A few sentences for the player.
        large_goals: How many of the claimed goals must be large.
        parchments: How many parchments a win takes.
        must_flower: Whether every Cultivate must place a flower, as in spring.
        withers: Whether flowers and fruit wither unless side by side, as in summer.
        pots: 1, or 2 that take turns as in the Emperor's challenge.
        split: With two pots, how many goals each must hold, in either order: (3, 2).
        hand: The starting tiles, as in "wood leaf" or {"wood": 2}.
        cards: The copies of the cards that it names, as in {"tool": 1}. The others are as usual.
    """

    name: str
    goals: tuple[Goal, ...]
    points: int
    story: str
    large_goals: int
    parchments: int
    must_flower: bool
    withers: bool
    pots: int
    split: tuple[int, ...]
    hand: tuple[Kind, ...]
    cards: tuple[tuple[Card, int], ...]

    def __init__(
        self,
        name: str,
        goals: Names,
        points: int = 80,
        *,
        story: str = "",
        large_goals: int = 0,
        parchments: int = 0,
        must_flower: bool = False,
        withers: bool = False,
        pots: int = 1,
        split: Iterable[int] | None = (),
        hand: Tiles = "wood leaf",
        cards: Mapping[str, int] | tuple[tuple[Card, int], ...] | None = (),
    ) -> None:
        vars(self).update(
            name=_read_prose(name, "name", 1, LONGEST_NAME),
            goals=tuple(map(Goal.read, read_list(goals, "goals"))),
            points=read_count(points, "points", 0, MOST_POINTS),
            story=_read_prose(story, "story", 0, LONGEST_STORY),
            large_goals=read_count(large_goals, "large_goals", 0, len(Goal)),
            parchments=read_count(parchments, "parchments", 0, LARGEST_DECK),
            must_flower=read_flag(must_flower, "must_flower"),
            withers=read_flag(withers, "withers"),
            pots=read_count(pots, "pots", 1, 2),
            split=_read_split(() if split is None else split),
            hand=listed(read_tiles(hand, "hand")),
            cards=_read_cards(() if cards is None else cards),
        )
        if reason := self._fault():
            raise BadOption(reason)

    def _fault(self) -> Text | None:
        deck = self.mode.cards(1)
        colours = len({goal.colour for goal in self.goals})
        large = sum(goal.size is Size.LARGE for goal in self.goals)
        parchments = sum(card.family is PARCHMENT for card in deck)
        if not self.goals:
            return Text("design.no-goals")
        if twice := [goal for goal in self.goals if self.goals.count(goal) > 1]:
            return Text("design.goal-twice", goal=twice[0].label)
        if self.large_goals > large:
            return Text("design.large-goals", need=self.large_goals, have=large)
        if self.parchments > parchments:
            return Text("design.parchments", need=self.parchments, have=parchments)
        if self.split and self.pots == 1:
            return Text("design.split-one-pot")
        if self.split and (len(self.split), sum(self.split)) != (self.pots, colours):
            return Text("design.split", n=colours, got=quoted(self.split))
        if len(self.hand) > SEISHI_LIMIT:
            return Text("design.hand", n=SEISHI_LIMIT, got=len(self.hand))
        if not SLOTS < len(deck) <= LARGEST_DECK:
            return Text("design.deck", least=SLOTS + 1, most=LARGEST_DECK, got=len(deck))
        return None

    @classmethod
    def read(cls, given: object) -> "Scenario":
        """A scenario, from itself, a built-in one's name, or what `to_dict` gives."""
        if isinstance(given, Scenario):
            return given
        if not isinstance(given, Mapping):
            return SCENARIOS[read_name(given, SCENARIOS, "scenario")]
        known = [field.name for field in fields(cls)]
        named = {read_name(key, known, "keyword"): value for key, value in given.items()}
        return cls(named.pop("name", ""), named.pop("goals", ()), **named)

    def to_dict(self) -> dict[str, Any]:
        """The scenario's arguments, as data that JSON can hold."""
        return {field.name: getattr(self, field.name) for field in fields(self)} | {
            "goals": list(map(str, self.goals)),
            "split": list(self.split),
            "hand": list(map(str, self.hand)),
            "cards": {str(card): copies for card, copies in self.cards},
        }

    def changes(self) -> dict[str, Any]:
        """The result of `to_dict`, less the keyword-only arguments at their defaults."""
        usual = Scenario(self.name, self.goals).to_dict() | dict.fromkeys(
            ("name", "goals", "points")
        )
        return {key: value for key, value in self.to_dict().items() if value != usual[key]}

    @cached_property
    def mode(self) -> Mode:
        return Mode(
            goals=self.goals,
            pots=self.pots,
            must_flower=self.must_flower,
            withers=self.withers,
            points=self.points,
            large_goals=self.large_goals,
            parchments=self.parchments,
            split=self.split,
            hand=read_tiles(self.hand, "hand"),
            copies=self.cards,
        )

    @property
    def is_built_in(self) -> bool:
        return self.name in SCENARIOS and self == SCENARIOS[self.name]

    @property
    def label(self) -> Text:
        """The scenario's title."""
        return Text(f"scenario.{self}") if self.is_built_in else Text("as-written", text=self.name)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Scenario):
            return (self.name, self.story, self.mode) == (other.name, other.story, other.mode)
        # A built-in one equals its name, as a card or a goal does.
        return isinstance(other, str) and other == self.name and self.is_built_in

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        (_, name), *others = self.changes().items()
        return f"Scenario({name!r}, {', '.join(f'{key}={value!r}' for key, value in others)})"


def _read_prose(text: object, name: str, least: int, most: int) -> str:
    if isinstance(text, str) and len(text) <= 10 * most:
        line = " ".join(text.split())
        if least <= len(line) <= most and line == printable(line):
            return line
    raise BadOption(Text("design.text", name=name, least=least, most=most, got=quoted(text)))


def _read_split(split: object) -> tuple[int, ...]:
    counts = [read_count(count, "split", 0, len(Goal)) for count in read_list(split, "split")]
    return tuple(sorted(counts, reverse=True))


def _read_cards(cards: Any) -> tuple[tuple[Card, int], ...]:
    try:
        given = dict(cards) if isinstance(cards, Mapping | tuple) else None
    except (TypeError, ValueError):
        given = None
    if given is None:
        raise BadOption(Text("design.cards", got=quoted(cards)))
    copies = {}
    for name, count in given.items():
        card = Card.read(name)
        copies[card] = read_count(count, str(card), 0, MOST_COPIES)
    usual = full_deck(1).count
    return tuple(
        (card, copies[card]) for card in Card if copies.get(card, usual(card)) != usual(card)
    )


#: The built-in scenarios. Their titles and stories are in the catalogues.
SCENARIOS = {
    scenario.name: scenario
    for scenario in (
        Scenario(
            "autumn",
            "brown-small brown-large pink-small pink-large orange-small orange-large",
            130,
            large_goals=2,
        ),
        Scenario("winter", "brown-large green-large blue-large", 120, parchments=4),
        Scenario("spring", "blue-large green-large pink-large", 130, must_flower=True),
        Scenario("summer", "pink-large orange-large blue-medium", 130, withers=True),
        Scenario(
            "emperor",
            "brown-medium green-medium orange-medium pink-medium blue-medium",
            140,
            pots=2,
            split=(3, 2),
        ),
    )
}
