"""A step's position. It is an exercise, with a deck that is always in the same order."""

import random
from collections import Counter
from typing import Any

from ..engine.cards import SLOTS, Card, full_deck
from ..engine.errors import BadOption
from ..engine.parsing.lists import Names
from ..engine.parsing.values import read_count
from ..engine.position import Position
from ..engine.positions.keywords import read_cards, read_goals
from ..engine.positions.text import set_up_position
from ..engine.seats import MOST_PLAYERS
from ..engine.setup import Setup, shuffled
from ..locales import Text

MOST_CARDS_LEFT = len(full_deck(2)) - SLOTS


def stage(
    *, cards: Names, claimed: Names, market: Names | None, cards_left: int, **keywords: Any
) -> tuple[Setup, Position]:
    """The table for `Step`'s keywords. With no rival and no level, the learner sits alone."""
    if keywords["level"] is not None and keywords["rival"] is not None:
        raise BadOption(Text("teacher.solo-rival"))
    held = read_cards(cards, "cards")
    slots = None if market is None else read_cards(market, "market")
    pile = _other_cards([*held, *(slots or ())])
    if slots is None:
        slots, pile = tuple(pile[:SLOTS]), pile[SLOTS:]
    keywords |= {
        "cards": held,
        "claimed": list(dict.fromkeys(read_goals(claimed, "claimed"))),
        "market": slots,
        "deck": pile[: read_count(cards_left, "cards_left", 0, MOST_CARDS_LEFT)],
        "placing": bool(keywords["placing"]),
        "practice": True,
    }
    setup = set_up_position(None, keywords)
    return setup, setup.opening()


def _other_cards(seen: list[Card]) -> list[Card]:
    """The unseen cards of a two-player deck, then the rest of the box in case those run short."""
    unseen = list((Counter(full_deck(2)) - Counter(seen)).elements())
    spare = Counter(full_deck(MOST_PLAYERS)) - Counter([*seen, *unseen])
    return [*shuffled(unseen, random.Random(0).random), *spare.elements()]
