"""What was wrong with a turn, beside a better one. Each sentence is a fact of the two turns."""

from typing import NamedTuple

from ...engine.cards import Card
from ...engine.goals import Colour, Goal
from ...engine.legal import larger_goals
from ...engine.moves import Verb
from ...engine.position import Phase, Position
from ...engine.tiles import Kind, counted
from ...engine.turn import after
from ...locales import Text
from ..reasons import joined, reason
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


def mistake(played: Decision, better: Decision, denies: bool = False) -> Mistake:
    """The mistake in one decision, against a better one. With `denies`, that hinders rivals."""
    match played.before.phase:
        case Phase.ACTION:
            return _action(played, better, denies)
        case Phase.PLACE:
            return Mistake(*placing_mistake(played, better))
        case Phase.GOALS:
            return _goals(played, better)
        case Phase.DISCARD:
            own, other = _kinds(played.moves, Verb.DISCARD), _kinds(better.moves, Verb.DISCARD)
            text = Text("why.discard", tiles=counted(other), own=counted(own))
            return Mistake("discard-choice", text)
    (own_kind,), (kind,) = _kinds(played.moves, Verb.CHOOSE), _kinds(better.moves, Verb.CHOOSE)
    text = Text("why.choose", kind=kind.label, own=own_kind.label)
    return Mistake("tile-choice", joined(text, reason(better.before, better.onwards)))


def _kinds(moves: Moves, verb: Verb) -> list[Kind]:
    return [move.kind for move in moves if move.kind and move.verb is verb]


def _claims(moves: Moves) -> dict[Colour, Goal]:
    return {move.goal.colour: move.goal for move in moves if move.goal and move.verb is Verb.CLAIM}


def _taken(decision: Decision) -> tuple[Card, int] | None:
    slot = decision.moves[0].slot
    card = decision.before.market[slot - 1] if slot else None
    return (card, slot) if card and slot else None


def _action(played: Decision, better: Decision, denies: bool) -> Mistake:
    start = played.before
    if better.moves[0].verb is Verb.PRUNE:
        key = "why.other-cut" if played.moves[0].verb is Verb.PRUNE else "why.not-pruned"
        return Mistake("pruning", joined(Text(key), reason(start, better.onwards)))
    if played.moves[0].verb is Verb.PRUNE:
        cut = len(start.player.tree.tiles()) - len(
            after(start, played.moves[0]).player.tree.tiles()
        )
        return Mistake("pruning", Text("why.pruned", n=cut))
    kind, text = _other_action(start, played, _taken(better))
    rival_plays_on = len(start.players) > 1 and start.turns_left != 1
    if denies and rival_plays_on and _taken(better):
        return Mistake("left-to-rival", joined(text, Text("why.denies")))
    said = reason(start, better.onwards)
    decided = {move.goal.colour for move in played.onwards if move.goal}
    for colour, goal in _claims(better.onwards).items():
        if colour not in decided:
            missed = Text("why.goal-missed", goal=goal.label, n=goal.points)
            return Mistake("goal-missed", joined(text, missed))
    wasted, fewer = (len(_kinds(one.onwards, Verb.DISCARD)) for one in (played, better))
    if wasted > fewer and not start.is_last_turn:
        return Mistake("wasted-tiles", joined(Text("why.discarded", n=wasted), text, said))
    return Mistake(kind, joined(text, said))


def _other_action(start: Position, played: Decision, offer: tuple[Card, int] | None) -> Mistake:
    taken = _taken(played)
    if not offer:
        assert taken
        return Mistake("cultivated-late", Text("why.cultivate", own=taken[0].label))
    card, slot = offer[0].label, offer[1]
    if taken:
        text = Text("why.card", card=card, slot=slot, own=taken[0].label, own_slot=taken[1])
        return Mistake("card-choice", text)
    placed, symbols = len(_kinds(played.onwards, Verb.PLACE)), sum(start.player.symbols)
    text = Text("why.meditate", card=card, slot=slot)
    if placed < symbols:
        text = joined(Text("why.few-placed", n=placed, most=symbols), text)
    return Mistake("cultivated-early", text)


def _goals(played: Decision, better: Decision) -> Mistake:
    position, own, other = played.before, _claims(played.moves), _claims(better.moves)
    tree, cards = position.player.tree, len(position.deck)
    colour = next(one for one in Colour if own.get(one) != other.get(one))
    if colour in own:
        goal = own[colour]
        if colour in other and other[colour].points > goal.points:
            text = Text("why.claimed-lesser", own=goal.label, goal=other[colour].label)
            return Mistake("claimed-early", text)
        unmet = _unmet_larger(position, goal)
        if colour not in other and unmet and not position.is_last_turn:
            larger = unmet[0]
            text = Text(
                "why.claimed", own=goal.label, goal=larger.label, n=larger.points - goal.points
            )
            progress = Text("why.progress", have=tree.progress(larger), need=larger.need, n=cards)
            return Mistake("claimed-early", joined(text, progress))
        return Mistake("claimed-early", Text("why.not-to-claim", own=goal.label))
    goal = other[colour]
    unmet = _unmet_larger(position, goal)
    if not unmet or position.is_last_turn:
        return Mistake("renounced-late", Text("why.gave-up", goal=goal.label, n=goal.points))
    text = Text("why.renounced", own=goal.label, goal=unmet[0].label)
    progress = Text("why.progress", have=tree.progress(unmet[0]), need=unmet[0].need, n=cards)
    return Mistake("renounced-late", joined(text, progress))


def _unmet_larger(position: Position, goal: Goal) -> list[Goal]:
    return [one for one in larger_goals(position, goal) if not position.player.tree.meets(one)]
