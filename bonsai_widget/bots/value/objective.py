"""What a bot plays for: the goals that each pot should reach, and the value of a finished game."""

from functools import cache, lru_cache
from itertools import combinations

from ...engine import scoring
from ...engine.goals import Colour, Goal, Size
from ...engine.grid import Frame
from ...engine.modes import Mode
from ...engine.position import Claim, Position
from ...engine.scenarios import SCENARIOS
from ...engine.tiles import FLOWER
from ...engine.tree import Tree

Goals = tuple[Goal, ...]

#: A place that needs more tiles than this counts as out of reach.
FAR = 9

# With two pots, colours that come early here go to the same tree: brown, pink and blue all suit
# a long trunk.
_POT_ORDER = (Colour.BROWN, Colour.PINK, Colour.BLUE, Colour.GREEN, Colour.ORANGE)
_NETWORKS = {None: "general", "autumn": "general", "emperor": "emperor"}


@lru_cache(maxsize=1024)
def _goals_by_pot(
    pots: int, split: tuple[int, ...], unclaimed: Goals, claims: tuple[Claim, ...], renounced: Goals
) -> tuple[Goals, ...]:
    """The goals that a player may still claim, shared out among the pots."""
    held = {claim.goal.colour: claim.pot for claim in claims}
    goals = tuple(goal for goal in unclaimed if goal.colour not in held and goal not in renounced)
    if pots == 1:
        return (goals,)
    in_play = {*held, *(goal.colour for goal in unclaimed)}
    colours = [colour for colour in _POT_ORDER if colour in in_play]
    plans = [
        {colour: pot if colour in group else 1 - pot for colour in Colour}
        for group in combinations(colours, max(split, default=(len(colours) + 1) // 2))
        for pot in (0, 1)
    ]
    plan = max(plans, key=lambda plan: sum(plan[colour] == pot for colour, pot in held.items()))
    return tuple(tuple(goal for goal in goals if plan[goal.colour] == pot) for pot in (0, 1))


def open_goals(position: Position, seat: int) -> tuple[Goals, ...]:
    player, mode = position.players[seat], position.mode
    return _goals_by_pot(mode.pots, mode.split, position.goals, player.claims, player.renounced)


@cache
def _rings(frame: Frame) -> list[list[int]]:
    """The cells 0, 1, 2... steps from each region: left and right, above and below the base."""
    found = []
    for side in (frame.left, frame.right):
        for region in (side & ~frame.below, side & frame.below):
            near = frame.mask((q, r) for q in range(-12, 13) for r in range(-12, 13))
            rings = [region & near]
            for _ in range(FAR - 2):
                rings.append(rings[-1] | frame.around(rings[-1]) & near & ~frame.pot)
            found.append(rings)
    return found


def reaches(tree: Tree, filled: int, flower_room: int) -> list[int]:
    """About how many tiles it takes to protrude: left, left below, right, right below."""
    wood_room, found = tree.wood_room, []
    for rings in _rings(tree.frame):
        steps = 0
        if not filled & rings[0]:
            steps = 1
            if not flower_room & rings[0]:
                for ring in rings:
                    if wood_room & ring:
                        break
                    steps += 1
        found.append(steps)
    return found


def blue_short(goal: Goal, reach: list[int]) -> int:
    left, left_below, right, right_below = reach
    if goal is Goal.BLUE_LARGE:
        return min(left_below + right, left + right_below)
    if goal is Goal.BLUE_MEDIUM:
        return min(left, left_below) + min(right, right_below)
    return min(right, right_below)


def tiles_short(tree: Tree, goal: Goal) -> int:
    """About how many more tiles a goal takes."""
    if goal.colour is Colour.BLUE:
        return blue_short(goal, reaches(tree, tree.filled, tree.room_for(FLOWER)))
    return max(goal.need - tree.progress(goal), 0)


def is_scenario(mode: Mode) -> bool:
    return bool(mode.goals)


def played_as(mode: Mode) -> str | None:
    """The trained scenario whose rules are most like a mode's. None for the plain rules."""
    switches = {
        "emperor": mode.pots > 1,
        "spring": mode.must_flower,
        "summer": mode.withers,
        "winter": mode.parchments,
        "autumn": mode.large_goals,
    }
    return next((name for name, is_on in switches.items() if is_on), None)


def is_trained(mode: Mode) -> bool:
    """Whether a network has learned these goals and rules, whatever the points, hand and cards."""
    name = played_as(mode)
    if name is None:
        return not is_scenario(mode)
    known = SCENARIOS[name].mode
    same_goals = set(mode.goals) == set(known.goals)
    return same_goals and (mode.must_flower, mode.withers) == (known.must_flower, known.withers)


def network_for(mode: Mode) -> str:
    return _NETWORKS.get(played_as(mode), "seasons")


def final_value(position: Position, seat: int) -> float:
    """How good a player's finished game is: the score, less what a solo win still lacks.

    A narrow loss costs less than a wide one, so that training improves before it ever wins.
    """
    mode = position.mode
    points = scoring.final_score(position, seat).total
    if not mode.solo:
        return points
    lacking = sum(max(c.need - c.have, 0) for c in scoring.conditions(position)[1:])
    points_short = max(mode.points - points, 0)
    lost = bool(lacking or points_short)
    if is_scenario(mode):
        return points - 8 * _tiles_to_win(position) - 10 * lacking - points_short / 2 - 35 * lost
    return points - 2 * _tiles_to_win(position) - 6 * lacking - 6 * lost


def _tiles_to_win(position: Position) -> int:
    player = position.player
    nearest: dict[Colour, int] = {}
    to_large = []
    for tree, goals in zip(player.trees, open_goals(position, 0), strict=True):
        for goal in goals:
            short = max(tiles_short(tree, goal), 1)
            least = nearest.setdefault(goal.colour, short)
            if goal.size is Size.LARGE:
                to_large.append(short - least)
    large = position.mode.large_goals - sum(c.goal.size is Size.LARGE for c in player.claims)
    return sum(nearest.values()) + sum(sorted(to_large)[: max(large, 0)])
