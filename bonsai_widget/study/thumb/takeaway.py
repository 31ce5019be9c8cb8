"""The habit that cost a player most in one game, and what to do about it."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from ...engine.game import Game
from ...engine.moves import Verb
from ...engine.position import Position
from ...locales import Text
from ..turn_review import TurnReview
from .gains import gains
from .rules import RULES, Rule

# A smaller cost, over a whole game, may be no more than the estimates' noise.
_LEAST_COST = 5
# A choice among cards or tiles is put down to the part of the score that it cost most.
_CHOICES = ("card-choice", "tile-choice", "discard-choice")
# These kinds of mistake have the same mend as another.
_ALIKE = {"away-from-goal": "goal-missed", "shut-in": "little-room"}
_ALIKE |= {"points-missed": "cells", "tiles-placed": "cells"}


def _table(position: Position) -> str:
    return "rivals" if len(position.players) > 1 else "solo"


def rules_for(position: Position) -> list[Rule]:
    """The rules whose measured gain in such a game has its 95% interval above zero."""
    measured = gains(_table(position))
    return [rule for rule in RULES if measured[rule.name].low > 0]


def wording(rule: Rule) -> Text:
    return Text(f"thumb.{rule.name}")


def gain(rule: Rule, position: Position) -> int:
    """The points that keeping the rule once gains in such a game."""
    return round(gains(_table(position))[rule.name].points)


def broken_rule(game: Game, turn: TurnReview) -> Rule | None:
    """The rule that explains a mistake: the played turn broke it, and the best turn keeps it."""
    start = game.position_at(turn.ply)
    for rule in rules_for(start):
        is_broken = turn.kind in rule.kinds and rule.is_broken(start, turn.played)
        if is_broken and not rule.is_broken(start, turn.best):
            return rule
    return None


class Habit(NamedTuple):
    #: The catalogues have its mend as "thumb.NAME", and what the player did as "thumb.NAME.broken".
    name: str
    #: The turns that showed it, in the game's order.
    turns: Sequence[TurnReview]

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def told(self) -> Text:
        """What the player did, and in which rounds."""
        *most, last = (turn.turn for turn in self.turns)
        did = Text(f"thumb.{self.name}.broken")
        return Text("thumb.habit", n=len(self.turns), most=most, last=last, did=did)

    @property
    def mend(self) -> Text:
        return Text(f"thumb.{self.name}")


def plain_habit(turn: TurnReview) -> str:
    """The habit of a mistake that broke no rule. Its mend is a thing to check, with no figure."""
    assert turn.kind
    if turn.kind == "pruning" and turn.played[0].verb is not Verb.PRUNE:
        return "unpruned"
    if turn.kind not in _CHOICES:
        return _ALIKE.get(turn.kind, turn.kind)
    # A choice that cost no points cost the chance of a win.
    lost = {part: points for part, points in turn.parts.items() if points > 0}
    return f"for-{max(lost, key=lost.__getitem__)}" if lost else "missed-win"


def costliest_habit(game: Game, mistakes: Sequence[TurnReview]) -> Habit | None:
    by_name: dict[str, list[TurnReview]] = {}
    for turn in mistakes:
        rule = broken_rule(game, turn)
        by_name.setdefault(rule.name if rule else plain_habit(turn), []).append(turn)
    habits = [Habit(name, turns) for name, turns in by_name.items()]
    costly = [habit for habit in habits if habit.cost >= _LEAST_COST]
    return max(costly, key=attrgetter("cost"), default=None)
