"""Why a move is not allowed. `legal.py` decides; this names the rule."""

from ..locales import Text
from .goals import Goal
from .grid import Cell
from .legal import goals_due, may_place
from .moves import Move, Verb
from .position import Phase, Position
from .pruning import candidates
from .tiles import FLOWER, Kind

_VERBS = {
    Phase.ACTION: (Verb.PRUNE, Verb.MEDITATE, Verb.CULTIVATE),
    Phase.SLOT_TILE: (Verb.CHOOSE,),
    Phase.MASTER_TILE: (Verb.CHOOSE,),
    Phase.PLACE: (Verb.PLACE, Verb.DONE),
    Phase.GOALS: (Verb.CLAIM, Verb.RENOUNCE),
    Phase.DISCARD: (Verb.DISCARD,),
}


def refusal(position: Position, move: Move) -> Text:
    """The rule that forbids a move which is not among the position's legal moves."""
    if position.phase is Phase.OVER:
        return Text("refusal.over")
    if move.verb not in _VERBS[position.phase]:
        return Text("refusal.not-now", when=Text(f"when.{move.verb}"), now=_now(position))
    if move.goal:
        return _goal(position, move.goal)
    if move.cell:
        return (
            _placement(position, move.kind, move.cell) if move.kind else _prune(position, move.cell)
        )
    if move.slot:
        return Text("refusal.empty-slot", n=move.slot)
    if move.verb is Verb.CHOOSE:
        return Text("refusal.slot-choice")
    if move.kind:
        return Text("refusal.not-in-hand", kind=move.kind.label)
    if move.verb is Verb.DONE:
        return Text("refusal.flower-first")
    has_flower = position.player.hand[FLOWER.order]
    return Text("refusal.no-way-to-flower" if has_flower else "refusal.no-flower")


def kind_refusal(position: Position, kind: Kind) -> Text | None:
    """Why no tile of a kind may be placed anywhere, for want of a tile or a symbol."""
    if not position.player.hand[kind.order]:
        return Text("refusal.not-in-hand", kind=kind.label)
    if not may_place(kind, position.player.hand, position.symbols):
        return Text(
            "refusal.helper-used" if position.slot else "refusal.no-symbol", kind=kind.label
        )
    return None


def _now(position: Position) -> Text:
    player = position.player
    goals = [goal.label for goal in goals_due(position, player)]
    return Text(f"now.{position.phase}", goals=goals, limit=player.limit)


def _placement(position: Position, kind: Kind, cell: Cell) -> Text:
    return (
        kind_refusal(position, kind)
        or position.player.tree.refusal(kind, cell)
        or Text("refusal.blocks-flower")
    )


def _prune(position: Position, cell: Cell) -> Text:
    tree = position.player.tree
    if tree.wood_room:
        return Text("refusal.no-need-to-prune")
    losses = candidates(tree)
    if cell not in losses:
        return Text("refusal.not-prunable")
    return Text("refusal.prune-fewest", n=losses[cell], fewest=min(losses.values()))


def _goal(position: Position, goal: Goal) -> Text:
    player = position.player
    if goal in player.renounced:
        return Text("refusal.renounced", goal=goal.label)
    if not player.is_open(goal):
        return Text("refusal.colour-held", colour=goal.colour.label)
    if goal not in position.goals:
        return Text("refusal.goal-gone", goal=goal.label)
    return Text("refusal.goal-unmet", goal=goal.label, demand=goal.demand)
