"""What lies between two ways to play a turn: how much, in which part, and what a rival loses."""

from functools import reduce
from typing import NamedTuple

from ...engine.cards import PARCHMENT, Card
from ...engine.goals import Goal, Size
from ...engine.moves import Verb
from ...engine.position import Position
from ...engine.scoring import PARTS, points_by_part
from ...engine.turn import after
from ..reasons import Stake
from ..value.features import hide_deck
from .estimates import Estimate
from .reliability import is_fitted

#: A gap below both is too small to speak of.
LEAST_POINTS, LEAST_CHANCE = 1.0, 0.03
# A goal is named beside another part only if its chance rises by this much.
_MUCH_LIKELIER = 0.2
# A win that is this much likelier matters more than the points.
_DECISIVE = 0.2


class Denial(NamedTuple):
    """A card or a goal that the better turn takes, and that a rival takes after the other."""

    what: Card | Goal
    #: The rival's.
    seat: int


class Gap(NamedTuple):
    """The better turn's figures, less the other's."""

    points: float
    #: 0 where the chances would only be guesses.
    chance: float
    #: The part of the score that gains most.
    part: str
    #: That part, or else the goal or the parchments that a likelier win depends on.
    stake: Stake
    #: Whether the win decides, more than the points do.
    is_for_win: bool = False
    #: Whether the better turn is sure to win, and whether the other is sure to lose.
    wins: bool = False
    loses: bool = False
    #: Whether the stake's goal gains enough to be named.
    names_goal: bool = False
    #: Whether `part` gains nothing until later turns.
    is_later: bool = False
    denial: Denial | None = None
    #: The seat of a rival who gains a point or more by the other turn, where the win decides.
    rival: int | None = None

    @property
    def is_slight(self) -> bool:
        return self.points < LEAST_POINTS and not self.is_for_win and not self.denial

    @property
    def is_close_finish(self) -> bool:
        """Whether the win hung on these points, and on no one goal."""
        return self.chance >= _DECISIVE and not self.is_for_win


def gap_between(
    start: Position, better: Estimate, worse: Estimate, parts: tuple[str, ...] = PARTS
) -> Gap:
    """The gap between two turns. The part that it blames is one of `parts`."""
    points, chance = better.points - worse.points, better.win_chance - worse.win_chance
    wins, loses = better.win_chance == 1, worse.win_chance == 0
    if not ((wins and loses) or is_fitted(start)):
        chance = 0
    gains = {part: better.outlook.parts[part] - worse.outlook.parts[part] for part in parts}
    rises = {goal: one - worse.outlook.goals[goal] for goal, one in better.outlook.goals.items()}
    goal = max(rises, key=lambda one: rises[one] * one.points, default=None)
    goal = goal if goal and rises[goal] > 0 else None
    part = max(gains, key=gains.__getitem__)
    names_goal = bool(goal and (part == "goal" or rises[goal] >= _MUCH_LIKELIER))
    is_later = _scored(start, better, part) <= _scored(start, worse, part) and gains[part] > 0
    gap = Gap(points, chance, part, Stake(part, goal), False, wins, loses, names_goal, is_later)
    if denial := _denial(start, better, worse):
        return gap._replace(denial=denial)
    needed = _needed_goal(start, rises, chance)
    for_parchment = "parchment" in parts and _takes_needed_parchment(start, better, worse)
    is_decisive = (wins and chance >= LEAST_CHANCE) or (
        chance >= _DECISIVE and (needed or for_parchment)
    )
    if not is_decisive and (chance < LEAST_CHANCE or points >= LEAST_POINTS):
        return gap
    if needed:
        gap = gap._replace(stake=Stake("goal", needed))
    elif for_parchment:
        gap = gap._replace(stake=Stake("parchment"))
    replies = zip(better.replies, worse.replies, strict=False)
    more = {left.seat: left.points - own.points for own, left in replies}
    helped = [seat for seat in more if more[seat] >= LEAST_POINTS]
    rival = max(helped, key=more.__getitem__, default=None)
    return gap._replace(is_for_win=True, names_goal=bool(needed), rival=rival)


def _scored(start: Position, turn: Estimate, part: str) -> int:
    """The points in one part of the score when the turn ends."""
    end = reduce(after, turn.moves, hide_deck(start))
    return points_by_part(end.players[start.seat])[PARTS.index(part)]


def _needed_goal(start: Position, rises: dict[Goal, float], chance: float) -> Goal | None:
    """The solo goal whose colour or size explains at least half of the rise in chance."""
    if not start.mode.solo or chance <= 0:
        return None
    groups = [[one for one in rises if one.colour is goal.colour] for goal in rises]
    if start.mode.large_goals:
        groups.append([one for one in rises if one.size is Size.LARGE])
    group = max(groups, key=lambda goals: sum(map(rises.__getitem__, goals)), default=[])
    if sum(map(rises.__getitem__, group)) < chance / 2:
        return None
    return max(group, key=rises.__getitem__)


def _taken(start: Position, turn: Estimate) -> list[Card | Goal]:
    goals = [move.goal for move in turn.moves if move.goal and move.verb is Verb.CLAIM]
    cards = [start.market[move.slot - 1] for move in turn.moves if move.slot]
    return [*goals, *filter(None, cards)]


def _takes_needed_parchment(start: Position, better: Estimate, worse: Estimate) -> bool:
    held = sum(card.family is PARCHMENT for card in start.player.cards)
    takes = [
        any(isinstance(one, Card) and one.family is PARCHMENT for one in _taken(start, turn))
        for turn in (better, worse)
    ]
    return held < start.mode.parchments and takes == [True, False]


def _denial(start: Position, better: Estimate, worse: Estimate) -> Denial | None:
    """A denial counts only if the rival loses more by it than the mover gains."""
    least = max(better.points - worse.points, LEAST_POINTS)
    for what in [one for one in _taken(start, better) if one not in _taken(start, worse)]:
        for denied, left in zip(better.replies, worse.replies, strict=False):
            is_taken = what in left.takes and what not in denied.takes
            if is_taken and left.points - denied.points >= least:
                return Denial(what, left.seat)
    return None
