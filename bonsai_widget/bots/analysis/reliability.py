"""Which positions the forecasts were fitted to. Elsewhere a chance would only be a guess."""

from collections import Counter

from ...engine.goals import Goal, Size
from ...engine.position import Position
from ...engine.scenarios import SCENARIOS
from ...engine.setup import COLOURS_DRAWN
from ..search.workload import USUAL, workload
from ..value.objective import is_scenario


def is_fitted(position: Position) -> bool:
    """Whether the forecasts were fitted to such rules, goals and cards, and a table this size."""
    mode, seats = position.mode, len(position.players)
    if is_scenario(mode) and all(mode != known.mode for known in SCENARIOS.values()):
        return False
    # A lesson's table has one player, without the solo rules.
    if seats == 1 and not mode.solo:
        return False
    return (
        _has_usual_goals(position)
        and Counter(position.cards()) <= Counter(mode.cards(seats))
        and all(workload(position, seat) <= USUAL for seat in range(seats))
    )


def stated_chance(position: Position, chance: float) -> float | None:
    """The chance of a turn that is played in a position. None unless it is fitted or certain."""
    return round(chance, 3) if chance in (0, 1) or is_fitted(position) else None


def _has_usual_goals(position: Position) -> bool:
    mode = position.mode
    dealt = {*position.goals, *(claim.goal for one in position.players for claim in one.claims)}
    colours = {goal.colour for goal in dealt}
    if is_scenario(mode):
        return dealt == set(mode.goals)
    if not mode.solo:
        return len(colours) == COLOURS_DRAWN
    usual = {goal for goal in Goal if goal.colour in colours and goal.size is not Size.MEDIUM}
    return len(colours) == COLOURS_DRAWN and dealt == usual
