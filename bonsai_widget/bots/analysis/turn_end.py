"""The end of a turn, as a forecast sees it."""

from typing import NamedTuple

from ...engine import scoring
from ...engine.position import Position
from ..emperor.features import follows_blueprints
from ..emperor.search import BLUEPRINTS, BlueprintSearch
from ..search.turn import BeamSearch, TurnSearch
from ..value.features import Features
from ..value.objective import played_as


class TurnEnd(NamedTuple):
    #: Which of the fitted forecasts applies. They are named like the modes of self-play.
    head: str
    features: Features
    #: The player's score if the game ended here.
    score: int
    cards_left: int


def read_ends(start: Position, ends: list[Position]) -> list[TurnEnd]:
    """What the forecasts need of each position that a turn leads to, with its deck face down."""
    mode, beam = start.mode, BeamSearch(start)
    seats = len(start.players)
    usual = f"players{seats}" if seats > 1 else played_as(mode) or "solo"
    found = []
    for end in ends:
        search: TurnSearch = BlueprintSearch(start) if follows_blueprints(end) else beam
        score = scoring.final_score(end, start.seat).total
        head = usual if search is beam else BLUEPRINTS
        found.append(TurnEnd(head, search.features(end), score, len(end.deck)))
    return found
