"""What was wrong with a turn, beside a better one. The sentence is a fact of the two turns."""

from collections import Counter
from typing import NamedTuple

from ...engine.goals import Colour, Goal
from ...engine.legal import larger_goals
from ...engine.moves import Verb
from ...engine.position import Phase, Position
from ...engine.tiles import Kind, tiles_in_words
from ...engine.turn import after
from ...locales import Text
from ..action_reasons import cause
from ..reasons import Stake
from ..search.turn import Moves
from .decisions import Decision
from .placing_mistakes import placing_mistake

#: The kinds of mistake. The catalogues have "mistake.KIND" for each.
KINDS = (
    "missed-win",
    "goal-missed",
    "claimed-early",
    "renounced-late",
    "wasted-tiles",
    "cultivated-early",
    "cultivated-late",
    "card-choice",
    "left-to-rival",
    "tile-choice",
    "shut-in",
    "withering",
    "points-missed",
    "away-from-goal",
    "little-room",
    "tiles-placed",
    "cells",
    "discard-choice",
    "pruning",
)


class Mistake(NamedTuple):
    kind: str
    reason: Text
    #: Whether the reason tells what the better turn offered, and not what the played one did.
    is_offer: bool = False


def mistake(played: Decision, better: Decision, stake: Stake) -> Mistake:
    """The difference between two decisions in one position that bears most on the stake."""
    match played.before.phase:
        case Phase.ACTION:
            return _action(played, better, stake)
        case Phase.PLACE:
            return Mistake(*placing_mistake(played, better, stake))
        case Phase.GOALS:
            return _goals(played, better)
        case Phase.DISCARD:
            own, other = (Counter(_kinds(one.moves, Verb.DISCARD)) for one in (played, better))
            tiles, wrong = (tiles_in_words(some.elements()) for some in (other - own, own - other))
            return Mistake("discard-choice", Text("why.discard", tiles=tiles, own=wrong))
    return Mistake("tile-choice", cause(better.before, better.onwards, stake), is_offer=True)


def _kinds(moves: Moves, verb: Verb) -> list[Kind]:
    return [move.kind for move in moves if move.kind and move.verb is verb]


def _claims(moves: Moves) -> dict[Colour, Goal]:
    return {move.goal.colour: move.goal for move in moves if move.goal and move.verb is Verb.CLAIM}


def _action(played: Decision, better: Decision, stake: Stake) -> Mistake:
    start, own, other = played.before, played.moves[0], better.moves[0]
    if other.verb is Verb.PRUNE:
        key = "why.other-cut" if own.verb is Verb.PRUNE else "why.not-pruned"
        return Mistake("pruning", Text(key))
    if own.verb is Verb.PRUNE:
        cut = len(start.player.tree.tiles()) - len(after(start, own).player.tree.tiles())
        return Mistake("pruning", Text("why.pruned", n=cut))
    decided = {move.goal.colour for move in played.onwards if move.goal}
    wasted, fewer = (len(_kinds(one.onwards, Verb.DISCARD)) for one in (played, better))
    if not decided.issuperset(_claims(better.onwards)) and stake.part == "goal":
        kind = "goal-missed"
    elif wasted > fewer and not start.is_last_turn:
        kind = "wasted-tiles"
    elif own.slot:
        kind = "card-choice" if other.slot else "cultivated-late"
    else:
        kind = "cultivated-early"
    return Mistake(kind, cause(start, better.onwards, stake, played.onwards), is_offer=True)


def _goals(played: Decision, better: Decision) -> Mistake:
    position, own, other = played.before, _claims(played.moves), _claims(better.moves)
    tree = position.player.tree
    colour = next(one for one in Colour if own.get(one) != other.get(one))
    if colour in own:
        goal = own[colour]
        if colour in other and other[colour].points > goal.points:
            text = Text("why.claimed-lesser", own=goal.label, goal=other[colour].label)
            return Mistake("claimed-early", text)
        unmet = _unmet_larger(position, goal)
        if colour not in other and unmet and not position.is_last_turn:
            larger = unmet[0]
            progress = {"have": tree.progress(larger), "need": larger.need}
            text = Text("why.claimed", own=goal.label, goal=larger.label, **progress)
            return Mistake("claimed-early", text)
        return Mistake("claimed-early", Text("why.not-to-claim", own=goal.label))
    goal = other[colour]
    unmet = _unmet_larger(position, goal)
    if not unmet or position.is_last_turn:
        return Mistake("renounced-late", Text("why.gave-up", goal=goal.label, n=goal.points))
    progress = {"have": tree.progress(unmet[0]), "need": unmet[0].need}
    text = Text("why.renounced", own=goal.label, goal=unmet[0].label, **progress)
    return Mistake("renounced-late", text)


def _unmet_larger(position: Position, goal: Goal) -> list[Goal]:
    return [one for one in larger_goals(position, goal) if not position.player.tree.meets(one)]
