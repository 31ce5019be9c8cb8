"""A review's turns, its takeaway and the rules of thumb, as the page draws them."""

from ...engine.game import Game
from ...engine.position import Position
from ...locales import Text
from ...study.output.figures import chance
from ...study.review import Review
from ...study.thumb.takeaway import gain, plain_habit, rules_for, wording
from ...study.turn_review import TurnReview
from ..protocol.review import JudgedTurn, RuleOfThumb, Takeaway, TurnLoss
from ..protocol.texts import said
from .log import tell

_LEAST_CHANCE_SHOWN = 0.01


def loss_view(turn: TurnReview) -> TurnLoss:
    lost = turn.win_chance_lost
    return {
        "turn": turn.turn,
        "cost": round(turn.cost, 2),
        "size": turn.size,
        "loss": turn.loss,
        "chanceLost": chance(lost) if lost >= _LEAST_CHANCE_SHOWN else None,
        "missedWin": turn.missed_win,
    }


def turn_view(game: Game, turn: TurnReview) -> JudgedTurn:
    kind = turn.kind if turn.size else None
    if kind and plain_habit(turn) == "unpruned":
        kind = "pruning.unpruned"
    return {
        **loss_view(turn),
        "played": tell(game.position_at(turn.ply), turn.played),
        "kind": said(Text(f"mistake.{kind}")) if kind else None,
    }


def takeaway_view(review: Review) -> Takeaway | None:
    if not (habit := review.habit):
        return None
    return {"habit": said(habit.told), "rule": said(habit.mend)}


def rules_view(position: Position) -> list[RuleOfThumb]:
    """The rules that hold in such a game, the greatest gain first."""
    rules = sorted(rules_for(position), key=lambda rule: -gain(rule, position))
    return [{"words": said(wording(rule)), "gain": gain(rule, position)} for rule in rules]
