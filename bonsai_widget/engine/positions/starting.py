"""Setting a game up from a position, given as text or as keywords."""

from typing import Any

from ..setup import Setup
from . import text as position_text
from .faults import check
from .keywords import arrange


def set_up_position(text: object, keywords: dict[str, Any]) -> Setup:
    """The set-up for a position's text, which keywords override. Raises `BadOption`."""
    if text is None:
        return check(arrange(**keywords))
    return position_text.read(text, lambda named: set_up_position(None, named | keywords))
