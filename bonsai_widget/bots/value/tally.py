"""A player's score by its parts, and their goals, as one row of numbers."""

from ...engine import scoring
from ...engine.goals import GOALS
from ...engine.position import Position

#: Stands in a tally for a goal that the player may still claim.
OPEN = -1


def tally(position: Position, seat: int, is_final: bool = False) -> list[int]:
    """The points of each of `PARTS`, then for each of `GOALS` 1 if it is claimed, 0 or `OPEN`."""
    score, player = scoring.final_score(position, seat), position.players[seat]
    goals = dict.fromkeys(GOALS, 0)
    if not is_final:
        goals |= dict.fromkeys(filter(player.is_open, position.goals), OPEN)
    goals |= {claim.goal: 1 for claim in player.claims}
    return [*(getattr(score, part) for part in scoring.PARTS), *goals.values()]
