"""The habit that cost a player most in one game, and the rule of thumb that mends it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...engine.game import Game
from ...engine.moves import Move
from ...engine.position import Position
from ...locales import Text
from .gains import gains
from .rules import RULES, Rule

# A smaller cost, over a whole game, may be no more than the estimates' noise.
_LEAST_COST = 5


class Judged(Protocol):
    """What a habit needs of a `TurnReview`, whose own module imports this one."""

    @property
    def turn(self) -> int: ...
    @property
    def ply(self) -> int: ...
    @property
    def played(self) -> Sequence[Move]: ...
    @property
    def best(self) -> Sequence[Move]: ...
    @property
    def kind(self) -> str | None: ...
    @property
    def cost(self) -> float: ...


def _table(position: Position) -> str:
    return "rivals" if len(position.players) > 1 else "solo"


def rules_for(position: Position) -> list[Rule]:
    """The rules that were measured to gain a point or more in such a game."""
    measured = gains(_table(position))
    return [rule for rule in RULES if measured[rule.name].points >= 1]


def wording(rule: Rule) -> Text:
    return Text(f"thumb.{rule.name}")


def gain(rule: Rule, position: Position) -> int:
    """The points that keeping the rule once gains in such a game."""
    return round(gains(_table(position))[rule.name].points)


def broken_rule(game: Game, turn: Judged) -> Rule | None:
    """The rule that explains a mistake: the played turn broke it, and the best turn keeps it."""
    start = game.position_at(turn.ply)
    for rule in rules_for(start):
        is_broken = turn.kind in rule.kinds and rule.is_broken(start, turn.played)
        if is_broken and not rule.is_broken(start, turn.best):
            return rule
    return None


class Habit(NamedTuple):
    rule: Rule
    #: The turns that broke it, in the game's order.
    turns: Sequence[Judged]

    @property
    def cost(self) -> float:
        return sum(turn.cost for turn in self.turns)

    @property
    def told(self) -> Text:
        """What the player did, and in which rounds."""
        *most, last = (turn.turn for turn in self.turns)
        did = Text(f"thumb.{self.rule.name}.broken")
        return Text("thumb.habit", n=len(self.turns), most=most, last=last, did=did)


def costliest_habit(game: Game, mistakes: Sequence[Judged]) -> Habit | None:
    by_rule: dict[Rule, list[Judged]] = {}
    for turn in mistakes:
        if rule := broken_rule(game, turn):
            by_rule.setdefault(rule, []).append(turn)
    habits = [Habit(rule, turns) for rule, turns in by_rule.items()]
    return max((one for one in habits if one.cost >= _LEAST_COST), key=_cost, default=None)


def _cost(habit: Habit) -> float:
    return habit.cost
