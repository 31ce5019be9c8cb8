"""Setting a game up from a position, given as text or as keywords."""

from contextlib import suppress
from typing import Any

from ..errors import BadOption
from ..setup import Setup, set_up
from . import text as position_text
from .faults import check
from .keywords import arrange


def set_up_position(text: object, keywords: dict[str, Any]) -> Setup:
    """Keywords take the place of what the text says. Raises `BadOption`."""
    if text is None:
        return _as_deal(check(arrange(**keywords)))
    return position_text.read(text, lambda named: set_up_position(None, named | keywords))


def _as_deal(setup: Setup) -> Setup:
    """The start of an ordinary game is kept as a deal, so that older releases can open its file."""
    start = setup.opening()
    deck = [*filter(None, start.market), *start.deck]
    with suppress(BadOption):
        options = setup.goals, setup.tokonoma, setup.level, setup.scenario
        dealt = set_up(setup.seats, setup.seed, *options, deck)
        if dealt.opening() == start:
            return dealt
    return setup
