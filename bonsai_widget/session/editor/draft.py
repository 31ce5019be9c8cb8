"""A draft: a table as someone has entered it so far. It may be incomplete, or impossible."""

import os
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ...engine.cards import SLOTS, Card
from ...engine.game import Game
from ...engine.goals import GOALS, Goal, Size
from ...engine.modes import LEVELS, RIVALS, Level, Mode
from ...engine.position import Claim, Phase, Position
from ...engine.positions import text as position_text
from ...engine.positions.keywords import arrange, keywords
from ...engine.scenarios import Scenario
from ...engine.seats import Seat
from ...engine.setup import FEWEST_WITH_MEDIUM_GOALS, Setup
from ...engine.tiles import KINDS, Counts, listed
from ...engine.tree import Tree

NO_MARKET: tuple[Card | None, ...] = (None,) * SLOTS
_MID_TURN_KEYWORDS = ("phase", "slot", "symbols", "owes_flower")


@dataclass(frozen=True)
class Area:
    """What one player has."""

    seat: Seat = field(default_factory=Seat)
    #: Always two, so that a change of rules and back loses no second tree.
    trees: tuple[Tree, ...] = (Tree(), Tree())
    hand: Counts = (0,) * len(KINDS)
    cards: tuple[Card, ...] = ()
    claims: tuple[Claim, ...] = ()
    renounced: tuple[Goal, ...] = ()
    active_pot: int = 0

    @property
    def claimed(self) -> list[Goal]:
        return [claim.goal for claim in self.claims]


@dataclass(frozen=True)
class Draft:
    areas: tuple[Area, ...] = (Area(),)
    level: Level | None = None
    scenario: Scenario | None = None
    #: The game's options that are switched on, such as "tokonoma".
    flags: frozenset[str] = frozenset()
    exercise: bool = False
    #: The goal tiles in play, claimed or not. None until they are chosen: see `goals_in_play`.
    goals: tuple[Goal, ...] | None = None
    market: tuple[Card | None, ...] = NO_MARKET
    #: The deck. None stands for all the cards that lie nowhere else.
    cards_left: tuple[Card, ...] | None = None
    discards: tuple[Card, ...] = ()
    #: How many cards a move has turned up for empty slots. Until named, they count as in the deck.
    unnamed: int = 0
    #: The card that stands in for the one that a solo move has discarded from the deck.
    guessed_discard: Card | None = None
    round: int = 1
    mover: int = 0
    #: The turns still to play, which count only while no card is left.
    turns_left: int = 1
    finished: bool = False
    #: The keywords of a turn that has begun, as a game gave them.
    mid_turn: dict[str, Any] = field(default_factory=dict)
    #: The id under which the browser keeps the table. It lasts through edits.
    id: str = field(default_factory=lambda: os.urandom(6).hex(), compare=False)
    #: Whether it holds a person's work, and not only what was opened.
    edited: bool = field(default=False, compare=False)
    #: Whether it came from a link that was sent for its score.
    opens_at_score: bool = field(default=False, compare=False)
    #: The game that it was opened from.
    source: Game | None = field(default=None, compare=False)

    @classmethod
    def of(cls, setup: Setup, position: Position) -> Self:
        over, named = position.phase is Phase.OVER, keywords(setup, position)
        begun = not over and position.phase is not Phase.ACTION
        areas = tuple(
            Area(
                seat,
                (*player.trees, Tree())[:2],
                *(player.hand, player.cards, player.claims, player.renounced, player.pot),
            )
            for seat, player in zip(setup.seats, position.players, strict=True)
        )
        claimed = [goal for area in areas for goal in area.claimed]
        draft = cls(
            *(areas, setup.level, setup.scenario),
            frozenset(name for name, on in setup.flags().items() if on),
            setup.exercise,
            goals=tuple(dict.fromkeys([*position.goals, *claimed])),
            market=position.market,
            discards=position.discards,
            round=position.round,
            mover=position.seat,
            turns_left=position.turns_left or 1,
            finished=over,
            mid_turn={key: named[key] for key in _MID_TURN_KEYWORDS if begun},
        )
        left = tuple(sorted(position.deck))
        if over or (left == draft.deck and any(position.market)):
            return draft
        return replace(draft, cards_left=left)

    @property
    def mode(self) -> Mode:
        return self.scenario.mode if self.scenario else LEVELS[self.level] if self.level else RIVALS

    @property
    def possible_goals(self) -> tuple[Goal, ...]:
        """The goal tiles that a game by these rules could have."""
        few = bool(self.level) or 1 < len(self.areas) < FEWEST_WITH_MEDIUM_GOALS
        sizes = [size for size in Size if size is not Size.MEDIUM or self.exercise or not few]
        return self.mode.goals or tuple(goal for goal in GOALS if goal.size in sizes)

    @property
    def goals_in_play(self) -> tuple[Goal, ...]:
        """The chosen goals, or else those of the colours that anyone has claimed or renounced."""
        if self.goals is not None:
            return self.goals
        colours = {goal.colour for area in self.areas for goal in (*area.claimed, *area.renounced)}
        return self.mode.goals or tuple(g for g in self.possible_goals if g.colour in colours)

    @cached_property
    def spare(self) -> Counter[Card]:
        """The copies that are not held, in the market or discarded. Below 0 if too many are."""
        spare = Counter(self.mode.cards(len(self.areas)))
        spare.subtract(card for area in self.areas for card in area.cards)
        spare.subtract([*filter(None, self.market), *self.discards])
        return spare

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards that are left, by name."""
        return tuple(sorted(self.spare.elements() if self.cards_left is None else self.cards_left))

    @property
    def is_undealt(self) -> bool:
        """Whether nothing has been said of the market or the deck, so that a game deals them."""
        untouched = self.market == NO_MARKET and self.cards_left is None
        return untouched and bool(self.deck) and not self.finished

    @property
    def is_for_scoring(self) -> bool:
        """Whether no game goes on from it as it stands: it is finished, or has no market."""
        return self.finished or self.market == NO_MARKET

    def _keywords(self) -> dict[str, Any]:
        """The draft as keywords for `arrange`, as if the game were not finished."""
        return {
            "players": [area.seat for area in self.areas],
            "level": self.level,
            "scenario": self.scenario,
            **dict.fromkeys(self.flags, True),
            "practice": self.exercise,
            "areas": [_area_keywords(area, self.mode.pots) for area in self.areas],
            "goals": self.goals_in_play,
            "market": None if self.is_undealt else self.market,
            "cards_left": None if self.is_undealt else self.deck,
            "discards": self.discards,
            "round": self.round,
            "to_move": self.mover,
            "turns_left": None if self.deck else self.turns_left,
            **self.mid_turn,
        }

    def arranged(self, seed: int = 0) -> Setup:
        """The table as the start of a game. It is not checked."""
        return self.ended if self.finished else arrange(seed=seed, **self._keywords())

    @cached_property
    def ended(self) -> Setup:
        """The table if the game ended now, which is when a hot summer's tiles wither."""
        named = replace(self, mid_turn={})._keywords()
        named.update(phase=Phase.OVER, market=self.market, cards_left=(), turns_left=0)
        return arrange(seed=0, **named)

    @cached_property
    def text(self) -> str:
        """The position's text. What was not entered is left out, for a game to deal."""
        setup = arrange(seed=0, **self._keywords())
        named = keywords(setup, setup.opening())
        if self.is_undealt:
            named |= {"market": None, "cards_left": None, "turns_left": None}
        if self.finished:
            # The areas don't come from `ended`, which has lost the tiles that wither.
            named |= keywords(self.ended, self.ended.opening()) | {"areas": named["areas"]}
        return position_text.write(named)


def _area_keywords(area: Area, pots: int) -> dict[str, Any]:
    named = {
        "tree": area.trees[0],
        "hand": listed(area.hand),
        "cards": area.cards,
        "claimed": area.claimed,
        "renounced": area.renounced,
    }
    if pots == 1:
        return named
    return named | {
        "second_tree": area.trees[1],
        "second_goals": [goal for goal, pot in area.claims if pot],
        "second_active": bool(area.active_pot),
    }
